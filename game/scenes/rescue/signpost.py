"""Two ways, and the argument over them. A key takes its explorer to one side, and then to the other."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE, Box, around, shifted
from game.rules.players import Player
from game.rules.rescue.state import Fork
from game.scenes.rescue.explorers import bounce, draw_explorer, draw_key, explorer
from game.scenes.rescue.way_card import WayCard
from game.scenes.seats import people
from game.ui import theme
from game.ui.layout import columns
from game.ui.motion import chase, ease, overshoot, progress
from game.ui.stage import Stage
from game.ui.targets import Target

SAFE, BOLD = columns(Box(0, 216, STAGE.w, 500), 720, 720, gap=200)
POST = STAGE.centre[0], 470
FLOOR, FIGURE, APART = 950, 164, 150
OPEN_MS, LEAVE_MS = 450, 1300
AGREE_MS = 3000  # that everybody must stand together, to go that way
MASHING_MS = 600  # a press this soon after the last only cheers
PATIENCE = 4  # changes of mind for each player, after which the countdown no longer starts again


class Signpost:
    def __init__(self, stage: Stage, fork: Fork, seats: int, choose: Callable[[bool], object]) -> None:
        self._stage, self._choose = stage, choose
        self._cards = {False: WayCard(stage, fork.safe, SAFE), True: WayCard(stage, fork.bold, BOLD)}
        self._likes: dict[int, bool] = {}  # by seat: whether they want the bold way
        self._xs = [self._place(seat, seats) for seat in range(seats)]
        self._age = self._agreed_ms = self._left_ms = 0.0
        self._pressed_at: dict[int, float] = {}  # by seat
        self._changes = 0
        self._chosen: bool | None = None

    @property
    def open(self) -> bool:
        return self._age >= OPEN_MS and self._chosen is None

    @property
    def resting(self) -> bool:
        """Nobody has taken a side."""
        return self.open and not self._likes

    @property
    def finished(self) -> bool:
        return self._left_ms >= LEAVE_MS

    def pictures(self, players: Sequence[Player]) -> Iterator[Picture]:
        for card in self._cards.values():
            yield from card.pictures()
        for player in players:
            yield from (explorer(player, "idle", FIGURE), explorer(player, "cheer", FIGURE))

    def targets(self) -> list[Target]:
        return [
            Target(_name(bold), card.box, partial(self._choose, bold), default=not bold, sound=None)
            for bold, card in self._cards.items()
            if self.open
        ]

    def press(self, seat: int) -> None:
        if not self.open:
            return
        mashed = self._age - self._pressed_at.get(seat, -math.inf) < MASHING_MS
        self._pressed_at[seat] = self._age
        if not mashed:
            self._likes[seat] = not self._likes.get(seat, True)
            self._changes += 1
            if self._changes <= PATIENCE * len(self._xs):
                self._agreed_ms = 0
            self._cards[self._likes[seat]].greet()
        self._stage.audio.effect("coin" if self._likes[seat] else "hop")

    def go(self, bold: bool) -> None:
        """It has been chosen, and everybody comes along."""
        self._chosen, self._likes = bold, dict.fromkeys(range(len(self._xs)), bold)

    def update(self, ms: float, players: Sequence[Player]) -> None:
        self._age += ms
        self._xs = [chase(x, self._place(seat, len(players)), ms, 140) for seat, x in enumerate(self._xs)]
        for card in self._cards.values():
            card.update(ms)
        if self._chosen is not None:
            self._left_ms += ms
        elif (bold := self._agreed(players)) is not None:
            before, self._agreed_ms = self._agreed_ms, self._agreed_ms + ms
            if self._agreed_ms >= AGREE_MS:
                self._choose(bold)
            elif before // 1000 != self._agreed_ms // 1000:
                self._stage.audio.effect("tick")

    def draw(self, canvas: Canvas, players: Sequence[Player], chooser: int) -> None:
        calm, opened = self._stage.settings.calm, progress(self._age, OPEN_MS)
        agreed = self._agreed(players) if self.open else None
        canvas.fill(canvas.view, theme.NIGHT, 0.5 * opened)
        for bold, card in self._cards.items():
            lift = self._stage.focus.scale(_name(bold)) - 1
            dy = -240 * lift + (0 if calm else 700 * (1 - overshoot(opened)))
            if self._chosen not in (None, bold):
                if calm:
                    continue
                dy += STAGE.h * ease(progress(self._left_ms, 500))
            card.draw(canvas, dy, 1 if bold in (self._chosen, agreed) else 20 * lift)
        if agreed is None:
            canvas.sprite("trek/signpost", POST, 200, scale=overshoot(opened))
        else:
            seconds = 1 + int((AGREE_MS - self._agreed_ms) // 1000)
            canvas.text(str(min(seconds, AGREE_MS // 1000)), around(POST, 180, 340), theme.COUNTDOWN)
        for seat in range(len(players)):
            self._draw_explorer(canvas, seat, players, seat == chooser)
            if self.open:
                draw_key(canvas, players, seat, (self._xs[seat] + 52, FLOOR - 24))

    def _draw_explorer(self, canvas: Canvas, seat: int, players: Sequence[Player], chooses: bool) -> None:
        keen, feet = seat in self._likes, (self._xs[seat], FLOOR)
        lift = bounce(self._age, seat, 22) if keen and not self._stage.settings.calm else 0
        if chooses and self._chosen is None:
            canvas.sprite("ui/halo", shifted(feet, 0, -100), 340)
        draw_explorer(canvas, players[seat], feet, FIGURE, "cheer" if keen else "idle", lift)
        if chooses and self._chosen is None:
            canvas.sprite("icons/map", shifted(feet, -54, -66 - lift), 72, angle=-12)

    def _agreed(self, players: Sequence[Player]) -> bool | None:
        likes = {self._likes.get(seat) for seat in people(players)}
        return likes.pop() if len(likes) == 1 else None

    def _place(self, seat: int, seats: int) -> float:
        like = self._likes.get(seat)
        together = [each for each in range(seats) if self._likes.get(each) == like]
        middle = POST[0] if like is None else self._cards[like].box.centre[0]
        return middle + APART * (together.index(seat) - (len(together) - 1) / 2)


def _name(bold: bool) -> str:
    return "bold-way" if bold else "safe-way"
