"""`python -m tools.bench.shelves` compares a new family with one that has 60 trails, temples and cards.

Each figure is the median, over fresh processes, of the main thread's processor time in milliseconds.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.arguments import Parser
from game.catalogue import Choices
from game.flow import read_ahead
from game.rules.players import Player
from tools.play.pilot import Pilot

SIZE = (1366, 768)
FRAMES = 40  # after the workshop opens, in which its thumbnails are read


def furnish(folder: Path) -> None:
    # The processes that are timed must not have imported the workshop.
    from game.content import own
    from game.content.stories import load_stories
    from game.content.temple_maps import TempleMap
    from game.content.temples import STARTER
    from game.creations.cards import CardFiles
    from game.rules.problems.blocks import EMPTY_SITE
    from game.scenes.workshop.temple.surprise import finished

    cards, starter = CardFiles(folder, load_stories()), TempleMap(STARTER)
    for number in range(own.MOST):
        own.start_map(folder, "board", f"Trail {number}")
        own.start_map(
            folder, "temple", f"Temple {number}", starter.content(finished(EMPTY_SITE, Random(number)))
        )
        cards.save(cards.new())


def timed(action: Callable[[], object]) -> float:
    start = time.thread_time()
    action()
    return 1000 * (time.thread_time() - start)


def sitting(folder: Path) -> dict[str, float]:
    with closing(Pilot(SIZE, folder)) as pilot:
        flow = pilot.flow
        flow.home()
        pilot.picture()
        figures = {"launch": 1000 * time.thread_time()}
        read_ahead(pilot.stage.stories, folder)  # as the game does while the title is up
        figures["lobby"] = timed(lambda: flow.lobby("grand")) + timed(pilot.picture)
        figures["workshop_press"] = timed(flow.workshop)
        figures["worst_shelf_step"] = max(timed(lambda: pilot.step([], 16)) for _ in range(FRAMES))
        players = (Player("tiger"), Player("frog"))
        figures["start_press"] = timed(lambda: flow.start("grand", players, Choices(), seed=1))
    for save in folder.glob("grand*.json"):
        save.unlink()
    return figures


def main() -> None:
    parser = Parser(prog="python -m tools.bench.shelves", description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--once", type=Path, metavar="FOLDER", help="one sitting, in this process")
    options = parser.parse_args()
    if options.once:
        print(json.dumps(sitting(options.once)))
        return
    runs: dict[str, list[dict[str, float]]] = {"new": [], "full": []}
    with TemporaryDirectory() as scratch:
        furnish(Path(scratch, "full"))
        for _ in range(options.runs):
            for family, found in runs.items():
                command = (sys.executable, "-m", "tools.bench.shelves", "--once", str(Path(scratch, family)))
                found.append(json.loads(subprocess.check_output(command).splitlines()[-1]))
    for family, found in runs.items():
        print(
            f"{family:5}",
            *(f"{key} {statistics.median(each[key] for each in found):<6.0f}" for key in found[0]),
        )


if __name__ == "__main__":
    main()
