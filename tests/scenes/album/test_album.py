"""Stickers are earned, stuck in and used, and the camp fills."""

import shutil

import pytest

from game.catalogue import GAMES, Choices, new_host
from game.content.temples import STARTER
from game.engine.input import Command
from game.rules.players import Player
from game.rules.problems.search import Search, TurnTile
from game.rules.problems.table import Solved
from game.rules.rescue.envelopes import Outcome
from game.rules.team.fireflies import Found
from game.rules.team.gem_river import MaskFilled
from game.scenes.album.album import Album
from game.scenes.album.contents import load_spreads
from game.scenes.album.sticking import Sticking
from game.scenes.collector import Collector
from game.scenes.menus.title import Title
from game.storage import stickers
from game.storage.family import Family, Records, Result
from game.storage.store import Store
from tests.shipped import STORIES
from tools.play.hands import Keyboard

MIA, ROBOT = Player("tiger", "Mia"), Player("frog", bot="hard")
EVERY = {sticker.name: sticker for spread in load_spreads(STORIES, None) for sticker in spread.stickers}


def words(pilot):
    pilot.picture()
    return [" ".join(each.fitted.lines) for each in pilot.stage.canvas.written]


def open_album(pilot, *owned):
    pilot.store.family.stickers |= set(owned)
    pilot.flow.home()
    pilot.click("fame")


def test_everything_has_a_sticker_of_its_own():
    kinds = [stickers.kind_of(name) for name in EVERY]
    counts = {kind: kinds.count(kind) for kind in kinds}
    assert counts == {
        "story": len(STORIES.recordings) - 1,
        "temple": 20,
        "mask": 12,
        "tile": 10,
        "chapter": 12,
    }


def test_a_temple_keeps_the_name_that_families_have_stored():
    assert EVERY["temple-75292f86"].title == "Altar"


def test_the_familys_own_temple_has_a_place(home):
    (home / "temples").mkdir(parents=True)
    shutil.copy(STARTER, home / "temples" / "ours.tmx")
    titles = [sticker.title for spread in load_spreads(STORIES, home) for sticker in spread.stickers]
    assert titles.count("Our own") == 1


def test_a_problem_earns_its_sticker_once_and_only_for_a_person():
    family = Family()
    collector = Collector(new_host("treasure", (MIA, ROBOT), 1, stories=STORIES), family)
    collector.see([Solved(Search(1, "boot"), 1), Solved(Search(1, "rope"), 0), Solved(Search(1, "rope"), 0)])
    assert (family.stickers, family.loose) == ({"tile-rope"}, ["tile-rope"])


@pytest.mark.parametrize(
    ("player", "stars", "earned"), [(MIA, 1, {"chapter-3"}), (MIA, 0, set()), (ROBOT, 3, set())]
)
def test_a_chapter_earns_its_sticker_when_people_win_it(player, stars, earned):
    family = Family()
    family.record(Result("one", "rescue", [player], [0], [], outcome=Outcome(3, stars, 0)))
    assert family.stickers == earned


def test_a_teams_masks_and_tiles_count_too():
    family = Family()
    collector = Collector(new_host("treasure", (MIA, ROBOT), 1, stories=STORIES), family)
    collector.see([Found(0, 3, "boot"), Found(1, 4, "rope"), MaskFilled(7)])
    assert family.stickers == {"tile-boot", "mask-7"}


def test_a_chapters_sticker_plays_its_opening_and_gives_nothing_else_away(pilot):
    open_album(pilot, "chapter-2", "story-83")
    pilot.click("rescue")
    pilot.click("chapter-2")
    assert pilot.stage.audio.track == 80
    pilot.click("next")
    assert pilot.stage.audio.track == 83


def test_the_stories_of_a_game_that_is_killed_are_kept(pilot, home):
    pilot.flow.start("lost-city", (MIA, ROBOT), Choices(), seed=1)
    pilot.wait_until(lambda: pilot.store.family.stickers)
    pilot.wait(1)
    pilot.store.writer.wait()
    assert Store(home).family.loose == ["story-1"]


@pytest.mark.parametrize("attended", [True, False])
def test_bots_alone_and_demos_earn_nothing(pilot, attended):
    players = (ROBOT, Player("llama", bot="hard") if attended else MIA)
    pilot.flow.play(new_host("lost-city", players, 1, stories=STORIES), attended)
    pilot.wait_until(lambda: pilot.stage.audio.track)
    pilot.wait(500)
    assert not pilot.store.family.stickers


