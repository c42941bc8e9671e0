"""Commands that build, simulate and measure the game."""

import game  # noqa: F401  It silences pygame's banner, so it must come first.
