"""Three dancers, for when there is no play to watch."""

import math

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import shifted
from game.scenes.cd_player.places import SCREEN
from game.ui import theme
from game.ui.layout import FILL, columns, rows

DANCERS = ("tiger", "flamingo", "frog")
DANCER_WIDTH, HOP, LEAN_DEGREES = 380, 26, 6
FLOOR, WORDS = rows(SCREEN.inset(80, 60), FILL, 120)
SPOTS = [box.centre for box in columns(FLOOR, *[FILL] * len(DANCERS))]


def band_pictures() -> list[Picture]:
    return [Frame("ui/panel", SCREEN), *(Sprite(f"cast/{each}-cheer", DANCER_WIDTH) for each in DANCERS)]


def draw_band(canvas: Canvas, words: str, beat: float, energy: float) -> None:
    """`beat` is in radians, and `energy` from 0, for standing still, to 1."""
    canvas.frame("ui/panel", SCREEN)
    for n, (dancer, spot) in enumerate(zip(DANCERS, SPOTS, strict=True)):
        sway = energy * math.sin(beat + 2 * n)
        at = shifted(spot, 0, -HOP * abs(sway))
        canvas.sprite(f"cast/{dancer}-cheer", at, DANCER_WIDTH, angle=LEAN_DEGREES * sway)
    canvas.text(words, WORDS, theme.TITLE)
