"""The gold, the torches and the audience that mark the final Challenge."""

import math
from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.rules.players import Character
from game.scenes.lost_city.places import STORY, UNDER_STORY
from game.ui import theme
from game.ui.layout import FILL, columns

VELVET = "#5a1018"
PILLAR, TORCH, WATCHER = 64, 140, 128
_RIVALS, _WORDS, _PRIZE = columns(UNDER_STORY.inset(24, 10), 3 * WATCHER, FILL, 190, gap=16)
_HEAP = ((-62, 56), (62, 56), (-22, 60), (24, 62), (-44, 30), (46, 30))


def draw_glory(canvas: Canvas, card: Box) -> None:
    """Behind its card."""
    canvas.sprite("ui/rays", card.centre, 900, scale=1.8)
    for side, x in ((-1, card.x), (1, card.right)):
        canvas.sprite("items/torch", (x + side * 110, card.centre[1]), 260, mirror=side < 0)


def draw_arch(canvas: Canvas, box: Box, sway_s: float) -> None:
    """Two golden pillars with a torch on each, and a lintel across them."""
    for side, edge in ((1, box.x), (-1, box.right)):
        x = edge + side * PILLAR * 0.3
        canvas.sprite("cards/gilt-pillar", (x, box.centre[1]), PILLAR, scale=(1, box.h / STORY.h))
    canvas.sprite(
        "cards/gilt-lintel", (box.centre[0], box.y + PILLAR / 2), STORY.w, scale=(box.w / STORY.w, 1)
    )
    for side, edge in ((1, box.x), (-1, box.right)):
        at = edge + side * TORCH * 0.45, box.y + TORCH
        canvas.sprite("ui/halo", shifted(at, 0, -30), 240, alpha=0.75 + 0.25 * math.sin(sway_s * 4 + side))
        canvas.sprite("items/torch", at, TORCH, mirror=side < 0)


def draw_audience(canvas: Canvas, rivals: Sequence[Character], words: str, sway_s: float) -> None:
    """The other explorers on tiptoe, and the prize."""
    for n, seat in enumerate(columns(_RIVALS, *[WATCHER] * len(rivals))):
        tiptoe = -5 * abs(math.sin(sway_s * 4 + n))
        canvas.sprite(f"cast/{rivals[n]}-idle", shifted(seat.centre, 0, tiptoe), WATCHER)
    canvas.text(words, _WORDS, theme.LIGHT_SUBHEADING)
    for offset in reversed(_HEAP):
        canvas.sprite("items/coin", shifted(_PRIZE.centre, *offset), 60)
    canvas.sprite("ui/crown", shifted(_PRIZE.centre, 0, -14), 140)
