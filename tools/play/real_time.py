"""Microphones, mixing and painting go by the real clock, and not by the pilot's."""

from collections.abc import Callable

from tools.play.desktop import eventually
from tools.play.pilot import Pilot


def await_real(pilot: Pilot, done: Callable[[], object]) -> None:
    def look() -> bool:
        if done():
            return True
        pilot.wait(10)
        return False

    eventually(look, f"work behind {type(pilot.stage.scene).__name__}", pause_s=0.01)
