"""Everyone plays every turn, and none of it changes who wins."""

import pygame
import pytest

from game.catalogue import Choices
from game.rules.players import Player
from game.rules.treasure.state import GLASSES
from game.scenes.calls import LATE_MS
from game.scenes.guide import EXCUSED_MS
from game.scenes.menus.results import honours
from game.scenes.treasure.reveal import FIRST_GUESS_MS, GUESS_MS
from game.storage.notes import STAR, Notes
from tools.pace import measure
from tools.play.hands import Pointer
from tools.play.treasure import play_until

THREE = (Player("tiger"), Player("frog"), Player("llama"))
Q, C, M = pygame.KSCAN_Q, pygame.KSCAN_C, pygame.KSCAN_M


def start(pilot, *house_rules):
    pilot.store.settings.lessons = False
    pilot.flow.start("treasure", THREE, Choices(house_rules=frozenset(house_rules)), seed=1)
    pilot.wait(1500)
    return pilot.stage.scene


def stars(scene):
    return [scene.host.notes.count(seat, STAR) for seat in range(3)]


def come_home(pilot, scene):
    pilot.click("go")
    play_until(Pointer(pilot), scene, lambda: "stop" in pilot.targets())
    pilot.click("stop")


@pytest.mark.parametrize(("safe", "earned"), [(True, [0, 1, 0]), (False, [0, 0, 1])])
def test_a_good_call_earns_a_star_and_leaves_the_game_alone(pilot, safe, earned):
    scene = start(pilot)
    before = scene.state
    for key in (Q, C, M, M):
        pilot.key(key)
    assert scene.host.notes.calls == {1: True, 2: False} and scene.state is before
    if safe:
        come_home(pilot, scene)
    else:
        pilot.click("go")
        pilot.click("bag")
    pilot.wait_for("next")
    assert stars(scene) == earned


def test_calls_close_at_the_first_gem_and_outlive_a_save(pilot):
    start(pilot)
    pilot.key(C)
    for name in ("go", "bag"):
        pilot.click(name)
    pilot.key(M)
    for name in ("pause", "leave", "continue-treasure"):
        pilot.click(name)
    assert pilot.stage.scene.host.notes.calls == {1: True}


def test_a_marker_stopped_near_the_sand_earns_a_star(pilot):
    scene = start(pilot)
    come_home(pilot, scene)
    guesses, sand = scene.reveal.guesses, scene.state.expedition.ending.sand_left_ms / scene.state.sand_ms
    pilot.wait_until(lambda: guesses.open and abs(guesses.marker - sand) < 0.05)
    pilot.key(C)
    pilot.wait_until(lambda: abs(guesses.marker - sand) > 0.3)
    pilot.key(M)
    pilot.wait_for("next")
    assert stars(scene) == [0, 1, 0]


@pytest.mark.parametrize(("presses", "glass"), [(1, "short"), (2, "middling"), (3, "long"), (4, "short")])
def test_a_sly_guardians_presses_are_neither_seen_nor_heard(pilot, monkeypatch, presses, glass):
    scene = start(pilot, "sly")
    before, sounds = pygame.image.tobytes(pilot.picture(), "RGB"), []
    with monkeypatch.context() as listening:
        for method in ("effect", "say"):
            listening.setattr(pilot.stage.audio, method, lambda *asked, **_: sounds.append(asked))
        for _ in range(presses):
            pilot.key(C)
    assert not sounds and pygame.image.tobytes(pilot.picture(), "RGB") == before
    for name in ("go", "bag"):
        pilot.click(name)
    expedition = scene.state.expedition
    assert expedition.glass.last_grain - expedition.started_at == 60_000 * GLASSES[glass]


