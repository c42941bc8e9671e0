"""Search for the Lost City."""

from game.rules.core import Step
from game.rules.lost_city import Event, State
from game.scenes.lost_city.race import RaceScene


class LostCityScene(RaceScene[State]):
    @property
    def race(self) -> State:
        return self.host.state

    def show(self, step: Step[State, Event]) -> None:
        self.show_race(step.events, step.state.table)
