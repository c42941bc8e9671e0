"""Commands that build, simulate and measure the game."""
