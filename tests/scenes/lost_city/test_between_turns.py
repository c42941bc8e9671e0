"""Whose turn is called, what Continue brings back, and ending a race early."""

import pytest

from game.catalogue import new_host
from game.rules.lost_city import phases as p
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.menus.results import Results
from tools.play.arranged import arrange
from tools.play.hands import Pointer
from tools.play.lost_city import move

TWO = (Player("tiger"), Player("frog"))
BOTS = (Player("frog", bot="medium"), Player("llama", bot="medium"))


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


@pytest.mark.parametrize("attended", [True, False])
def test_a_turn_is_never_called_after_it_is_over(pilot, attended):
    pilot.store.settings.speed_percent, pilot.frame_ms = 300, 100
    players = (Player("tiger", bot=None if attended else "easy"), *BOTS)
    pilot.flow.play(new_host("lost-city", players, 1), attended)
    scene, called = pilot.stage.scene, []
    for _ in range(250):
        if "skip" in pilot.targets() or scene.race_view.prompt():
            move(Pointer(pilot), scene)
        pilot.wait(100)
        words = caption.text if (caption := pilot.stage.audio.caption) else ""
        if any(call in words for call in ("Your turn", "off you go", "Now it's")):
            called.append((words, scene.players[scene.mover].title))
    assert called and [(words, title) for words, title in called if title not in words] == []


@pytest.mark.parametrize("face", [1, 2])
def test_continue_shows_the_die_as_it_was_left(pilot, face):
    scene = arrange(pilot, TWO, [Explorer(75)], face=face)
    pilot.click("Roll")
    pilot.wait_until(lambda: scene.race_view.question)
    for name in ("pause", "leave", "continue-lost-city"):
        pilot.click(name)
    assert pilot.stage.scene is not scene and pilot.stage.scene.display.die.face == face


@pytest.mark.parametrize("game", ["lost-city", "grand"])
@pytest.mark.parametrize(("spaces", "winners"), [((9, 30), (1,)), ((9, 9), (0, 1))])
def test_a_race_can_be_ended_early_after_asking(pilot, game, spaces, winners):
    scene = arrange(pilot, TWO, [Explorer(space) for space in spaces], game=game, turns=3)
    for name in ("pause", "game-entry", "no"):
        pilot.click(name)
    assert pilot.stage.scene is scene and not scene.host.over
    for name in ("pause", "game-entry", "yes"):
        pilot.click(name)
    results = pilot.stage.scene
    assert isinstance(results, Results) and (results.winners, results.counted) == (winners, list(spaces))
    scene.host.game.check(scene.host.state)
    people = pilot.store.family.people
    assert [person.all_wins for person in people] == [int(seat in winners) for seat in range(2)]
    assert [person.most_gold for person in people] == [3, 3] and not pilot.flow.unfinished()


def test_a_race_can_be_ended_in_the_middle_of_a_story(pilot):
    arrange(pilot, TWO, [Explorer(11, 0)], card=6, turns=3)
    pilot.click("DrawCard")
    pilot.wait_until(lambda: pilot.stage.audio.track)
    assert isinstance(pilot.stage.scene.race.table.phase, p.Facing)
    for name in ("pause", "game-entry", "yes"):
        pilot.click(name)
    assert isinstance(pilot.stage.scene, Results) and not pilot.stage.audio.track


def test_a_race_cannot_be_ended_before_everybody_has_had_a_turn(pilot):
    assert arrange(pilot, TWO, [Explorer(4)], turns=2).pause_buttons() == []


def test_a_new_player_is_called_by_name_before_their_lesson(pilot):
    scene, said = arrange(pilot, TWO, [Explorer(75)], face=1), []
    pilot.click("Roll")
    pilot.store.settings.lessons = True
    pilot.stage.audio.say("city-end-now", at_once=True)  # any long line
    for _ in range(150):
        pilot.wait(100)
        if (caption := pilot.stage.audio.caption) and caption.text not in said:
            said.append(caption.text)
    assert scene.guide.teaching and "Frog" in said[-2] and "green button" in said[-1]


def test_what_befalls_a_bot_is_not_said_to_the_next_player(pilot):
    scene = arrange(pilot, (BOTS[0], Player("tiger")), [Explorer(11, 0)], card=6, yes=False)
    pilot.wait_until(lambda: scene.mover == 1)
    said = set()
    for _ in range(30):
        said |= {caption.text} if (caption := pilot.stage.audio.caption) else set()
        pilot.wait(100)
    assert scene.race.table.explorers[0].misses_turn
    assert any("Tiger" in words for words in said) and not any("miss" in words for words in said)


def test_the_results_let_the_narrator_finish_every_award(pilot, monkeypatch):
    arrange(pilot, TWO, [Explorer(9)], turns=3)
    for name in ("pause", "game-entry", "yes"):
        pilot.click(name)
    pilot.store.settings.speed_percent = 300
    audio, say, cut_short = pilot.stage.audio, pilot.stage.audio.say, []

    def listen(*lines, at_once):
        cut_short.append(audio.speaking)
        say(*lines, at_once=at_once)

    monkeypatch.setattr(audio, "say", listen)
    pilot.wait(15_000)
    assert cut_short == [False, False]
