"""Jungle Treasure on screen."""
