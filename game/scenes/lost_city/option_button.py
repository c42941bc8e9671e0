"""Choices, as big pictured buttons."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.rules.lost_city.odds import Hint
from game.scenes.lost_city.advice import MOST_PLACES
from game.scenes.lost_city.options import Option
from game.scenes.lost_city.rebus import draw_rebus
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.targets import Look, Target

HINT_HEIGHT, PLACES_HEIGHT, LIP = 136, 116, 16
LIGHT_WORDS = theme.NAME._replace(colour=theme.WHITE)


@dataclass(frozen=True)
class OptionButton:
    option: Option
    box: Box
    look: Look = "wood"
    default: bool = False
    priced: bool = False  # it wears a coin
    hints: tuple[tuple[Hint, str], ...] = ()  # each with its trial's picture
    places: tuple[str, ...] = ()  # pictures of where its weapon helps

    def target(self, act: Callable[[object], object]) -> Target:
        return Target(self.option.name, self.box, partial(act, self.option.action), self.default)

    def moved(self, dy: float) -> "OptionButton":
        return replace(self, box=self.box.moved(0, dy))


def draw_option(canvas: Canvas, button: OptionButton, scale: float) -> None:
    box, option = button.box, button.option
    style = theme.NAME if button.look in ("paper", "gold") else LIGHT_WORDS
    if button.default:
        canvas.frame("ui/glow", box.inset(-14), scale=scale)
    canvas.frame(f"ui/button-{button.look}", box, corner=min(40, box.h * 0.3), scale=scale)
    rim = 20 if min(box.w, box.h) > 200 else 11
    hint_heights, places_height = [HINT_HEIGHT] * len(button.hints), PLACES_HEIGHT if button.places else 0
    _, face, *hints, places, _ = rows(box.inset(rim, 0), rim, FILL, *hint_heights, places_height, LIP)
    room, words = rows(face, FILL, 74 if face.h > 170 else 40 if face.h > 90 else 30)
    room = room.inset(6, 1)
    # A narrow button stands its pictures one above the other.
    lines = [(part,) for part in option.rebus] if room.w < room.h else [option.rebus]
    for rebus, line in zip(lines, grid(room, 1, len(lines)), strict=True):
        draw_rebus(canvas, rebus, line, style.colour, scale)
    canvas.text(option.label, words, style, scale=scale)
    if button.priced:
        price = anchored(box, "top-right", box.w / 4, box.w / 4, margin=-4)
        canvas.sprite("items/coin", price.centre, price.w, scale=scale)
    if button.places:
        _draw_places(canvas, button.places, places.inset(0, 4))
    for (hint, poster), room in zip(button.hints, hints, strict=True):
        _draw_hint(canvas, hint, poster, anchored(room, "top", room.w - 16, room.h - 8))


def _draw_places(canvas: Canvas, pictures: tuple[str, ...], box: Box) -> None:
    canvas.frame("ui/panel", box, corner=16)
    width = (box.w - 16) / MOST_PLACES
    for picture, room in zip(pictures, columns(box, *[width] * len(pictures)), strict=True):
        tick = anchored(room, "bottom-right", 36, 36, margin=2)
        canvas.sprite(picture, room.centre, room.w)
        canvas.sprite("icons/tick", tick.centre, tick.w)


def _draw_hint(canvas: Canvas, hint: Hint, poster: str, box: Box) -> None:
    """Behind this door, the weapon beats this trial."""
    canvas.frame("ui/tray", box, corner=24)
    _, picture, words = columns(box.inset(12), 10, 156, FILL, gap=12)
    door, tick = around((picture.x + 4, picture.centre[1]), 72), anchored(picture, "bottom-right", 48, 48, -7)
    canvas.sprite(poster, picture.centre, picture.w)
    canvas.sprite(f"oracle/eye-{hint.door}", door.centre, door.w)
    canvas.sprite("icons/tick", tick.centre, tick.w)
    canvas.text(hint.trial.title, words, theme.LIGHT_BODY)
