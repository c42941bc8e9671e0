"""Window, canvas, input and sound. Knows no game."""


class NoWindowError(Exception):
    """It is here, so that catching it does not need pygame."""
