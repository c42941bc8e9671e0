"""Times the drawing of a trail: its frames, and how long after a lift the painting shows."""

import random
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game import lull
from game.content.trails.surprise import LENGTHS
from game.engine.memory import calm_the_collector
from game.scenes.workshop.trail.places import SHEET
from tools.bench.frames import summary
from tools.play import trail
from tools.play.pilot import Pilot

ROUNDS = 3


class RealTime(Pilot):
    """Shows sixty frames a second by the real clock, as the game does, so its threads get their share."""

    frame_ms = 1000 / 60

    def __init__(self, size: tuple[int, int], folder: Path) -> None:
        super().__init__(size, folder)
        self.mixer.open()
        self.doing = ""
        self.frames: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
        self._events: list[pygame.Event] = []
        self._clock = pygame.Clock()

    def close(self) -> None:
        super().close()
        self.mixer.close()

    def step(self, events: list[pygame.Event], ms: float) -> None:
        """Input waits for the next frame."""
        self._events += events
        if not ms:
            return
        self._clock.tick(60)
        start = time.perf_counter()
        with lull.frame():
            pygame.event.pump()
            events, self._events = self._events, []
            super().step(events, ms)
            self.stage.draw(live=True)
            self.stage.canvas.finish()
            worked = time.perf_counter()
            self.stage.canvas.present()
        self.frames[self.doing].append(((worked - start) * 1000, (time.perf_counter() - start) * 1000))

    def time_painting(self) -> tuple[float, float]:
        """Until the land has been painted and has faded in: by the clock, and the other threads' work."""
        start, self.doing = time.perf_counter(), "painting"
        worked = time.process_time() - time.thread_time()
        self.wait(self.frame_ms)
        while trail.editor_of(self).working:
            self.wait(self.frame_ms)
        waited = time.perf_counter() - start
        worked = time.process_time() - time.thread_time() - worked
        self.doing = "watching"
        self.wait(700)
        return waited * 1000, worked * 1000


def measure(size: tuple[int, int]) -> dict[str, dict[str, float]]:
    random.seed(0)
    waits: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    with TemporaryDirectory() as folder, closing(RealTime(size, Path(folder))) as pilot:
        pilot.flow.home()
        pilot.wait_until(lambda: pilot.stage.settled)
        calm_the_collector()  # as the game does once it is imported
        pilot.click("workshop")
        for number in range(ROUNDS):
            pilot.doing = ""
            pilot.wait_until(lambda: pilot.stage.settled)
            pilot.click("new-trail")
            pilot.wait_until(lambda: pilot.stage.settled)
            pilot.wait(500)
            line = trail.wave(1.75 + number / 2)
            _drag(pilot, "drawing", line)
            waits["a stroke"].append(pilot.time_painting())
            _drag(pilot, "bending", [line[40], (line[40][0] + 90, line[40][1] - 90)] * 4)
            waits["a bend"].append(pilot.time_painting())
            _drag(pilot, "stamping", [pilot.targets()["stamp-bat-caves"].box.centre, SHEET.centre])
            waits["a stamp"].append(pilot.time_painting())
            pilot.click("surprise")
            card = pilot.targets()[f"surprise-{LENGTHS[number]}"].box.centre
            pilot.press(card)
            pilot.release(card)
            waits["a surprise"].append(pilot.time_painting())
            pilot.doing = ""
            pilot.click("back")
    timed = {doing: frames for doing, frames in pilot.frames.items() if doing}
    timed["all of these"] = [frame for frames in timed.values() for frame in frames]
    figures = {doing: summary(frames) for doing, frames in timed.items()}
    for what, times in waits.items():
        waited, worked = (round(max(each)) for each in zip(*times, strict=True))
        figures[f"after {what}"] = {"painted_max_ms": waited, "threads_cpu_max_ms": worked}
    return figures


def _drag(pilot: RealTime, doing: str, line: list[tuple[float, float]]) -> None:
    pilot.doing = doing
    pilot.press(line[0])
    trail.trace(pilot, line)
    pilot.release(line[-1])
