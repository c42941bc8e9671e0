"""Runs the stage in real time."""

import time
from collections.abc import Callable

import pygame

from game import lull
from game.engine import sdl
from game.engine.input import Command
from game.ui.stage import Stage

RESTING_FPS, DOZING_FPS = 25, 8
LONGEST_STEP_MS = 100  # a slow frame costs the hunter no more sand than this
STALL_MS = 700
ASLEEP_MS = 60_000  # no frame or drag is as long


def run(stage: Stage, before_step: Callable[[], None], haste: float = 1.0) -> None:
    """Until the last scene has gone. `haste` speeds up everything, for a demo."""
    clock = pygame.Clock()
    drawn = True
    while stage.scenes:
        # The wall clock, since on some systems the steady one stops with a sleeping laptop.
        waiting_since = time.time()
        resting_fps = DOZING_FPS if stage.dozing else RESTING_FPS
        frame_ms = clock.tick(stage.scene.frame_rate if drawn else resting_fps)
        waited_ms = (time.time() - waiting_since) * 1000
        sdl.pump()
        held_ms = clock.tick()  # by a hand on the title bar, on Windows
        ms = frame_ms + held_ms
        slept = waited_ms > STALL_MS or ms > ASLEEP_MS
        if ms > LONGEST_STEP_MS and not slept:
            stage.audio.update(ms - LONGEST_STEP_MS)  # the game is spared that time, but the sound played on
        if slept or (frame_ms > 2 * STALL_MS and stage.settled):
            stage.dispatch(Command.INTERRUPTED)
        elif held_ms > STALL_MS:
            stage.dispatch(Command.DRAGGED)
        with lull.frame():
            before_step()
            stage.step(pygame.event.get(pump=False), min(ms, LONGEST_STEP_MS) * haste)
            drawn = bool(stage.scenes) and stage.needs_drawing()
            if drawn:
                stage.draw(live=True)
                stage.canvas.present()
