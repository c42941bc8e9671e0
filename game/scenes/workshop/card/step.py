"""One of the five steps of making a card, and the shelf of pictures that most of them offer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from game.content.cards.card import Card, Phrase
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point, row
from game.scenes.workshop.card.places import DOTS, PAGE_BACK, PAGE_ON
from game.scenes.workshop.card.theatre import Theatre
from game.scenes.workshop.parrot import Advice, Parrot
from game.ui.effects import Effects
from game.ui.layout import anchored
from game.ui.stage import Stage
from game.ui.targets import Button, Target

T = TypeVar("T")

TICK_WIDTH = 56


class Bench(Protocol):
    """What a step needs from the editor."""

    stage: Stage
    parrot: Parrot
    effects: Effects
    theatre: Theatre
    character: str

    @property
    def value(self) -> Card: ...

    def change(self, value: Card) -> None: ...

    def watch(self, part: Phrase | None = None, story: bool = True) -> None: ...

    def stop_watching(self) -> None: ...

    def keep_story(self, wav: bytes) -> str: ...


class Step(ABC):
    name: str
    label: str
    icon: str
    fields: tuple[str, ...]  # of the card, which it changes

    def __init__(self, bench: Bench) -> None:
        self.bench, self.stage = bench, bench.stage

    @property
    def card(self) -> Card:
        return self.bench.value

    @property
    def done(self) -> bool:
        """Whether going on is good advice."""
        return True

    @abstractmethod
    def advice(self) -> Advice: ...

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def shows(self, before: Card) -> bool:
        """Whether the last change can be seen here."""
        return any(getattr(self.card, field) != getattr(before, field) for field in self.fields)

    def pictures(self) -> Iterable[Picture]:
        return ()

    def open(self) -> None:
        """On coming to it."""
        return


class Shelf(Generic[T]):
    """Things in cells, a page at a time."""

    def __init__(self, things: Sequence[T], cells: Sequence[Box]) -> None:
        self._things, self._cells = things, cells
        self._pages, self._page = math.ceil(len(things) / len(cells)), 0

    def shown(self) -> list[tuple[T, Box]]:
        return list(zip(self._things[self._page * len(self._cells) :], self._cells, strict=False))

    def turn_to(self, thing: T) -> None:
        self._page = self._things.index(thing) // len(self._cells)

    def buttons(self) -> list[Target]:
        if self._pages == 1:
            return []
        turn = partial(Button, rapid=True, sound="card-slide")
        return [
            turn("page-back", PAGE_BACK, partial(self._turn, -1), icon="icons/back"),
            turn("page-on", PAGE_ON, partial(self._turn, 1), icon="icons/next"),
        ]

    def draw_dots(self, canvas: Canvas) -> None:
        for page, dot in enumerate(row(DOTS.centre, self._pages, DOTS.h, DOTS.h, gap=14)):
            if page == self._page:
                canvas.frame("ui/button-gold", dot.inset(-4), corner=14)
            else:
                canvas.frame("ui/button-wood", dot, corner=10)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages


def draw_tile(canvas: Canvas, cell: Box, scale: float, chosen: bool = False) -> None:
    canvas.frame("ui/button-gold" if chosen else "ui/button-paper", cell, corner=28, scale=scale)


def draw_tick(canvas: Canvas, cell: Box) -> None:
    canvas.sprite(
        "icons/tick", anchored(cell, "top-right", TICK_WIDTH, TICK_WIDTH, margin=-8).centre, TICK_WIDTH
    )


def face_of(cell: Box) -> Box:
    """A tile's, above its lip."""
    return cell.inset(12, 15).moved(0, -4)


def middle_of(shelf: Shelf[T]) -> Point:
    """Where the parrot's hand presses."""
    cells = [cell for _, cell in shelf.shown()]
    return cells[min(1, len(cells) - 1)].centre
