"""The Grand Expedition on screen."""
