"""Home-made cards in a game, and in the CD player."""

import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.content.cards.card import OwnCards
from game.rules.lost_city.phases import Drawing
from game.rules.players import Player
from game.scenes.menus.message import Message
from tests.cards import CAST, card_files, keep_card
from tests.scenes.cd_player.family import dial, heard
from tests.shipped import STORIES
from tools.play import lost_city
from tools.play.hands import Pointer
from tools.play.pilot import Pilot

PEOPLE = (Player("tiger"), Player("frog"))
WITH_A_BOT = (Player("tiger", bot="medium"), Player("frog"))
ORACLE = 52
SEED = 1  # the first roll lands on a token


def play_until_it_is_turned(pilot):
    scene = pilot.stage.scene
    for _ in range(400):
        if scene.display.card.face and scene.display.card.face.track != 1:
            return scene.display.card.face
        if len(scene.race.table.played) == 1:
            lost_city.move(Pointer(pilot), scene)
        pilot.wait(100)
    raise AssertionError("no card was turned")


def listen(pilot):
    pilot.wait_until(lambda: pilot.stage.audio.track)
    return [text for text, _ in heard(pilot)]


@pytest.mark.parametrize("game", ["lost-city", "grand"])
def test_a_new_card_comes_up_first_and_is_told_whole_even_for_a_bot(pilot, home, game):
    keep_card(home, title="Tea", challenge=ORACLE, pile="ghost-ruins")
    pilot.flow.start(game, WITH_A_BOT, Choices(), seed=SEED)
    assert play_until_it_is_turned(pilot).track == 1001 and pilot.stage.scene.display.listener == 0
    story, *instruction = listen(pilot)
    assert "Tea" in story and " ".join(instruction) == STORIES.recordings[ORACLE].instruction
    assert "story-1001" not in pilot.store.family.stickers
    assert not pilot.stage.stories.cards_to_deal(pilot.store.family.heard, None)[0].new


@pytest.mark.parametrize("fate", ["changed", "gone", "damaged"])
def test_a_saved_game_keeps_the_challenge_whatever_becomes_of_the_card(home, fate):
    card = keep_card(home, title="Tea", challenge=ORACLE)
    with closing(Pilot(folder=home)) as pilot:
        pilot.flow.start("lost-city", PEOPLE, Choices(), seed=SEED)
        play_until_it_is_turned(pilot)
    if fate == "changed":
        card_files(home).save(replace(card, challenge=40, set="north-pole"))
    elif fate == "gone":
        shutil.rmtree(home / "cards")
    else:
        (home / "cards" / "1001" / "card.json").write_bytes(b"{")
    with closing(Pilot(folder=home)) as pilot:
        pilot.flow.resume("lost-city")
        assert " ".join(listen(pilot)[1:]) == STORIES.recordings[ORACLE].instruction
        pilot.picture()
        pilot.click("Ask")
        pilot.wait_until(lambda: pilot.stage.scene.race.table.questions)


def test_a_damaged_card_or_recording_is_named_and_the_game_goes_on(pilot, home):
    keep_card(home)
    (home / "cards" / "1001" / "card.json").write_bytes(b"")
    (home / "cards" / "1002" / keep_card(home, title="Tea").story.file).write_bytes(b"RIFF")
    pilot.flow.start("lost-city", PEOPLE, Choices(), seed=SEED)
    pilot.wait_for("okay")
    assert isinstance(pilot.stage.scene, Message) and "Card 1001 is left out" in pilot.stage.scene.words
    pilot.click("okay")
    assert play_until_it_is_turned(pilot).track == 1002
    pilot.wait_for("okay")
    assert "“Tea” is missing or damaged" in pilot.stage.scene.words
    pilot.click("okay")
    assert len(listen(pilot)) > 1


@pytest.mark.parametrize("puppets", [CAST, CAST[:1]])
def test_once_it_has_come_up_a_perils_card_sets_an_ordeal_in_the_grand_expedition(pilot, home, puppets):
    own = OwnCards((keep_card(home, pile="death-river", puppets=puppets),))
    host = new_host("grand", PEOPLE, SEED, Choices(cards=own))
    race, order = host.state.race, {"death-river": (len(STORIES.cards.perils["death-river"]),)}
    table = replace(race.table, phase=Drawing("death-river"), piles={**race.table.piles, **order}, rolls=1)
    host.state = replace(host.state, race=replace(race, table=table))
    pilot.flow.play(host)
    pilot.click("DrawCard")
    assert len(listen(pilot)) == 1
    pilot.wait_until(lambda: pilot.stage.scene.ordeal_view)
    pilot.picture()
    assert host.state.ordeal.track == 1001


def test_the_lobbys_switch_leaves_them_out(pilot, home):
    keep_card(home)
    pilot.store.family.leaves_own_out = True
    pilot.flow.start("lost-city", PEOPLE, Choices(), seed=SEED)
    assert pilot.stage.scene.race.setup.tracks == STORIES.tracks


def test_the_cd_player_plays_it_by_its_number(pilot, home):
    keep_card(home, title="Tea", challenge=40)
    pilot.flow.home()
    pilot.click("cd-player")
    dial(pilot, "1001")
    assert heard(pilot) == [("“Tea”, told in our own words.", False), ("Take two coins.", True)]
    pilot.click("tracks")
    pilot.picture()
    assert pilot.targets()["track-1001"].default


@pytest.mark.parametrize(("pile", "heading"), [("adventures", "Adventure"), ("death-river", "Death River")])
def test_play_it_turns_the_card_for_a_person_with_no_other_press(pilot, home, pile, heading):
    keep_card(home, challenge=ORACLE, pile=pile)
    person = pilot.store.family.add()
    person.chose_level = True
    pilot.store.family.lineup = (Player("llama", bot="easy"), person.player)
    pilot.flow.home()
    pilot.flow.play_now("lost-city", first_card=1001)
    for _ in range(2):  # and again when the game is continued
        display = pilot.stage.scene.display
        pilot.wait_until(lambda display=display: display.card.face, 2000)
        assert (display.card.face.track, display.card.face.heading, display.listener) == (1001, heading, 1)
        pilot.flow.home()
        pilot.flow.resume("lost-city")
    scene = pilot.stage.scene
    for _ in range(300):
        if scene.race.table.turns > 2:
            break
        lost_city.move(Pointer(pilot), scene)
        pilot.wait(500)
    assert scene.race.table.turns > 2


def test_a_new_card_is_headed_by_the_pile_that_it_was_drawn_from_and_is_still_new_if_skipped(pilot, home):
    keep_card(home, challenge=ORACLE)
    cards, _ = pilot.stage.stories.cards_to_deal((), None)
    host = new_host("lost-city", PEOPLE, SEED, Choices(cards=cards))
    host.state = replace(host.state, table=replace(host.state.table, phase=Drawing("death-river"), rolls=1))
    pilot.flow.play(host)
    pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait_for("Ask")
    assert pilot.stage.scene.display.card.face.heading == "Death River"
    assert pilot.stage.stories.cards_to_deal(pilot.store.family.heard, None)[0].new == (1001,)
