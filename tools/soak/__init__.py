"""Long runs that try to break the game."""
