"""Saves, settings and profiles in the user's data folder."""
