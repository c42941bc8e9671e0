"""Trails as the workshop makes them: a line and some stamps into a playable map, and back."""
