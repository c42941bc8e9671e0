"""What the others do during an expedition: bets, guesses and a sly guardian's choice. It also notes deeds."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE
from game.host.host import Host
from game.rules.problems.table import Solved, kind_of
from game.rules.treasure import sly
from game.rules.treasure.actions import Action, ChooseGlass
from game.rules.treasure.events import Event, ExpeditionEnded, GemDrawn
from game.rules.treasure.state import State
from game.scenes.calls import Calls, star_flight
from game.scenes.problems.plaques import Plaques
from game.scenes.seats import people
from game.scenes.treasure.guesses import Guesses
from game.scenes.treasure.replay import moment_of
from game.scenes.treasure.reveal import CLOSE_CALL_MS
from game.storage.notes import STAR
from game.ui.effects import Effects
from game.ui.stage import Stage
from game.ui.targets import Target


class Onlookers:
    def __init__(
        self, stage: Stage, host: Host[State, Action, Event], calls: Calls, plaques: Plaques, effects: Effects
    ) -> None:
        self._stage, self._host, self._plaques, self._effects = stage, host, plaques, effects
        self.calls = calls

    @property
    def stars(self) -> list[int]:
        notes, flying = self._host.notes, self._effects.on_the_way
        return [notes.count(seat, STAR) - flying(f"star-{seat}") for seat in self._host.state.table.seats]

    def update(self, guesses: Guesses | None) -> None:
        state = self._host.state
        if state.phase in ("hand-over", "hunting") and not state.sand_runs:
            self.calls.open(
                sum(state.expeditions),
                but=[state.hunter, state.guardian] if state.glasses else [state.hunter],
            )
        elif guesses and guesses.waiting:
            self.calls.open(
                state.expedition, but=[seat for seat in state.table.seats if seat not in guesses.waiting]
            )
        else:
            self.calls.close()

    def press(self, seat: int, guesses: Guesses | None) -> bool:
        state = self._host.state
        if guesses:
            stopped = guesses.stop(seat)
            if stopped:
                self._stage.audio.effect("tick")
            return stopped
        if seat == state.guardian and sly.may_choose(state):
            return self._host.act(ChooseGlass())  # straight to the host, so that not even the guide stirs
        return self.calls.press(seat)

    def targets(self, guesses: Guesses | None) -> list[Target]:
        """A key cap is its key, for a touch screen. A sly guardian's would be seen."""
        seats = [] if self._stage.focus.by_keys else self.calls.callers
        return [
            Target(
                f"key-{seat}",
                self._plaques.key_box(seat),
                partial(self.press, seat, guesses),
                rapid=True,
                sound=None,
            )
            for seat in seats
        ]

    def note(self, state: State, event: Event) -> None:
        notes = self._host.notes
        match event:
            case Solved(card, seat):
                notes.add(seat, kind_of(card))
            case GemDrawn():
                notes.add(state.hunter, "gem")
            case ExpeditionEnded(ending) if ending.safe:
                notes.add(state.hunter, "safe")
                if ending.sand_left_ms < CLOSE_CALL_MS:
                    notes.add(state.hunter, "close-call")
                if ending.cards or ending.bonus:
                    notes.consider(moment_of(state, ending))

    def reward(self, safe: bool, near: Sequence[int]) -> None:
        for seat in near:
            self._host.notes.add(seat, STAR)
        earned = [*self.calls.settle(safe), *near]
        for number, seat in enumerate(earned):
            self._effects.fly(
                star_flight(self._stage, seat, STAGE.centre, self._plaques.stars_at(seat), number)
            )
            self._plaques.react(seat, "cheer")

    def draw(self, canvas: Canvas) -> None:
        hunter = self._host.players[self._host.state.hunter].character
        for seat in people(self._host.players):
            self.calls.draw(canvas, seat, hunter, self._plaques.call_box(seat))
