"""Choices, as big pictured buttons."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, around
from game.rules.lost_city.odds import Hint
from game.scenes.lost_city.advice import MOST_PLACES
from game.scenes.lost_city.options import Option
from game.scenes.lost_city.rebus import Rebus, draw_rebus, rebus_pictures
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.targets import Look, Target

HINT_HEIGHT, PLACES_HEIGHT, LIP = 136, 116, 16
GLOW, POSTER = 14, 156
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


class _Parts(NamedTuple):
    lines: list[tuple[Rebus, Box]]
    words: Box
    price: Box
    hints: list[Box]
    places: Box


def option_pictures(button: OptionButton) -> Iterator[Picture]:
    parts = _lay_out(button)
    yield _frame(button)
    if button.default:
        yield Frame("ui/glow", button.box.inset(-GLOW))
    for rebus, line in parts.lines:
        yield from rebus_pictures(rebus, line)
    if button.priced:
        yield Sprite("items/coin", parts.price.w)
    yield from (Sprite(picture, _place_width(parts.places)) for picture in button.places)
    yield from (Sprite(poster, POSTER) for _, poster in button.hints)


def draw_option(canvas: Canvas, button: OptionButton, scale: float) -> None:
    parts, frame = _lay_out(button), _frame(button)
    style = theme.NAME if button.look in ("paper", "gold") else LIGHT_WORDS
    if button.default:
        canvas.frame("ui/glow", button.box.inset(-GLOW), scale=scale)
    canvas.frame(frame.name, frame.box, corner=frame.corner, scale=scale)
    for rebus, line in parts.lines:
        draw_rebus(canvas, rebus, line, style.colour, scale)
    canvas.text(button.option.label, parts.words, style, scale=scale)
    if button.priced:
        canvas.sprite("items/coin", parts.price.centre, parts.price.w, scale=scale)
    if button.places:
        _draw_places(canvas, button.places, parts.places)
    for (hint, poster), room in zip(button.hints, parts.hints, strict=True):
        _draw_hint(canvas, hint, poster, anchored(room, "top", room.w - 16, room.h - 8))


def _frame(button: OptionButton) -> Frame:
    return Frame(f"ui/button-{button.look}", button.box, min(40, button.box.h * 0.3))


def _lay_out(button: OptionButton) -> _Parts:
    box, rebus = button.box, button.option.rebus
    rim = 20 if min(box.w, box.h) > 200 else 11
    hint_heights, places_height = [HINT_HEIGHT] * len(button.hints), PLACES_HEIGHT if button.places else 0
    _, face, *hints, places, _ = rows(box.inset(rim, 0), rim, FILL, *hint_heights, places_height, LIP)
    room, words = rows(face, FILL, 74 if face.h > 170 else 40 if face.h > 90 else 30)
    room = room.inset(6, 1)
    # A narrow button stands its pictures one above the other.
    lines: list[Rebus] = [(part,) for part in rebus] if room.w < room.h else [rebus]
    price = anchored(box, "top-right", box.w / 4, box.w / 4, margin=-4)
    return _Parts(
        [*zip(lines, grid(room, 1, len(lines)), strict=True)], words, price, hints, places.inset(0, 4)
    )


def _place_width(places: Box) -> float:
    return (places.w - 16) / MOST_PLACES


def _draw_places(canvas: Canvas, pictures: tuple[str, ...], box: Box) -> None:
    canvas.frame("ui/panel", box, corner=16)
    for picture, room in zip(pictures, columns(box, *[_place_width(box)] * len(pictures)), strict=True):
        tick = anchored(room, "bottom-right", 36, 36, margin=2)
        canvas.sprite(picture, room.centre, room.w)
        canvas.sprite("icons/tick", tick.centre, tick.w)


def _draw_hint(canvas: Canvas, hint: Hint, poster: str, box: Box) -> None:
    """Behind this door, the weapon beats this trial."""
    canvas.frame("ui/tray", box, corner=24)
    _, picture, words = columns(box.inset(12), 10, POSTER, FILL, gap=12)
    door, tick = around((picture.x + 4, picture.centre[1]), 72), anchored(picture, "bottom-right", 48, 48, -7)
    canvas.sprite(poster, picture.centre, picture.w)
    canvas.sprite(f"oracle/eye-{hint.door}", door.centre, door.w)
    canvas.sprite("icons/tick", tick.centre, tick.w)
    canvas.text(hint.trial.title, words, theme.LIGHT_BODY)
