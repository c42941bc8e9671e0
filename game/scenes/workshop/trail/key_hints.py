"""What to press, shown round a hand that the keys or a gamepad steer."""

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, clamp, shifted, towards
from game.scenes.workshop.trail.places import SHEET
from game.ui import theme

ARROW, ARROW_REACH = 34, 84
CAP = 132, 60
CAP_ROOM = SHEET.inset(CAP[0] / 2 + 12, CAP[1] / 2 + 12)


def draw_key_hints(canvas: Canvas, at: Point, *, gamepad: bool) -> None:
    for turns in range(4):
        canvas.sprite("ui/arrow", towards(at, 180 + 90 * turns, ARROW_REACH), ARROW, turns=turns)
    x, y = shifted(at, 124, 66)
    cap = around((clamp(x, CAP_ROOM.x, CAP_ROOM.right), clamp(y, CAP_ROOM.y, CAP_ROOM.bottom)), *CAP)
    canvas.frame("ui/keycap", cap, corner=20)
    canvas.text("A" if gamepad else "Enter", cap.inset(8, 6).moved(0, -3), theme.NOTE)
