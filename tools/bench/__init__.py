"""Measures how quick, smooth and light the game is."""