def test_each_sly_guardian_uses_each_glass_once_and_everyone_gets_a_true_award(pilot):
    scene, used = start(pilot, "sly"), set()

    def over():
        if scene.state.sand_runs:
            used.add((scene.state.guardian, scene.state.expedition.secret))
        return pilot.stage.scene is not scene

    play_until(Pointer(pilot), scene, over)
    notes = scene.host.notes
    assert used == {(seat, glass) for seat in range(3) for glass in GLASSES}
    assert len({each.title for each in honours(scene.host)}) == 3
    assert all(notes.count(seat, deed) for seat, deed in notes.awards.items())
    assert [person.awards for person in pilot.store.family.people] == [
        {notes.awards[seat]: 1} for seat in range(3)
    ]
    pilot.wait_until(lambda: pilot.stage.audio.caption and "best moment" in pilot.stage.audio.caption.text)
    pilot.wait(2000)
    pilot.picture()
    assert ("The best moment",) in [each.fitted.lines for each in pilot.stage.canvas.written]


def test_an_award_is_for_what_a_player_stands_out_in():
    notes = Notes({0: {"temple": 5, "toss": 4}, 1: {"temple": 4, "toss": 1}, 2: {"temple": 1}})
    notes.give_awards(4, ["temple", "toss"])
    assert notes.awards == {0: "toss", 1: "temple", 2: "temple"}


def test_a_bot_takes_under_a_third_of_a_game_against_one_person():
    assert measure("treasure", 1, 1, seed=1)["bots_share"] <= 0.3


def test_a_practice_hunt_shows_the_sand_and_is_neither_saved_nor_counted(pilot):
    pilot.flow.home()
    pilot.click("practice")
    choice = pilot.stage.scene
    pilot.click("hunt")
    scene = pilot.stage.scene
    assert scene.sand_in_view
    play_until(Pointer(pilot), scene, lambda: pilot.stage.scene is choice)
    assert not pilot.flow.unfinished() and [person.games for person in pilot.store.family.people] == [0]


def words_shown(pilot):
    pilot.picture()
    return {" ".join(each.fitted.lines) for each in pilot.stage.canvas.written}


def test_bets_and_guesses_are_explained_in_words_for_as_long_as_they_are_open(pilot):
    scene, how = start(pilot), {"Watchers, bet now!", "Home", "Caught"}
    assert how <= words_shown(pilot)
    pilot.click("go")
    assert how <= words_shown(pilot)
    pilot.click("bag")
    assert not how & words_shown(pilot) and "Watchers, wait!" in words_shown(pilot)
    play_until(Pointer(pilot), scene, lambda: "stop" in pilot.targets())
    pilot.click("stop")
    pilot.wait_until(lambda: scene.reveal.guesses.open)
    pilot.stage.audio.hush()
    assert any("guess" in words for words in words_shown(pilot))


def test_a_bet_that_is_only_just_too_late_is_no_false_start(pilot):
    scene = start(pilot)
    pilot.click("go")
    play_until(Pointer(pilot), scene, lambda: scene.table.card and not scene.table.for_everyone)
    pilot.key(C)
    assert scene.table.vines == (0, 0, 0) and not scene.host.notes.calls
    pilot.wait(LATE_MS)
    pilot.key(C)
    assert scene.table.vines == (0, 1, 0)


def test_each_persons_first_false_start_is_explained_and_earns_no_vine(pilot):
    scene = start(pilot)
    pilot.click("go")
    play_until(Pointer(pilot), scene, lambda: scene.table.card and not scene.table.for_everyone)
    pilot.wait(LATE_MS)
    pilot.store.settings.lessons = True
    pilot.key(C)
    pilot.key(C)
    assert scene.table.vines == (0, 0, 0) and "lesson-key" in pilot.store.family.people[1].lessons
    pilot.wait(EXCUSED_MS)
    pilot.key(C)
    pilot.click("key-2")
    assert scene.table.vines == (0, 1, 0) and "lesson-key" in pilot.store.family.people[2].lessons


@pytest.mark.parametrize("first", [True, False])
def test_only_a_first_guess_waits_long_after_its_lesson(pilot, first):
    scene = start(pilot)
    come_home(pilot, scene)
    pilot.store.settings.lessons = True
    if not first:
        scene.guide.takes_up("lesson-guess", for_everyone=True)
    guesses = scene.reveal.guesses
    pilot.wait_until(lambda: guesses.open)
    opened = pilot.stage.now
    pilot.wait_until(lambda: not guesses.open)
    waited = pilot.stage.now - opened
    assert waited > FIRST_GUESS_MS + 2000 if first else waited < GUESS_MS + 1000
