"""The others say whether a turn will end well, each with their own key. It is never required."""

import math
from collections.abc import Hashable, Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.engine.input import Input
from game.host.host import AnyHost
from game.rules.players import Character
from game.scenes.seats import people, seat_of
from game.storage.notes import STAR
from game.ui.motion import overshoot, progress
from game.ui.stage import Stage

POP_MS = 260


class Calls:
    def __init__(self, stage: Stage, host: AnyHost) -> None:
        self._stage, self._host = stage, host
        self.offer: Hashable = None  # what is being called, while calls are open
        self.callers: Sequence[int] = ()
        self._pressed_at: dict[int, float] = {}

    def open(self, offer: Hashable, but: Sequence[int]) -> None:
        """To every person but these seats."""
        self.offer, self.callers = offer, [seat for seat in people(self._host.players) if seat not in but]

    def close(self) -> None:
        """The calls stay in view until they are settled."""
        self.offer, self.callers = None, ()

    def handle(self, event: Input) -> bool:
        seat = seat_of(event, self._host.players)
        return seat is not None and self.press(seat)

    def press(self, seat: int) -> bool:
        """The first press says "well", and each further one changes their mind."""
        if seat not in self.callers:
            return False
        calls = self._host.notes.calls
        calls[seat] = not calls.get(seat, False)
        self._pressed_at[seat] = self._stage.now
        self._stage.audio.effect("gem-yellow" if calls[seat] else "gem-red")
        return True

    def settle(self, went_well: bool) -> list[int]:
        """Returns the seats that earn a star."""
        notes = self._host.notes
        right = [seat for seat, call in notes.calls.items() if call == went_well]
        for seat in right:
            notes.add(seat, STAR)
        notes.calls = {}
        self.close()
        return right

    def draw(self, canvas: Canvas, seat: int, about: Character, box: Box) -> None:
        """A seat's call, or a question mark while it may still make one."""
        call = self._host.notes.calls.get(seat)
        if call is not None:
            pop = overshoot(progress(self._stage.now - self._pressed_at.get(seat, -math.inf), POP_MS))
            draw_call(canvas, about, call, box, pop)
        elif seat in self.callers:
            canvas.frame("ui/button-gold", box, corner=box.w / 2)
            canvas.sprite("icons/help", shifted(box.centre, 0, -3), 0.62 * box.w)


def draw_call(canvas: Canvas, about: Character, well: bool, box: Box, scale: float = 1) -> None:
    """Their face as it will be, with a tick or a cross."""
    canvas.frame("ui/button-green" if well else "ui/button-red", box, corner=box.w / 2, scale=scale)
    canvas.sprite(
        f"cast/{about}-face-{'cheer' if well else 'groan'}",
        shifted(box.centre, 0, -2),
        0.8 * box.w,
        scale=scale,
    )
    mark = shifted(box.centre, 0.36 * box.w, 0.32 * box.h)
    canvas.sprite("icons/tick" if well else "icons/cross", mark, 0.5 * box.w, scale=scale)
