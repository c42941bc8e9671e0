"""The guardian pulls faces. They follow the screen's clock alone, so they tell nothing of the sand."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, shifted
from game.rules.core import chance
from game.rules.players import Character
from game.scenes.treasure.guardian import draw_guardian
from game.ui.motion import overshoot, progress

EVERY_S, LASTS_S = 5.0, 1.8
# A face, and what it is thinking of.
TEASES = (
    ("cheer", "icons/hourglass"),
    ("groan", "icons/hourglass"),
    ("groan", "icons/warning"),
    ("idle", "icons/sleep"),
    ("cheer", "icons/music"),
)
BUBBLE = 84


def draw_teasing_guardian(
    canvas: Canvas, character: Character, at: Point, width: float, sway_s: float
) -> None:
    number, age_s = divmod(sway_s, EVERY_S)
    if age_s > LASTS_S:
        draw_guardian(canvas, character, at, width)
        return
    mood, thought = chance(int(number), "tease").choice(TEASES)
    draw_guardian(canvas, character, shifted(at, 0, -6 * abs(math.sin(age_s * 7))), width, mood=mood)
    bubble, pop = around(shifted(at, 0.48 * width, -0.26 * width), BUBBLE), overshoot(progress(age_s, 0.25))
    canvas.frame("ui/button-wood", bubble, corner=BUBBLE / 2, scale=pop)
    canvas.sprite(thought, shifted(bubble.centre, 0, -4), 0.62 * BUBBLE, scale=pop)
