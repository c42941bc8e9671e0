"""The tour of every screen, which the screenshots, the layout tests and the benchmark all take."""

import importlib
import random
from collections.abc import Iterator
from contextlib import closing

from tools.play.pilot import Pilot

PARTS = (
    "menus",
    "album",
    "cd_player",
    "treasure",
    "lost_city",
    "grand",
    "rescue",
    "workshop",
    "trail",
    "cards",
)


def visit(part: str, size: tuple[int, int], text_percent: int = 100) -> Iterator[tuple[str, Pilot]]:
    """Each part's `shots(pilot)` yields a name whenever the stage shows something worth a look."""
    random.seed(0)
    with closing(Pilot(size)) as pilot:
        pilot.store.settings.text_percent = text_percent
        for name in importlib.import_module(f"tools.screenshots.{part}").shots(pilot):
            yield name, pilot
