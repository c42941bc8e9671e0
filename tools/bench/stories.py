"""Tells stories in the scenes in which a family sees them, in real time, with the real mixer."""

import os
import time
from collections.abc import Iterable
from contextlib import closing

import pygame

from game import lull
from game.catalogue import Choices
from game.content.speech import MUSIC_TRACK
from game.engine.memory import calm_the_collector
from game.rules.lost_city import phases
from game.rules.lost_city.events import TrackPlayed
from game.rules.lost_city.state import Explorer
from game.rules.lost_city.tracks import LEGEND_TRACK, Challenge
from game.rules.players import Player
from game.scenes.rescue.scene import RescueScene
from game.scenes.rescue.telling import Telling
from game.ui.loop import LONGEST_STEP_MS
from tools.bench.frames import percentile_99
from tools.bench.process import megabytes
from tools.bench.tours import FAMILY
from tools.play.arranged import arrange
from tools.play.pilot import Pilot

TEMPLE = 80  # the last space of the first board
TEAM = (*FAMILY, Player("llama"), Player("elephant"))  # all four are in the Rescue's stories
# The longest, an ordinary one, two with crowds, the turning world, and the Rescue's two heaviest.
TRACKS = (LEGEND_TRACK, 6, 29, 68, 56, 93, 101)


def measure(size: tuple[int, int], tracks: Iterable[int]) -> dict[str, dict[str, float]]:
    figures = {}
    with closing(Pilot(size)) as pilot:
        pilot.mixer.open()
        pilot.store.settings.lessons = False
        calm_the_collector()  # as the game does once it is imported
        pilot.flow.home()
        _settle(pilot)
        for track in tracks:
            _start(pilot, track)
            figures[f"story {track}"] = _watch(pilot, track)
        pilot.mixer.close()
    return figures


def _start(pilot: Pilot, track: int) -> None:
    stories = pilot.stage.stories
    if track == MUSIC_TRACK or track not in stories.recordings:
        raise SystemExit(f"track {track} is not a story")
    rule, kind = stories.tracks.get(track), stories.recordings[track].kind
    if track == LEGEND_TRACK:
        pilot.flow.start("lost-city", FAMILY, Choices(), seed=1)
    elif kind == "rescue":
        pilot.flow.start("rescue", TEAM, Choices(), seed=1)
        _settle(pilot)
        scene = pilot.stage.scene
        assert isinstance(scene, RescueScene)
        pilot.stage.audio.stop()
        scene.interlude = Telling(pilot.stage, track, scene.players, 0)
    else:
        if rule and isinstance(rule.instruction, Challenge):
            explorer = Explorer(TEMPLE, weapons=("net",)) if kind == "finale" else Explorer(11)
            arrange(pilot, FAMILY, (explorer,), phase=phases.Facing(track))
        else:
            arrange(pilot, FAMILY, (Explorer(11),), played=(TrackPlayed(track),))
        _settle(pilot)
        pilot.wait_for("again").press()


def _settle(pilot: Pilot) -> None:
    """A family comes to a story from a scene that has loaded."""
    clock = pygame.Clock()
    _frame(pilot, clock)
    while pilot.stage.canvas.loading or not pilot.stage.settled:
        _frame(pilot, clock)


def _frame(pilot: Pilot, clock: pygame.Clock) -> tuple[float, float]:
    """Our own work and the whole, in ms."""
    stage = pilot.stage
    ms = min(clock.tick(stage.scene.frame_rate), LONGEST_STEP_MS)
    start = time.perf_counter()
    with lull.frame():
        pygame.event.pump()
        pilot.step([], ms)
        stage.draw(live=True)
        stage.canvas.finish()
        worked = time.perf_counter()
        stage.canvas.present()
    return (worked - start) * 1000, (time.perf_counter() - start) * 1000


def _watch(pilot: Pilot, track: int) -> dict[str, float]:
    stage, clock = pilot.stage, pygame.Clock()
    while stage.audio.track != track or not stage.settled:
        _frame(pilot, clock)
    start, start_cpu, frames = time.perf_counter(), time.process_time(), []
    while stage.audio.track == track:
        frames.append(_frame(pilot, clock))
    seconds = time.perf_counter() - start
    figures = {
        "fps": len(frames) / seconds,
        "work_p99_ms": percentile_99([work for work, _ in frames]),
        "frame_p99_ms": percentile_99([whole for _, whole in frames]),
        "core_percent": 100 * (time.process_time() - start_cpu) / seconds,
        "peak_mb": megabytes(os.getpid(), "VmHWM"),
    }
    return {name: round(value, 1) for name, value in figures.items()}
