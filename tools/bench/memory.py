"""Peak memory over many games in one sitting, with the real mixer. Run in a process of its own."""

import os
import time
from contextlib import closing

from game.catalogue import Choices
from game.engine.memory import calm_the_collector
from game.rules.players import CHARACTERS, Player
from game.scenes.menus.results import Results
from tools.bench.process import megabytes
from tools.play.pilot import Pilot

BOTS = tuple(Player(character, bot="medium") for character in CHARACTERS[:4])
STEP_MS = 1500
LOADING_S = 0.005


def peaks(size: tuple[int, int], game: str, games: int = 10) -> list[float]:
    """The peak so far, after each game."""
    found = []
    with closing(Pilot(size)) as pilot:
        pilot.mixer.open()
        pilot.store.settings.lessons = False
        calm_the_collector()  # as the game does once it is imported
        for seed in range(games):
            pilot.flow.start(game, BOTS, Choices(), seed)
            while not (isinstance(pilot.stage.scene, Results) and pilot.targets()):
                pilot.step([], STEP_MS)
                _draw(pilot)
            found.append(megabytes(os.getpid(), "VmHWM"))
        pilot.mixer.close()
    return found


def _draw(pilot: Pilot) -> None:
    """As the real loop does. A step is long, so every picture that it asks for has time to come."""
    pilot.stage.draw(live=True)
    while pilot.stage.canvas.loading:
        time.sleep(LOADING_S)
        pilot.stage.canvas.begin("live")
    pilot.stage.draw(live=True)
    pilot.stage.canvas.present()
