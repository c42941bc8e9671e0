"""The screen on which a child draws a trail."""
