"""Search for the Lost City."""

from game.rules.core import Step
from game.rules.lost_city import Action, Event, State
from game.scenes.lost_city.board_scene import BoardScene


class LostCityScene(BoardScene[State, Action, Event]):
    @property
    def race(self) -> State:
        return self.host.state

    @property
    def sand_runs(self) -> bool:
        return False

    def show(self, step: Step[State, Event]) -> None:
        self.race_view.show(step.events, step.state.table)
