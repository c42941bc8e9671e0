"""The Rescue on the screen."""
