"""Plays the stories as a paper puppet show. docs/stories.md describes how one is staged."""
