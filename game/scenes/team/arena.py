"""A team problem on the whole screen, with everybody's key and how far the team has got."""

import math
from collections.abc import Callable, Iterable, Sequence

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import STAGE, Box, around, shifted
from game.engine.input import Command, Input, Pressed
from game.puppets.troupe import on_screen
from game.rules.players import Player
from game.rules.team.attempt import Attempt, Solved, Tapped
from game.rules.team.problem import Miss, TeamEvent
from game.scenes.keycap import draw_keycap, keycap_picture
from game.scenes.seats import key_label, kind_picture, people, seat_of
from game.scenes.team.kinds import VIEWS
from game.scenes.team.view import GUEST
from game.scenes.team.weather import draw_cloud, draw_night, draw_wind
from game.ui import theme
from game.ui.layout import FILL, anchored, columns
from game.ui.motion import bump, chase, progress
from game.ui.stage import Stage

CHEER_MS = 2400
DIP_MS = 220
REMARK_AFTER_MS, REMARKS_APART_MS = 1200, 14_000  # the joke is seen first
KEY, RING, MARKER = 80, 128, 60
METER = anchored(STAGE, "bottom", 620, 72, margin=20)  # a caption covers it
TRACK, FLAG = columns(METER.inset(34, 26), FILL, 50, gap=16)
CORNERS = 140  # a click this near the top or the bottom corners is for the scene's buttons
BUTTONS = [
    *(anchored(STAGE, corner, CORNERS, CORNERS) for corner in ("top-left", "top-right")),
    *(anchored(STAGE, corner, 2.5 * CORNERS, CORNERS) for corner in ("bottom-left", "bottom-right")),
]


