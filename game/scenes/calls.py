"""The others say whether a turn will end well, each with their own key. It is never required."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, row, shifted
from game.engine.input import Input
from game.host.host import AnyHost
from game.rules.players import Character, Player
from game.rules.problems.table import Table
from game.scenes.seats import key_label, people, seat_of
from game.storage.notes import STAR
from game.ui import theme
from game.ui.effects import Flight
from game.ui.layout import FILL, columns, rows
from game.ui.motion import overshoot, progress
from game.ui.stage import Stage

POP_MS, LATE_MS = 260, 5000
KEY, KEY_STEP = 54, 58
ANY_KEY = "•"


class Wording(NamedTuple):
    heading: str
    well: str
    badly: str


class Calls:
    def __init__(self, stage: Stage, host: AnyHost) -> None:
        self._stage, self._host = stage, host
        self.offer: Hashable = None  # what is being called, while calls are open
        self.callers: Sequence[int] = ()
        self._pressed_at: dict[int, float] = {}
        self._closed_at: dict[int, float] = {}  # by seat

    def open(self, offer: Hashable, but: Sequence[int]) -> None:
        """To every person but these seats."""
        self.offer, self.callers = offer, [seat for seat in people(self._host.players) if seat not in but]

    def close(self) -> None:
        """The calls stay in view until they are settled."""
        self._closed_at |= dict.fromkeys(self.callers, self._stage.now)
        self.offer, self.callers = None, ()

    def handle(self, event: Input) -> bool:
        seat = seat_of(event, self._host.players)
        return seat is not None and self.press(seat)

    def excuses(self, event: Input, table: Table) -> bool:
        """A watcher who has only just missed the calls is told so, and has made no false start."""
        seat = seat_of(event, self._host.players)
        if seat is None or seat == table.hunter or table.for_everyone:
            return False
        late = self._stage.now < self._closed_at.get(seat, -math.inf) + LATE_MS
        if late:
            self._stage.audio.say("bets-closed")
        return late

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
            canvas.kept(draw_call, about, call, box, pop)
        elif seat in self.callers:
            canvas.frame("ui/button-gold", box, corner=box.w / 2)
            canvas.sprite("icons/help", shifted(box.centre, 0, -3), 0.62 * box.w)

    def draw_how(self, canvas: Canvas, about: Character, wording: Wording, box: Box) -> None:
        """While calls are open: one press or two. Only a lone caller's key is named."""
        if not self.callers:
            return
        key = key_label(self._host.players, self.callers[0]) if len(self.callers) == 1 else ANY_KEY
        canvas.kept(_draw_how, about, wording, key, box)


def _draw_how(canvas: Canvas, about: Character, wording: Wording, key: str, box: Box) -> None:
    heading, once, twice = rows(box.inset(22, 18), 48, FILL, FILL, gap=2)
    canvas.frame("ui/panel-dark", box, corner=34)
    canvas.text(wording.heading, heading, theme.GOLD_LABEL)
    for count, well, words, line in ((1, True, wording.well, once), (2, False, wording.badly, twice)):
        presses, call, label = columns(line, 2 * KEY_STEP, line.h, FILL, gap=8)
        draw_presses(canvas, key, count, presses)
        draw_call(canvas, about, well, call.inset(3))
        canvas.text(words, label, theme.LIGHT_LABEL)


def draw_key_use(canvas: Canvas, players: Sequence[Player], hunter: int, box: Box) -> None:
    """Once the bets have closed, what the watchers' keys are for."""
    watchers = [seat for seat in people(players) if seat != hunter]
    if not watchers:
        return
    heading, pictures, words = rows(box.inset(22, 18), 48, FILL, 44, gap=2)
    adventurer, arrow, key = columns(pictures, pictures.h, 64, KEY_STEP, gap=16)
    canvas.frame("ui/panel-dark", box, corner=34)
    canvas.text("Watchers, wait!", heading, theme.GOLD_LABEL)
    canvas.sprite("cast/adventurer-leap", adventurer.centre, 0.8 * adventurer.w)
    canvas.sprite("icons/next", arrow.centre, arrow.w)
    draw_presses(canvas, key_label(players, watchers[0]) if len(watchers) == 1 else ANY_KEY, 1, key)
    canvas.text("Press at the leap", words, theme.LIGHT_LABEL)


def draw_presses(canvas: Canvas, key: str, count: int, box: Box) -> None:
    for cap in row(box.centre, count, KEY, KEY, KEY_STEP - KEY):
        canvas.frame("ui/keycap", cap, corner=18)
        canvas.text(key, cap.inset(8).moved(0, -3), theme.NAME)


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


def star_flight(stage: Stage, seat: int, start: Point, goal: Point, place_in_line: int) -> Flight:
    chime = partial(stage.audio.effect, "sparkle")
    return Flight(
        "icons/star",
        start,
        goal,
        150,
        ms=700,
        delay=160 * place_in_line,
        spin=360,
        scales=(1, 0.3),
        landed=chime,
        tag=f"star-{seat}",
    )
