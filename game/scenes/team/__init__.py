"""The team problems on the screen."""
