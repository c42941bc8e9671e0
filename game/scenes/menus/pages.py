"""A list that is shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.engine.geometry import Box
from game.ui.layout import Anchor, anchored
from game.ui.targets import Button, Target

T = TypeVar("T")

ARROW = 110, 180
_WAYS: tuple[tuple[str, int, str, Anchor], ...] = (
    ("earlier", -1, "back", "left"),
    ("more", 1, "next", "right"),
)


class Pages:
    def __init__(self, size: int) -> None:
        self._size = size
        self._page = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        self._page = min(self._page, self._last(len(items)))
        return items[self._page * self._size : (self._page + 1) * self._size]

    def turn_to(self, index: int) -> None:
        self._page = index // self._size

    def arrows(self, count: int, box: Box) -> list[Target]:
        """Inside the left and right edges of the box."""
        return [
            Button(
                name,
                anchored(box, side, ARROW[0], min(box.h, ARROW[1])),
                partial(self._turn, way),
                icon=f"icons/{icon}",
            )
            for name, way, icon, side in _WAYS
            if 0 <= self._page + way <= self._last(count)
        ]

    def _last(self, count: int) -> int:
        return max(0, count - 1) // self._size

    def _turn(self, way: int) -> None:
        self._page += way
