"""A family at the results."""

from game.scenes.menus.results import Results
from tools.play.pilot import Pilot


def wait_for_the_awards(pilot: Pilot) -> None:
    """Until the last has just been given."""
    results = pilot.stage.scene
    assert isinstance(results, Results)
    pilot.wait_until(lambda: results.honoured == len(results.wearers))
    pilot.wait(1000)
