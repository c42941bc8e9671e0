"""Colours and letters."""

from game.engine.lettering import Style

INK = "#2b1d14"
PAPER = "#fbf0d2"
WOOD = "#7a4a26"
GOLD = "#ffc533"
NIGHT = "#0b2f27"
LEAF = "#2c9457"
WHITE = "#ffffff"

BANNER = Style(64, WHITE, edge=INK)  # on a ribbon or a picture
HEADING = Style(48, INK)
LABEL = Style(32, INK)
BODY = Style(30, INK, "text")
NAME = Style(34, INK, "text")
LIGHT_HEADING = Style(48, PAPER)
LIGHT_LABEL = Style(32, PAPER)
LIGHT_BODY = Style(30, PAPER, "text")
ON_PICTURE = Style(36, WHITE, edge=INK)
