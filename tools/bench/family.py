"""A family that has made 60 of each creation and filled its album, beside a new one."""

import gc
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.catalogue import Choices
from game.content import own
from game.content.stories import load_stories
from game.content.temple_maps import TempleMap
from game.content.temples import STARTER
from game.creations.cards import CardFiles
from game.engine.memory import calm_the_collector
from game.flow import read_ahead
from game.rules.problems.blocks import EMPTY_SITE
from game.rules.rescue.envelopes import CHAPTERS
from game.scenes.album.contents import load_spreads
from game.scenes.workshop.temple.surprise import finished
from game.storage.store import Store
from tools.bench.tours import FAMILY
from tools.play.pilot import Pilot

SITTINGS = 15


def furnish(folder: Path) -> None:
    stories = load_stories()
    cards, starter = CardFiles(folder, stories), TempleMap(STARTER)
    for number in range(own.MOST):
        own.start_map(folder, "board", f"Trail {number}")
        temple = starter.content(finished(EMPTY_SITE, Random(number)))
        own.start_map(folder, "temple", f"Temple {number}", temple)
        cards.save(cards.new())
    with closing(Store(folder)) as store:
        spreads = load_spreads(stories, folder)
        store.family.stickers = {sticker.name for spread in spreads for sticker in spread.stickers}
        store.family.chapters = dict.fromkeys(CHAPTERS, 3)


def measure(size: tuple[int, int]) -> dict[str, dict[str, float]]:
    """The medians of sittings taken in turns."""
    sittings: dict[str, list[dict[str, float]]] = {"new": [], "full": []}
    with TemporaryDirectory() as scratch:
        furnish(Path(scratch, "full"))
        for _ in range(SITTINGS):
            for family, found in sittings.items():
                found.append(_sitting(size, Path(scratch, family)))
    return {
        family: {key: round(statistics.median(each[key] for each in found), 1) for key in found[0]}
        for family, found in sittings.items()
    }


def _sitting(size: tuple[int, int], folder: Path) -> dict[str, float]:
    with closing(Pilot(size, folder)) as pilot:
        flow = pilot.flow
        flow.home()
        pilot.picture()
        read_ahead(pilot.stage.stories, folder)  # as the game does while the title is up
        gc.collect()
        calm_the_collector()
        figures = {
            "lobby_ms": _timed(lambda: flow.lobby("grand")) + _timed(pilot.picture),
            "workshop_press_ms": _timed(flow.workshop),
            "start_press_ms": _timed(lambda: flow.start("grand", FAMILY, Choices(), seed=1)),
        }
    for save in folder.glob("grand*.json"):
        save.unlink()
    return figures


def _timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)
