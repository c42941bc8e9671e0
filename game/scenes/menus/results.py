"""The end of a game: the gold is counted out, and the winner is crowned."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.canvas import Backdrop, Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, shifted
from game.engine.input import Input
from game.host.host import AnyHost
from game.rules.players import Player
from game.scenes.entry import Replay, Verdict
from game.scenes.menus.menu import BODY, HEADER, draw_heading
from game.scenes.playing import HURRY, Score
from game.scenes.seats import seat_of
from game.ui import theme
from game.ui.effects import Effects, Flight
from game.ui.layout import FILL, anchored, below, columns, rows
from game.ui.motion import Script, Steps, chase, ease_out, overshoot
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PODIUMS, _BUTTONS = rows(BODY, 690, 116, gap=6)
FLOOR, LOW, RISE = PODIUMS.bottom, 290, 60
AGAIN, HOME = columns(_BUTTONS, 500, 340, gap=20)
ABOVE_A_PROBLEM = anchored(HEADER, "right", 480, AGAIN.h), anchored(HEADER, "left", HOME.w, HOME.h)
PODIUM_WIDTH, FIGURE_WIDTH, RAYS_WIDTH, CROWN_WIDTH = 370, 250, 700, 130
REPLAY = anchored(PODIUMS, "bottom", 1500, FILL, margin=20)
AWARD_MS = 2600  # at least
COUNT_MS = 6000  # at most


@dataclass(frozen=True)
class Ways:
    """Where to go from the results. A demo has none, and leaves by itself."""

    rematch: Callable[[], None]
    home: Callable[[], None]


class Honour(NamedTuple):
    """An award, as it is shown and spoken."""

    title: str
    fact: str
    picture: str
    line: str


def honours(host: AnyHost) -> list[Honour]:
    """By seat. Someone who did nothing else did at least come along."""
    awards = {award.deed: award for award in host.game.awards}
    found = [Honour("Brave explorer", "Got to the end", "ui/medal", "award-came")] * len(host.players)
    for seat, deed in host.notes.awards.items():
        award = awards[deed]
        found[seat] = Honour(
            award.title, f"{award.counted}: {host.notes.count(seat, deed)}", award.picture, f"award-{deed}"
        )
    return found


class Results(Scene):
    def __init__(
        self,
        stage: Stage,
        host: AnyHost,
        score: Score,
        replay: Replay | None,
        ways: Ways | None,
        team_verdict: Verdict | None = None,
    ) -> None:
        players, winners = host.players, host.winners
        self._together = team_verdict is not None
        self._verdict = team_verdict or _verdict(host)
        self._honours, self.honoured = honours(host), 0
        self._replay, self._replaying = replay, False
        self.stage, self.audio = stage, stage.audio
        self._players, self.winners, self._score, self._ways = players, winners, score, ways
        self._columns = columns(PODIUMS, *[PODIUM_WIDTH] * len(players), gap=40)
        self.counted = [0 if score.count_out else sum(each) for each in score.items]
        self._heights = [0.0] * len(players)
        self._effects = Effects(stage.settings)
        self._script = Script(self._play())
        self._crowned = 0.0
        self._hurried = self._awards_given = False

    @property
    def busy(self) -> bool:
        return self._script.running or self._effects.busy

    @property
    def wearers(self) -> Sequence[Player]:
        return self._players

    def pictures(self) -> Iterator[Picture]:
        yield from (
            Backdrop("backdrops/vault"),
            Sprite("ui/rays", RAYS_WIDTH),
            Sprite("ui/crown", CROWN_WIDTH),
        )
        for player in self._players:
            yield from (Sprite(f"cast/{player.character}-{pose}", FIGURE_WIDTH) for pose in ("idle", "cheer"))

    def hurry(self) -> None:
        self._hurried = not self._crowned

    def handle(self, event: Input) -> bool:
        """A team has played on one button each, so that goes on too, once everybody has had their award."""
        if not self._together or not self._ways or seat_of(event, self._players) is None:
            return False
        if self._awards_given:
            self.audio.effect("press")
            self._ways.rematch()
        return True

    def back(self) -> None:
        (self._ways.home if self._ways else self.stage.quit)()

    def targets(self) -> list[Target]:
        if not self._ways or self._crowned < 1:
            return []
        again, home = ABOVE_A_PROBLEM if self._together and self._replaying else (AGAIN, HOME)
        return [
            Button(
                "rematch",
                again,
                self._ways.rematch,
                default=True,
                label=self._verdict.again,
                icon=self._verdict.icon,
                look="green",
            ),
            Button("home", home, self._ways.home, label="Home", icon="icons/home"),
        ]

    def update(self, ms: float) -> None:
        ms *= self.stage.speed * (HURRY if self._hurried else 1)
        most = max(1, *map(sum, self._score.items))
        for seat, counted in enumerate(self.counted):
            share = counted / most if self._score.count_out else float(seat in self.winners)
            self._heights[seat] = chase(self._heights[seat], share, ms, 120)
        self._effects.update(ms)
        if self._replay and self._replaying:
            self._replay.update(ms)
        self._script.update(ms)
        if not self._ways and not self._script.running:
            self.stage.quit()

    def _play(self) -> Steps:
        audio, items = self.audio, self._score.items
        audio.play_music(None)
        if self._score.count_out:
            audio.say(self._score.count_out, at_once=True)
            yield 1200
            longest = max(map(len, items))
            for turn in range(longest):
                for seat in (seat for seat, each in enumerate(items) if turn < len(each)):
                    self._pay(seat, items[seat][turn])
                audio.effect("coin")
                yield min(330, COUNT_MS / longest)
            audio.effect("drumroll")
            yield 1500
        self._hurried, self._crowned = False, 1e-3
        if self.winners:
            audio.play_music("victory", loop=False)
        audio.effect("cheer" if self.winners or self._together else "groan")
        audio.say(self._verdict.line, at_once=True)
        for seat in self.winners:
            self._effects.confetti(shifted(self._top(seat), 0, -300), 40 // len(self.winners))
        yield 900
        self._crowned = 1
        yield 2200
        yield lambda: not audio.speaking
        for player, honour in zip(self._players, self._honours, strict=True):
            audio.say(f"hello.{player.character}", honour.line, at_once=True)
            audio.effect("sparkle")
            self._effects.sparkle(_plate(self._columns[self.honoured])[2].centre, 160)
            self.honoured += 1
            yield AWARD_MS
            yield lambda: not audio.speaking
        self._awards_given = True
        if replay := self._replay:
            audio.say("best-moment", at_once=True)
            self._replaying = True
            yield lambda: replay.done
            self._replaying = False

    def _pay(self, seat: int, worth: int) -> None:
        def landed() -> None:
            self.counted[seat] += worth

        goal = shifted(self._top(seat), 0, -90)
        self._effects.fly(
            Flight(self._score.picture, HEADER.centre, goal, 84, ms=520, arc=-60, spin=200, landed=landed)
        )

    def _top(self, seat: int) -> Point:
        return self._columns[seat].centre[0], FLOOR - LOW - RISE * self._heights[seat]

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "vault", self.stage.sway_s, fronds=False)
        if self._replay and self._replaying:
            canvas.frame("ui/panel-dark", REPLAY)
            self._replay.draw(canvas, REPLAY.inset(20))
            draw_heading(canvas, "The best moment")
            return
        crowned = self._script.t if 0 < self._crowned < 1 else self._crowned
        for seat in self.winners if crowned else ():
            canvas.sprite("ui/rays", shifted(self._top(seat), 0, -170), RAYS_WIDTH, scale=overshoot(crowned))
        for seat, player in enumerate(self._players):
            top, won = self._top(seat), bool(crowned) and seat in self.winners
            podium = self._columns[seat]
            with canvas.clipped(PODIUMS):
                canvas.frame("ui/panel-stone", podium._replace(y=top[1], h=LOW + RISE + 60))
            hop = 18 * abs(math.sin(self.stage.sway_s * 4)) if won else 0
            canvas.sprite(
                f"cast/{player.character}-{'cheer' if won else 'idle'}",
                shifted(top, 0, -146 - hop),
                FIGURE_WIDTH,
            )
            if won and not self._together:
                canvas.sprite(
                    "ui/crown", shifted(top, 0, -316 - hop - 300 * (1 - ease_out(crowned))), CROWN_WIDTH
                )
            name, total, award = _plate(podium)
            if seat < self.honoured:
                _draw_honour(canvas, self._honours[seat], award)
            picture, number = columns(total.moved(22, 0), 76, 160, gap=12)
            canvas.text(player.title, name, theme.LIGHT_LARGE_BODY)
            canvas.sprite(self._score.picture, picture.centre, picture.w)
            canvas.text(str(self.counted[seat]), number, theme.GOLD_NUMBER, "left")
        canvas.sprite(
            "table/plinth", below(PODIUMS, 80).centre, 410 * len(self._players) + 120, scale=(1, 0.6)
        )
        draw_heading(
            canvas,
            self._verdict.headline if crowned or self._together else "Who has the most?",
        )

    def draw_over(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)


def _verdict(host: AnyHost) -> Verdict:
    again = "Play again"
    if not host.winners:
        return Verdict("Not this time!", "nobody-wins", again)
    if len(host.winners) > 1:
        return Verdict("A shared win!", "draw", again)
    winner = host.players[host.winners[0]]
    return Verdict(f"{winner.title} wins!", f"wins.{winner.character}", again)


def _plate(podium: Box) -> list[Box]:
    """A name, a total and an award."""
    return rows(anchored(podium, "bottom", FILL, LOW - 36, margin=14).inset(14, 0), 56, 88, FILL)


def _draw_honour(canvas: Canvas, honour: Honour, box: Box) -> None:
    canvas.frame("ui/panel", box, corner=30)
    picture, words = columns(box.inset(14, 16), 62, FILL, gap=6)
    title, fact = rows(words, FILL, FILL)
    canvas.sprite(honour.picture, picture.centre, picture.w)
    canvas.text(honour.title, title.inset(6, 0), theme.LABEL)
    canvas.text(honour.fact, fact, theme.NOTE)