def test_a_sticker_practises_its_card_and_practice_earns_more(pilot):
    open_album(pilot, "tile-boot")
    for name in ("tiles", "tile-boot", "pile"):
        pilot.click(name)
    practice, family = pilot.stage.scene, pilot.store.family
    assert practice.table.card.tile == "boot"
    for _ in range(30):
        if card := practice.table.card:
            practice.act(TurnTile(practice.table.tiles.index(card.tile)))
        if family.loose:
            break
        pilot.click("pile")
    (new,) = family.loose
    pilot.click("back")
    assert isinstance(pilot.stage.scene, Sticking)
    pilot.wait_for(new)
    pilot.wait(500)
    assert not family.loose and "2 of 10" in words(pilot)


def test_a_sticker_plays_its_story_and_a_silhouette_gives_a_hint(pilot):
    open_album(pilot, "story-6")
    pilot.click("story-5")
    assert isinstance(pilot.stage.scene, Album) and "still hiding" in pilot.stage.audio.caption.text
    assert EVERY["story-5"].title not in words(pilot)
    pilot.click("story-6")
    assert pilot.stage.audio.track == 6
    pilot.click("back")
    assert isinstance(pilot.stage.scene, Album) and pilot.stage.audio.track is None


@pytest.mark.parametrize(("press", "least_ms", "most_ms"), [(False, 4000, 12_000), (True, 0, 2000)])
def test_new_stickers_are_stuck_in_after_the_results(pilot, press, least_ms, most_ms):
    family = pilot.store.family
    for name in ("story-6", "mask-2", "temple-whose-file-has-gone", "tile-rope"):
        family.earn(name)
    pilot.flow.start("treasure", (ROBOT, Player("llama", bot="hard")), Choices(), seed=1)
    pilot.stage.scene.host.play_out()
    pilot.click("home")
    assert isinstance(pilot.stage.scene, Sticking) and "New stickers!" in words(pilot)
    began = pilot.stage.now
    if press:
        pilot.click((900, 500))
    pilot.wait_until(lambda: isinstance(pilot.stage.scene, Title))
    assert least_ms < pilot.stage.now - began < most_ms
    assert not family.loose and len(family.stickers) == 4


def test_the_keys_leaf_through_the_whole_album(pilot):
    open_album(pilot)
    keys, seen = Keyboard(pilot), set(pilot.targets())
    keys.press("more")
    while "more" in pilot.targets() and len(seen) < 500:
        assert pilot.stage.focus.name == "more" and not seen >= set(pilot.targets())
        seen |= set(pilot.targets())
        keys.command(Command.CONFIRM)
    assert seen >= set(EVERY) and "Finish a game, and your name goes up here!" in words(pilot)


def test_a_persons_page_has_their_awards_and_every_record(pilot):
    mia = pilot.store.family.add(MIA)
    mia.games, mia.awards = 31, {"temple": 6}
    mia.wins = {game: 2 + number for number, game in enumerate(GAMES)}
    mia.records = {"cub": Records(41, {"toss": 1900}), "unknown": Records(57, {"mask": 5000})}
    open_album(pilot)
    assert "Hall of fame" in words(pilot)
    pilot.click("people")
    pilot.click("person-0")
    wanted = {"Mia", "Games played: 31", "Master builder", "6", "2", "3", "4", "41", "57", "1.9 s", "5.0 s"}
    assert wanted <= set(words(pilot))


def test_no_award_is_left_off_a_full_page(pilot):
    deeds = {award.deed for entry in GAMES.values() for award in entry.game.awards}
    pilot.store.family.add(MIA).awards = dict.fromkeys(deeds, 1)
    open_album(pilot)
    pilot.click("people")
    pilot.click("person-0")
    assert set(pilot.targets()) >= {f"award-{deed}" for deed in deeds}


def test_the_rescues_stories_are_earned_as_they_are_told(pilot):
    pilot.flow.start("rescue", (MIA,), Choices(chapter=1), seed=1)
    pilot.wait_until(lambda: pilot.store.family.stickers)
    assert pilot.store.family.stickers == {"story-78"}


def test_the_camp_fills(pilot):
    def souvenirs():
        pilot.flow.home()
        pilot.wait(500)
        pilot.picture()
        return {thing.picture for thing in pilot.stage.scene.camp.souvenirs}

    family = pilot.store.family
    assert souvenirs() == set()
    family.stickers = {"mask-3", "tile-boot", "story-6"}
    assert souvenirs() == {"camp/mask-3", "camp/tile-boot", "camp/books-1"}
    family.stickers, family.chapters = set(EVERY), dict.fromkeys(range(1, 13), 1)
    family.add().games = 30
    assert len(souvenirs()) == 12 + 10 + 12 + 3
