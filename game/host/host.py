"""One game in progress. The window and the simulator both play through this."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic

from game.host.game import Game
from game.rules.core import Action, Event, State, Step, Timed, with_item
from game.rules.players import Player
from game.storage.notes import Notes

if TYPE_CHECKING:  # the title lists the saves, and must not wait for these
    from game.content.stories import Stories

MOST_STEPS = 50_000  # of one game; the longest take a few thousand


class Host(Generic[State, Action, Event]):
    """Owns the state and the game clock. The clock moves only in `advance`, so not calling it is a pause."""

    def __init__(
        self,
        game: Game[State, Action, Event],
        state: State,
        players: tuple[Player, ...],
        seed: int,
        now: int = 0,
    ) -> None:
        self.game = game
        self.state = state
        self.players = players
        self.seed = seed
        self.now = now
        self.notes = Notes()
        self._spare_ms = 0.0  # the clock counts whole milliseconds
        self._steps: list[Step[State, Event]] = []
        self._replan()

    @property
    def over(self) -> bool:
        return self.game.rules.is_over(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.rules.winners(self.state)

    def act(self, action: Action) -> bool:
        """Applies an action now. Returns whether it was legal."""
        step = self.game.rules.apply(self.state, action, self.now)
        if step.state is self.state:
            return False
        self.state = step.state
        self._steps.append(step)
        self._replan()
        return True

    def advance(self, ms: float, go_on: Callable[[], bool] = lambda: True) -> None:
        """Moves the clock on, applying deadlines and bots' moves at their own times.

        `go_on` is asked after each of those, and may stop the clock there.
        """
        whole, self._spare_ms = divmod(self._spare_ms + ms, 1)
        until = self.now + int(whole)
        while self.due and self.due.at <= until:
            self.now = max(self.now, self.due.at)
            if not self.act(self.due.action):
                raise RuntimeError(f"{self.due.action} was due but is not legal")
            if not go_on():
                return
        self.now = until

    def play_out(self) -> None:
        """Jumps from one due action to the next until the game is over or waits for a person."""
        for _ in range(MOST_STEPS):
            if not self.due:
                return
            self.advance(max(0, self.due.at - self.now))
            self._steps.clear()
        raise RuntimeError(f"seed {self.seed} is not over after {MOST_STEPS} steps")

    def take_steps(self) -> list[Step[State, Event]]:
        """What has happened since the last call, for the screen to show."""
        steps, self._steps = self._steps, []
        return steps

    def reseat(self, seat: int, player: Player) -> None:
        """Lets a bot take over a seat, or hand it back."""
        self.players = with_item(self.players, seat, player)
        self._replan()

    def result(self, stories: "Stories") -> dict[str, object]:
        return {"winners": self.winners, **self.game.result(self.state, stories)}

    def _replan(self) -> None:
        self.plans: dict[int, Timed[Action]] = {
            seat: plan
            for seat, player in enumerate(self.players)
            if player.bot and (plan := self.game.plan(self.state, seat, player.bot, self.seed))
        }
        # The deadline comes first, so that it wins a tie.
        waiting = (self.game.rules.deadline(self.state), *self.plans.values())
        self.due = min(filter(None, waiting), key=lambda timed: timed.at, default=None)


AnyHost = Host[Any, Any, Any]