class Arena:
    def __init__(
        self,
        stage: Stage,
        players: Sequence[Player],
        attempt: Attempt,
        now: int,
        scenery: str = "",
        guest: str = "",
    ) -> None:
        """`now` is the game clock. `scenery` names the place's set, and `guest` its puppet."""
        self._stage, self._attempt = stage, attempt
        self.players = players  # set it again when a bot takes over a seat
        clock = now - attempt.started
        self.view = VIEWS[attempt.kind](stage, players, attempt.terms, attempt.problem, clock, scenery, guest)
        self.view.ready()
        self.view.update(0)
        self._age = 0.0
        self._solved_at = -math.inf if attempt.solved else math.inf
        self._tapped_at = [-math.inf] * len(players)
        self._remarked_at, self._remarks = -math.inf, 0
        self._remark_at = math.inf
        self._meter = self._share_done()

    @property
    def finished(self) -> bool:
        """Solved, and the cheering is over."""
        return self._age >= self._solved_at + CHEER_MS

    def pictures(self) -> Iterable[Picture]:
        yield from (*self.view.troupe.pictures(), *self.view.pictures())
        yield from (keycap_picture(self._key_box(0)), Sprite("ui/ring", RING))
        yield from (Sprite(kind_picture(player.bot), KEY) for player in self.players if player.bot)
        yield from (
            Frame("ui/caption", METER, 36),
            Sprite("icons/flag", FLAG.w),
            Sprite(self.view.icon, MARKER),
        )

    def handle(self, event: Input, press: Callable[[int], object]) -> bool:
        """Calls `press` with the seat whose button it was."""
        seat = self._seat_of(event)
        if seat is not None:
            press(seat)
        return seat is not None

    def show(self, attempt: Attempt, events: Iterable[object]) -> None:
        """The attempt after one step, and that step's events. Those of the game round it are passed over."""
        self._attempt, self.view.problem = attempt, attempt.problem
        self.view.now = max(self.view.now, attempt.acted_at)
        for event in events:
            if isinstance(event, TeamEvent):
                self.view.show(event)
                self._answer(event)

    def update(self, ms: float, now: int) -> None:
        """Once it is solved, it goes on by `ms` alone, so the game clock may stand."""
        self._age += ms
        view = self.view
        view.now = view.now + round(ms) if self._attempt.solved else now - self._attempt.started
        view.troupe.update(ms)
        view.update(ms)
        view.effects.update(ms)
        if self._age >= self._remark_at:
            self._remark()
        self._meter = chase(self._meter, self._share_done(), ms, 150)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        papers, weather = view.troupe.papers(), set(view.weather) & set(view.terms.twists)
        # A borrowed set was not drawn for this problem, so even its foreground goes behind.
        scenery = [] if view.keeps_set else [paper for paper in papers if paper.actor.rig.is_set]
        papers = [paper for paper in papers if view.keeps_set or not paper.actor.rig.is_set]
        if canvas.view != STAGE:
            canvas.fill(canvas.view, theme.NIGHT)
        with canvas.clipped(STAGE):
            view.troupe.paint(canvas, scenery)
            view.troupe.paint(canvas, [paper for paper in papers if paper.pose.layer < 0])
            if "darkness" in weather:
                draw_night(canvas)
            view.draw_behind(canvas)
            view.troupe.paint(canvas, [paper for paper in papers if paper.pose.layer >= 0])
            if "wind" in weather and not view.calm:
                draw_wind(canvas, view.now)
            if "darkness" in weather:
                draw_cloud(canvas, view.now)
            view.draw_front(canvas)
            view.effects.draw(canvas)
        for seat in range(len(self.players)):
            self._draw_key(canvas, seat)
        if not (self._stage.settings.captions and self._stage.audio.caption):
            canvas.kept(_draw_meter, self._meter, view.icon)

    def _seat_of(self, event: Input) -> int | None:
        """A click is for the person whose key it lands on, or else the first. Space is for a lone one."""
        persons = people(self.players)
        if isinstance(event, Pressed) and persons and not any(box.holds(event.at) for box in BUTTONS):
            return next((seat for seat in persons if self._key_box(seat).holds(event.at)), persons[0])
        if event is Command.CONFIRM and len(persons) == 1:
            return persons[0]
        return seat_of(event, self.players)

    def _answer(self, event: TeamEvent) -> None:
        view = self.view
        if isinstance(event, Tapped):
            self._tapped_at[event.seat] = self._age
        elif isinstance(event, Miss):
            self._direct_guest("do shake much 3 times 5")
            if view.miss_lines and self._age >= self._remarked_at + REMARKS_APART_MS:
                self._remarked_at, self._remark_at = self._age, self._age + REMARK_AFTER_MS
        elif isinstance(event, Solved):
            self._solved_at = self._age
            self._direct_guest("do hop much 20 times 3")
            view.celebrate()
            view.effects.confetti(shifted(STAGE.centre, 0, -200))
            view.audio.effect("success")

    def _remark(self) -> None:
        lines, self._remark_at = self.view.miss_lines, math.inf
        if not self._stage.audio.speaking:
            self._stage.audio.say(lines[self._remarks % len(lines)])
            self._remarks += 1

    def _direct_guest(self, direction: str) -> None:
        if self.view.has_guest:
            self.view.troupe.direct(f"{GUEST} {direction}")

    def _share_done(self) -> float:
        done, goal = self._attempt.problem.progress(self._attempt.terms)
        return min(1, done / goal)

    def _key_box(self, seat: int) -> Box:
        return around(on_screen(self.view.key_spot(seat)), KEY)

    def _draw_key(self, canvas: Canvas, seat: int) -> None:
        box, dip = self._key_box(seat), progress(self._age - self._tapped_at[seat], DIP_MS)
        scale = 1 - 0.25 * (1 - dip)
        if dip < 1:
            canvas.sprite("ui/ring", box.centre, RING, scale=0.7 + 0.6 * dip, alpha=bump(dip))
        if bot := self.players[seat].bot:
            canvas.sprite(kind_picture(bot), box.centre, KEY, scale=scale)
        else:
            canvas.kept(draw_keycap, key_label(self.players, seat), box, scale)


def _draw_meter(canvas: Canvas, done: float, icon: str) -> None:
    canvas.frame("ui/caption", METER, corner=36)
    canvas.fill(TRACK, theme.PAPER, 0.25)
    canvas.fill(TRACK._replace(w=TRACK.w * done), theme.GOLD)
    canvas.sprite("icons/flag", FLAG.centre, FLAG.w)
    canvas.sprite(icon, (TRACK.x + TRACK.w * done, TRACK.centre[1]), MARKER)
