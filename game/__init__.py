"""Jungle Expedition: jungle board games for a family round one laptop."""

import os

VERSION = "2.0.0"

# Standard output holds only results, and even pytmx imports pygame.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
