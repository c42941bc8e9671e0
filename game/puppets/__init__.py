"""Plays the stories as a paper puppet show. docs/developers/stories.md describes how one is staged."""
