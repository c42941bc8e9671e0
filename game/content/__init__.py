"""Reads the shipped and the family's own files into rules types."""
