"""Times every frame of a tour of the menus, and of play in each game."""

import importlib
import math
import random
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from typing import Any

import pygame
from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.rules.players import Player
from game.scenes.playing import GameScene
from tools.play import grand, lost_city, treasure
from tools.play.hands import Hands, Pointer
from tools.play.pilot import Pilot

FAMILY = (Player("tiger"), Player("frog", level="cub"))
LINGER_MS = 2000  # on each menu
THINK_MS = 200
MENUS = ("menus", "cd_player")
MOVES: dict[str, Callable[[Hands, Any], None]] = {
    "treasure": treasure.move,
    "lost-city": lost_city.move,
    "grand": grand.move,
}
SAND, TRACK = "(while sand runs)", "(as a track starts)"
TRACK_START_S = 0.3

Times = dict[str, list[tuple[float, float]]]  # by scene: each frame's own work and whole time, in ms


class Stopwatch(Pilot):
    """Draws and shows every frame, no faster than a screen would, so that loading ahead has its real time."""

    frame_ms = 1000 / 60

    def __init__(self, size: tuple[int, int], times: Times) -> None:
        super().__init__(size)
        self.mixer.open()
        self._times = times
        self._track: int | None = None
        self._track_at = -math.inf

    def close(self) -> None:
        super().close()
        self.mixer.close()

    def step(self, events: list[pygame.Event], ms: float) -> None:
        stage, start = self.stage, time.perf_counter()
        pygame.event.pump()
        super().step(events, ms)
        if not stage.scenes or not stage.needs_drawing():
            return
        stage.draw()
        worked = time.perf_counter()
        stage.canvas.present()
        frame = (worked - start) * 1000, (time.perf_counter() - start) * 1000
        self._times[type(stage.scene).__name__].append(frame)
        if isinstance(stage.scene, GameScene) and stage.scene.sand_runs and stage.settled:
            self._times[SAND].append(frame)
        if stage.audio.track != self._track:
            self._track = stage.audio.track
            self._track_at = start if self._track else -math.inf
        if start - self._track_at < TRACK_START_S and stage.settled:
            self._times[TRACK].append(frame)
        if stage.canvas.loading:
            time.sleep(max(0, ms - frame[1]) / 1000)


def measure(size: tuple[int, int], play_s: float, menus: bool) -> dict[str, dict[str, float]]:
    times: Times = defaultdict(list)
    for part in MENUS if menus else ():
        with closing(Stopwatch(size, times)) as pilot:
            for _ in importlib.import_module(f"tools.screenshots.{part}").shots(pilot):
                pilot.wait(LINGER_MS)
    for game, move in MOVES.items():
        random.seed(0)
        with closing(Stopwatch(size, times)) as pilot:
            pilot.flow.home()
            pilot.wait(LINGER_MS)
            pilot.flow.start(game, FAMILY, Choices(), seed=1)
            scene = pilot.stage.scene
            while pilot.stage.scene is scene and pilot.stage.now < play_s * 1000:
                move(Pointer(pilot), scene)
                pilot.wait(THINK_MS)
    with closing(Stopwatch(size, times)) as pilot:
        host = new_host("treasure", tuple(replace(player, bot="easy") for player in FAMILY), seed=1)
        host.play_out()
        pilot.flow.home()
        pilot.wait(LINGER_MS)
        pilot.flow.play(host)
        pilot.wait_for("rematch")
    return {scene: _summary(frames) for scene, frames in sorted(times.items())}


def percentile_99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def _summary(frames: list[tuple[float, float]]) -> dict[str, float]:
    work, whole = (list(each) for each in zip(*frames, strict=True))
    figures = {
        "work_p99_ms": percentile_99(work),
        "frame_p99_ms": percentile_99(whole),
        "frame_max_ms": max(whole),
    }
    return {name: round(ms, 1) for name, ms in figures.items()} | {"frames": len(frames)}
