"""Window, canvas, input and sound. Knows no game."""
