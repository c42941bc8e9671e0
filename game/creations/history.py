"""Undo and redo, over values that never change."""

from typing import Generic, TypeVar

T = TypeVar("T")

MOST_STEPS = 200


class History(Generic[T]):
    def __init__(self, value: T) -> None:
        self.value = value
        self._earlier: list[T] = []
        self._later: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    @property
    def earlier(self) -> T:
        return self._earlier[-1]

    @property
    def later(self) -> T:
        return self._later[-1]

    def add(self, value: T) -> None:
        self._earlier = [*self._earlier, self.value][-MOST_STEPS:]
        self._later = []
        self.value = value

    def undo(self) -> None:
        self._later.append(self.value)
        self.value = self._earlier.pop()

    def redo(self) -> None:
        self._earlier.append(self.value)
        self.value = self._later.pop()
