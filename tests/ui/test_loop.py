from itertools import count

import pytest

from game.rules.players import Player
from game.scenes.menus.pause import Pause
from game.ui import loop
from tools.play.treasure import a_card, with_card


@pytest.mark.parametrize(("tick_ms", "wall_s"), [(16, 3600), (5000, 0)], ids=["lid closed", "long frame"])
def test_a_stall_pauses_the_game_and_costs_no_sand(pilot, monkeypatch, tick_ms, wall_s):
    scene = with_card(pilot, (Player("tiger"), Player("frog")), a_card("temple"))
    before, seen, wall = scene.now, [], count(step=wall_s)

    class Clock:
        def tick(self, fps):
            return tick_ms

    def present():
        seen.append(pilot.stage.scene)
        pilot.stage.quit()

    monkeypatch.setattr(loop.pygame, "Clock", Clock)
    monkeypatch.setattr(loop.pygame.event, "get", list)
    monkeypatch.setattr(loop, "time", type("time", (), {"time": lambda: next(wall)}))
    monkeypatch.setattr(pilot.stage.canvas, "present", present)
    loop.run(pilot.stage, pilot.flow.housekeep)
    assert isinstance(seen[0], Pause) and scene.now == before
