"""Drawing a trail in the workshop."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.scenes.workshop.trail.places import SHEET
from tools.play import trail
from tools.play.pilot import Pilot


def shots(pilot: Pilot) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        pilot.store.folder = Path(folder)
        yield from _shots(pilot)
        pilot.store.writer.wait()


def _shots(pilot: Pilot) -> Iterator[str]:
    def after(*targets: str, ms: float = 600) -> None:
        for target in targets:
            pilot.click(target)
        trail.let_it_dry(pilot)
        pilot.wait(ms)

    pilot.flow.home()
    pilot.click("workshop")
    after("new-trail", ms=1000)
    yield "trail-empty"
    line = trail.wave()
    trail.stroke(pilot, line[:24])
    after(ms=1800)
    yield "trail-too-short"
    pilot.press(line[23])
    trail.trace(pilot, line[23:80])
    yield "trail-drawing"
    trail.trace(pilot, line[80:])
    pilot.release(line[-1])
    after(ms=1500)
    yield "trail-painted"
    trail.stamp(pilot, "ghost-ruins", (SHEET.x + 760, SHEET.y + 480))
    after("stamp-monkey", ms=3000)
    pilot.move((SHEET.x + 100, SHEET.y + 120))
    yield "trail-stamping"
    after("rubber")
    pilot.move(line[84])
    yield "trail-rubber"
    after("surprise", "surprise-20", ms=1500)
    yield "trail-surprise"
    pilot.click("name")
    pilot.wait(600)
    yield "trail-name"
    pilot.click("done")
    pilot.click("pencil")
    for _ in range(2):
        pilot.key(pygame.KSCAN_UP)
    after()
    yield "trail-keys"
