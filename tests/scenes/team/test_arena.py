"""Every team problem on the screen."""

import pygame
import pytest
from msgspec.structs import replace

from game.content.speech import load_lines
from game.engine.input import Command, Key, PadKey, Pressed
from game.host.team import host_alone
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Terms
from game.scenes.team.arena import Arena
from game.scenes.team.demonstration import LONGEST_MS, Demonstration
from game.scenes.team.kinds import VIEWS
from tools.team_problems import TEAMS, seated

FRAME_MS = 200


def hosted(kind, team, twists=()):
    terms = Terms(tuple(level for _, level in TEAMS[team]), 3, 1, twists)
    return host_alone(kind, terms, seated(TEAMS[team]))


def play(host, arena, canvas, ms):
    for frame in range(ms // FRAME_MS):
        if arena.finished:
            return
        host.advance(FRAME_MS)
        for step in host.take_steps():
            arena.show(*step)
        arena.update(FRAME_MS, host.now)
        if frame % 40 == 0:
            canvas.begin()
            arena.draw(canvas)


def test_every_kind_has_a_view_and_its_lines():
    assert set(VIEWS) == set(KINDS)
    for kind, view in VIEWS.items():
        assert {f"team-{kind}", f"lesson-{kind}", *view.miss_lines} <= set(load_lines())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("team", "calm"), [("1 trying", True), ("4 trying", False)])
def test_it_is_shown_to_the_end_with_every_twist_even_if_taken_up_midway(pilot, kind, team, calm):
    pilot.stage.settings.calm = calm
    host = hosted(kind, team, KINDS[kind].twists)
    for ms in (7400, 9800, 200_000):
        arena = Arena(pilot.stage, host.players, host.state, host.now, "jungle", "sloth")
        play(host, arena, pilot.stage.canvas, ms)
    assert arena.finished


@pytest.mark.parametrize("kind", KINDS)
def test_a_team_that_mashes_is_shown_its_misses(pilot, kind):
    host = hosted(kind, "3 mashing")
    play(host, Arena(pilot.stage, host.players, host.state, 0), pilot.stage.canvas, 20_000)
    assert host.state.misses


@pytest.mark.parametrize("kind", KINDS)
def test_the_demonstration_gives_the_lesson_and_ends(pilot, kind):
    demonstration = Demonstration(pilot.stage, seated(TEAMS["2 trying"]), kind)
    demonstration.update(FRAME_MS)
    assert pilot.stage.audio.caption.text == load_lines()[f"lesson-{kind}"].text
    assert not demonstration.finished
    for _ in range(LONGEST_MS // FRAME_MS):
        demonstration.update(FRAME_MS)
    assert demonstration.finished


def test_each_person_has_a_key_and_a_pad_and_the_first_has_the_pointer(pilot):
    host = hosted("relay", "3 trying")
    bot, *others = host.players
    arena = Arena(pilot.stage, [bot, *(replace(each, bot=None) for each in others)], host.state, 0)
    pressed = []
    for event in (Key(pygame.KSCAN_M), PadKey(0), Pressed((960, 400))):
        assert arena.handle(event, pressed.append)
    for event in (Key(pygame.KSCAN_Q), Pressed((1860, 50)), Command.CONFIRM, Command.BACK):
        assert not arena.handle(event, pressed.append)
    assert pressed == [2, 1, 1]


def test_a_firefly_carries_its_picture_and_tiles_that_were_seen_are_dim(pilot, monkeypatch):
    host, drawn = hosted("fireflies", "1 trying"), []
    problem = replace(host.state.problem, seen=host.state.problem.tiles[:3])
    view = VIEWS["fireflies"](pilot.stage, host.players, host.state.terms, problem, 0)
    monkeypatch.setattr(
        pilot.stage.canvas, "sprite", lambda name, *_, alpha=1, **how: drawn.append((name, alpha))
    )
    view.ready()
    view.draw_behind(pilot.stage.canvas)
    view.draw_front(pilot.stage.canvas)
    assert [alpha < 1 for name, alpha in drawn if name == "tiles/back"] == [True] * 3 + [False] * 7
    assert drawn.count((f"tiles/{problem.wanted(host.state.terms, 0)}", 1)) == 2
