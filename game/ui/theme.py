"""Colours and letters."""

from game.engine.lettering import Style

INK = "#2b1d14"
PAPER = "#fbf0d2"
WOOD = "#7a4a26"
GOLD = "#ffc533"
NIGHT = "#0b2f27"
LEAF = "#2c9457"
WHITE = "#ffffff"

# On paper.
NOTE = Style(26, WOOD)
BODY = Style(30, INK, "text")
QUIET_BODY = Style(30, WOOD, "text")
LABEL = Style(32, INK)
QUIET_LABEL = Style(32, WOOD)
NAME = Style(34, INK, "text")
LARGE_BODY = Style(42, INK, "text")  # and large names
SUBHEADING = Style(42, INK)
HEADING = Style(48, INK)
TITLE = Style(60, INK)
TYPED = Style(72, INK, "text")
UNTYPED = Style(72, WOOD, "text")
HUGE = Style(110, INK)

# On a dark panel.
LIGHT_BODY = Style(30, PAPER, "text")
LIGHT_LABEL = Style(32, PAPER)
LIGHT_NAME = Style(34, PAPER, "text")
LIGHT_LARGE_BODY = Style(42, PAPER, "text")
LIGHT_SUBHEADING = Style(42, PAPER)
LIGHT_HEADING = Style(48, PAPER)
GOLD_LABEL = Style(32, GOLD)
GOLD_NUMBER = Style(68, GOLD)

# On a ribbon or a picture.
ON_PICTURE = Style(36, WHITE, edge=INK)
RIBBON = Style(54, WHITE, edge=INK)
BANNER = Style(64, WHITE, edge=INK)
COUNTDOWN = Style(300, GOLD, edge=INK)

FRAMES = (
    *(f"ui/button-{look}" for look in ("green", "red", "wood", "gold", "paper")),
    *(f"ui/{name}" for name in ("panel", "panel-dark", "panel-stone", "tray", "glow", "caption", "keycap")),
    "cards/stake-won",
    "cards/stake-lost",
)
