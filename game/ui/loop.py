"""Runs the stage in real time."""

import time
from collections.abc import Callable

import pygame

from game.engine.input import Command
from game.ui.stage import Stage

FPS, RESTING_FPS = 60, 25
LONGEST_STEP_MS = 100  # a slow frame costs the hunter no more sand than this
STALL_S = 0.7


def run(stage: Stage, before_step: Callable[[], None], haste: float = 1.0) -> None:
    """Until the last scene has gone. `haste` speeds up everything, for a demo."""
    clock = pygame.Clock()
    drawn = True
    while stage.scenes:
        # The wall clock, since the steady one stops with a sleeping laptop.
        waiting_since = time.time()
        ms = clock.tick(FPS if drawn else RESTING_FPS)
        events = pygame.event.get()
        if time.time() - waiting_since > STALL_S or (ms > 2000 * STALL_S and stage.settled):
            stage.dispatch(Command.INTERRUPTED)
        before_step()
        stage.step(events, min(ms, LONGEST_STEP_MS) * haste, max(0, ms - LONGEST_STEP_MS))
        drawn = bool(stage.scenes) and stage.needs_drawing()
        if drawn:
            stage.draw()
            stage.canvas.present()
