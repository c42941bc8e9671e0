"""At the reveal, each person stops a marker where they think the sand stands."""

from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, shifted
from game.rules.players import Player
from game.scenes.seats import key_label, people
from game.ui import theme

SWEEP_MS = 1700  # from full to empty
NEAR = 0.12  # of a full glass: a guess as near as this earns a star
FACE, KEY = 76, 60


class Guesses:
    def __init__(self, players: Sequence[Player], gauge: Box) -> None:
        self._players, self._gauge = players, gauge
        self.open = False
        self._age = 0.0
        self._stopped: dict[int, float] = {}

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in people(self._players) if seat not in self._stopped] if self.open else []

    @property
    def marker(self) -> float:
        """The share of the sand at which the markers stand that are still moving."""
        return abs(1 - self._age / SWEEP_MS % 2)

    def stop(self, seat: int) -> bool:
        if seat not in self.waiting:
            return False
        self._stopped[seat] = self.marker
        return True

    def near(self, sand: float) -> list[int]:
        return [seat for seat, guess in self._stopped.items() if abs(guess - sand) <= NEAR]

    def place(self, seat: int) -> Point:
        lane = people(self._players).index(seat)
        return shifted(
            self._level(self._stopped.get(seat, self.marker)), -self._gauge.w - 0.7 * FACE * lane - 16, 0
        )

    def update(self, ms: float) -> None:
        if self.open:
            self._age += ms

    def draw(self, canvas: Canvas, sand: float | None) -> None:
        """`sand` is None while it is hidden."""
        if not self.open and not self._stopped:
            return
        canvas.frame("ui/panel-dark", self._gauge.inset(-16), corner=26)
        if sand is None:
            canvas.sprite("icons/help", self._gauge.centre, self._gauge.w)
        else:
            top = self._level(sand)[1]
            canvas.fill(self._gauge._replace(y=top, h=self._gauge.bottom - top), theme.GOLD)
        for seat in (*self._stopped, *self.waiting):
            at, line = self.place(seat), self._level(self._stopped.get(seat, self.marker))
            canvas.fill(Box(at[0], line[1] - 3, self._gauge.right - at[0], 6), theme.WHITE)
        for seat in (*self._stopped, *self.waiting):
            at = self.place(seat)
            canvas.sprite(f"cast/{self._players[seat].character}-face", at, FACE)
            if seat in self.waiting:
                cap = around(shifted(at, 0, 0.8 * FACE), KEY - 8)
                canvas.frame("ui/keycap", cap, corner=20)
                canvas.text(key_label(self._players, seat), cap.inset(8).moved(0, -3), theme.NAME)

    def _level(self, share: float) -> Point:
        return self._gauge.centre[0], self._gauge.bottom - share * self._gauge.h
