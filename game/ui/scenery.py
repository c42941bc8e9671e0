"""The living jungle round every screen."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import towards
from game.ui.motion import ease_out
from game.ui.theme import NIGHT

FIREFLIES = 12
SWAYING = Sprite("foliage/frond-1", 220), Sprite("foliage/frond-2", 220)
CURTAIN_MS = 420
CURTAIN = [Sprite(f"foliage/frond-{n % 4 + 1}", 440, turns=3 if n % 2 else 1) for n in range(6)]


def draw_scenery(canvas: Canvas, backdrop: str, sway_s: float, *, fronds: bool = True) -> None:
    """`sway_s` is the stage's clock for things that sway."""
    canvas.backdrop(f"backdrops/{backdrop}")
    view = canvas.view
    if fronds:
        for frond, x, lean, phase in zip(
            SWAYING, (view.x - 20, view.right + 20), (32, -32), (2, 4), strict=True
        ):
            angle = lean + 3 * math.sin(sway_s * 0.9 + phase)
            canvas.sprite(frond.name, towards((x, view.bottom + 40), angle, 150), frond.width, angle=angle)
    for n in range(FIREFLIES):
        x = (n * 0.618 + 0.03 * math.sin(sway_s * 0.31 + n * 1.7)) % 1
        y = 0.1 + 0.85 * (n * 0.377 % 1) + 0.04 * math.sin(sway_s * 0.43 + n * 2.3)
        glow = 0.55 + 0.45 * math.sin(sway_s * 1.3 + n * 2.9)
        canvas.sprite("foliage/firefly", (view.x + x * view.w, view.y + y * view.h), 36, alpha=glow)


def draw_curtain(canvas: Canvas, t: float, calm: bool, seconds: float = 0) -> None:
    """Leaves part to show a new scene. They stir while they wait for it."""
    view, gone = canvas.view, ease_out(t)
    canvas.fill(view, NIGHT, 1 - gone)
    for n, frond in enumerate([] if calm else CURTAIN):
        side = 1 if n % 2 else -1
        x = view.centre[0] + side * (view.w * (0.3 + 0.09 * (n // 2 % 2)) + gone * view.w * 0.42)
        at = x, view.y + view.h * (0.17 + 0.33 * (n // 2)) + 14 * math.sin(seconds * 5 + n * 2)
        canvas.sprite(frond.name, at, frond.width, turns=frond.turns)
