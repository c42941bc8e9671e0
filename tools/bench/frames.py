"""Times every frame of the tours."""

import gc
import math
import random
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game import lull
from game.engine.memory import calm_the_collector
from game.flow import read_ahead
from game.scenes.playing import GameScene
from game.scenes.team.practice import TeamPractice
from tools.bench.tours import TOURS
from tools.play.pilot import Pilot

SAND, TRACK = "(while sand runs)", "(as a track starts)"
TRACK_START_S = 0.3

Times = dict[str, list[tuple[float, float]]]  # by scene: each frame's own work and whole time, in ms


class Stopwatch(Pilot):
    """Draws and shows every frame, no faster than a screen would while it is loading or saving."""

    frame_ms = 1000 / 60

    def __init__(self, size: tuple[int, int], folder: Path, times: Times) -> None:
        super().__init__(size, folder)
        self.mixer.open()
        self._times = times
        self._track: int | None = None
        self._track_at = -math.inf

    def close(self) -> None:
        super().close()
        self.mixer.close()

    def step(self, events: list[pygame.Event], ms: float) -> None:
        """Every frame is as long as any other, even if somebody does something or waits for long."""
        self._frame(events, self.frame_ms)
        for _ in range(round(ms / self.frame_ms) - 1):
            self._frame([], self.frame_ms)
        while self.stage.scenes and not self.stage.settled:
            self._frame([], self.frame_ms)

    def _frame(self, events: list[pygame.Event], ms: float) -> None:
        stage, start = self.stage, time.perf_counter()
        with lull.frame():
            pygame.event.pump()
            super().step(events, ms)
            if not stage.scenes or not stage.needs_drawing():
                return
            stage.draw(live=True)
            stage.canvas.finish()
            worked = time.perf_counter()
            stage.canvas.present()
        frame = (worked - start) * 1000, (time.perf_counter() - start) * 1000
        scene = stage.scene
        name = type(scene.host.state.problem if isinstance(scene, TeamPractice) else scene).__name__
        self._times[name].append(frame)
        if isinstance(scene, GameScene) and scene.sand_runs and stage.settled:
            self._times[SAND].append(frame)
        if stage.audio.track != self._track:
            self._track = stage.audio.track
            self._track_at = start if self._track else -math.inf
        if start - self._track_at < TRACK_START_S and stage.settled:
            self._times[TRACK].append(frame)
        if stage.canvas.loading or self.store.writer.busy:
            time.sleep(max(0, ms - frame[1]) / 1000)


def measure(size: tuple[int, int], play_s: float, tours: Iterable[str]) -> dict[str, dict[str, float]]:
    times: Times = defaultdict(list)
    for tour in tours:
        random.seed(0)
        with TemporaryDirectory() as folder, closing(Stopwatch(size, Path(folder), times)) as pilot:
            pilot.flow.home()
            pilot.picture()  # the launch is measured apart
            read_ahead(pilot.stage.stories, Path(folder))
            pilot.stage.step([], pilot.frame_ms)  # at the launch itself there is no curtain to load behind
            gc.collect()
            calm_the_collector()  # as the game does once it is imported
            TOURS[tour](pilot, play_s * 1000)
    return {scene: summary(frames) for scene, frames in sorted(times.items())}


def percentile_99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def summary(frames: list[tuple[float, float]]) -> dict[str, float]:
    work, whole = (list(each) for each in zip(*frames, strict=True))
    figures = {
        "work_p99_ms": percentile_99(work),
        "frame_p99_ms": percentile_99(whole),
        "frame_max_ms": max(whole),
    }
    return {name: round(ms, 1) for name, ms in figures.items()} | {"frames": len(frames)}
