from itertools import count

import pytest

from game.rules.players import Player
from game.scenes.menus.pause import Pause
from game.ui import loop
from tools.play.treasure import a_card, with_card


@pytest.fixture
def one_frame(pilot, monkeypatch):
    """Runs one frame with these times. Returns the scene, and the place in the sound."""

    def run(frame_ms=16, wall_s=0, held_ms=0):
        seen, wall = [], count(step=wall_s)

        class Clock:
            def tick(self, fps=0):
                return frame_ms if fps else held_ms

        def present():
            seen.extend([pilot.stage.scene, pilot.stage.audio.position])
            pilot.stage.quit()

        monkeypatch.setattr(loop.pygame, "Clock", Clock)
        monkeypatch.setattr(loop.pygame.event, "get", lambda pump: [])
        monkeypatch.setattr(loop, "time", type("time", (), {"time": lambda: next(wall)}))
        monkeypatch.setattr(pilot.stage.canvas, "present", present)
        loop.run(pilot.stage, pilot.flow.housekeep)
        return seen

    return run


@pytest.mark.parametrize("stall", [{"wall_s": 3600}, {"frame_ms": 5000}, {"held_ms": 5000}], ids=str)
def test_a_stall_pauses_the_game_and_costs_no_sand(pilot, one_frame, stall):
    scene = with_card(pilot, (Player("tiger"), Player("frog")), a_card("temple"))
    before = scene.now
    assert isinstance(one_frame(**stall)[0], Pause) and scene.now == before


@pytest.mark.parametrize(
    ("stall", "seconds"),
    [({"held_ms": 5000}, 5.016), ({"wall_s": 30, "frame_ms": 30_000}, 0.1), ({"held_ms": 3_600_000}, 0.1)],
    ids=["dragged", "asleep while waiting", "asleep while pumping"],
)
def test_captions_go_on_through_a_drag_as_the_sound_does_but_not_through_sleep(
    pilot, one_frame, stall, seconds
):
    pilot.flow.home()
    pilot.stage.audio.play_track(1)
    assert one_frame(**stall)[1] == pytest.approx(seconds)
