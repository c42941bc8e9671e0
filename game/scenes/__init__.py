"""Screens: input into actions, events into animation and sound."""
