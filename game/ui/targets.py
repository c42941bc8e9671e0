"""Whatever can be pressed. Pointer, touch, keys and gamepads all reach a scene through its targets."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.engine.lettering import Style, Typeface
from game.ui.theme import INK, WHITE

Look = Literal["green", "red", "wood", "gold", "paper"]


class Target(Struct, frozen=True):
    """A place that answers a press. The scene draws it. Later targets lie on top of earlier ones."""

    name: str
    box: Box
    press: Callable[[], object]
    default: bool = False  # the one thing to do next: the focus goes to it
    rapid: bool = False  # a quick second press counts; otherwise it is taken for a double tap
    sound: str | None = "press"


class Button(Target, frozen=True):
    """A target that the stage draws."""

    label: str = ""
    icon: str | None = None  # a sprite's name
    look: Look = "wood"
    face: Typeface = "display"


def draw_button(canvas: Canvas, button: Button, scale: float) -> None:
    canvas.kept(_draw_button, button.box, button.label, button.icon, button.look, button.face, scale)


def _draw_button(
    canvas: Canvas, box: Box, label: str, icon: str | None, look: Look, typeface: Typeface, scale: float
) -> None:
    canvas.frame(f"ui/button-{look}", box, corner=min(48, box.h * 0.45), scale=scale)
    face = Box(box.x + 20, box.y + 6, box.w - 40, box.h - 20)  # above the lip
    colour = INK if look in ("gold", "paper") else WHITE
    style = Style(min(56, max(34, box.h * 0.38)), colour, typeface)
    portrait = not label and not (icon or "").startswith("icons/")
    side = min(box.h, box.w) * 0.8 if portrait else min(box.h * 0.62, box.w * 0.7, 84)
    if icon and label:
        words = canvas.fit(label, face._replace(w=face.w - side - 10), style).width
        left = face.centre[0] - (side + 10 + words) / 2
        canvas.sprite(icon, (left + side / 2, face.centre[1]), side, scale=scale)
        room = around((left + side + 10 + words / 2, face.centre[1]), face.w - side - 10, face.h)
        canvas.text(label, room, style, scale=scale)
    elif icon:
        canvas.sprite(icon, face.centre, side, scale=scale)
    else:
        canvas.text(label, face, style, scale=scale)
