"""Draws a trail in the workshop, as a finger would."""

import math
import time
from collections.abc import Sequence

from game.content.geometry import walk
from game.engine.geometry import Point
from game.scenes.workshop.trail.places import SHEET
from game.scenes.workshop.trail.scene import TrailEditor
from tools.play.pilot import Pilot

STRIDE = 24  # of the finger, in a frame
PATIENCE_S = 60


def wave(turns: float = 1.75) -> list[Point]:
    """Up and down across the sheet, from the compass."""
    steps = (step / 100 for step in range(101))
    return [
        (SHEET.x + 122 + 1150 * t, SHEET.centre[1] + 328 * math.cos(2 * math.pi * turns * t)) for t in steps
    ]


def editor_of(pilot: Pilot) -> TrailEditor:
    scene = pilot.stage.scene
    assert isinstance(scene, TrailEditor), f"{type(scene).__name__} is showing"
    return scene


def trace(pilot: Pilot, line: Sequence[Point]) -> None:
    """Moves the pointer along a line of the screen."""
    for at in walk(line, STRIDE):
        pilot.move(at)
        pilot.wait(1000 / 60)


def stroke(pilot: Pilot, line: Sequence[Point]) -> None:
    pilot.press(line[0])
    trace(pilot, line)
    pilot.release(line[-1])
    pilot.wait(400)


def stamp(pilot: Pilot, kind: str, at: Point) -> None:
    """Drags a picture from the tray."""
    pilot.drag(pilot.wait_for(f"stamp-{kind}").box.centre, at)


def let_it_dry(pilot: Pilot) -> None:
    """Painting and surprises go by the real clock, and painting goes on only while the screen is drawn."""
    give_up_at = time.monotonic() + PATIENCE_S
    pilot.stage.draw()
    while editor_of(pilot).working:
        if time.monotonic() > give_up_at:
            raise TimeoutError("the trail is still not painted")
        time.sleep(0.03)
        pilot.wait(60)
        pilot.stage.draw()


def draw_a_trail(pilot: Pilot, turns: float = 1.75) -> None:
    """From an empty editor to a playable trail with the Spider Hollow on it, saved."""
    stroke(pilot, wave(turns))
    stamp(pilot, "spider-hollow", (SHEET.centre[0] + 60, SHEET.centre[1] - 150))
    pilot.wait(100)
    pilot.store.writer.wait()
