"""Runs one game of any kind: its state, clock and bots."""
