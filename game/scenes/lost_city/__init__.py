"""Search for the Lost City on screen."""
