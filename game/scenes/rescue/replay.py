"""The end of the team's best problem, played again from their very presses."""

from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.host.host import AnyHost
from game.host.team import host_alone
from game.rules.players import Player
from game.rules.rescue.state import State
from game.rules.team.attempt import Attempt, Press
from game.scenes.team.arena import Arena
from game.storage.notes import Moment
from game.ui.stage import Stage

SHOWN_MS, CHEER_MS = 5000, 2400
MOST_PRESSES = 300
BOLD_WORTH = 500


def moment_of(state: State, attempt: Attempt, presses: Sequence[tuple[int, int]]) -> Moment:
    """`presses` are seats and times. The gold way is best, then the fewest misses, and then the latest."""
    worth = (BOLD_WORTH if state.chosen[-1] else 0) + 10 * max(0, 40 - attempt.misses) + state.passed
    facts = {"stop": state.passed - 1, "ms": attempt.acted_at}
    for index, (seat, at) in enumerate(presses):
        facts |= {f"seat-{index}": seat, f"at-{index}": at}
    return Moment(0, worth, facts)


class BestProblem:
    def __init__(self, stage: Stage, host: AnyHost, moment: Moment) -> None:
        state: State = host.state
        facts = moment.facts
        stop = min(facts.get("stop", 0), len(state.chosen) - 1)
        self._way, self._end = state.ways[stop], min(facts.get("ms", 0), state.day_ms)
        self._presses = [
            (facts.get(f"at-{index}", 0), Press(facts[f"seat-{index}"]))
            for index in range(MOST_PRESSES)
            if f"seat-{index}" in facts
        ]
        no_bots = [Player(player.character) for player in host.players]
        self._host = host_alone(self._way.kind, state.terms(stop, self._way.bold), no_bots)
        self._play_until(max(0, self._end - SHOWN_MS))
        self._host.take_steps()
        spot = self._way.spot
        self._arena = Arena(stage, host.players, self._host.state, self._host.now, spot.scenery, spot.guest)

    @property
    def done(self) -> bool:
        return self._host.now >= self._end + CHEER_MS

    def update(self, ms: float) -> None:
        self._play_until(self._host.now + round(ms))
        for step in self._host.take_steps():
            self._arena.show(*step)
        self._arena.update(ms, self._host.now)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A problem needs the whole screen."""
        self._arena.draw(canvas)

    def _play_until(self, time: int) -> None:
        while self._presses and self._presses[0][0] <= time:
            at, press = self._presses.pop(0)
            self._host.advance(max(0, at - self._host.now))
            self._host.act(press)
        self._host.advance(time - self._host.now)
