"""The data folder of a family that has played for weeks, with one of every kind of file in it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.content import own
from game.content.cards.card import EXPLORER, Card, Phrase, Placed, Story
from game.content.stories import Stories, load_stories
from game.content.temple_maps import TempleMap
from game.content.temples import TEMPLES
from game.content.trails.file import map_bytes
from game.content.trails.surprise import surprise
from game.creations import files, gift
from game.creations.cards import CardFiles
from game.creations.deleted import delete
from game.creations.maps import Temples, Trails
from game.engine import placement
from game.narration.takes import Take, TakeStore
from game.rules.core import with_item
from game.rules.players import Player
from game.scenes.album.contents import load_spreads
from game.storage.family import Records, Result
from game.storage.store import Store
from tools.play.cards import write_chatter

TOLD_TRACK = 3
PEOPLE = (Player("tiger", "Zoë", "scout", hat="pirate", person="a"), Player("frog", level="cub", person="b"))

shipped_stories = cache(load_stories)


def furnish(folder: Path) -> None:
    for name, content in home_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def files_in(folder: Path) -> dict[str, bytes]:
    """By path from the folder, without the locks."""
    found = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@cache
def home_files() -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        folder, stories = Path(scratch, "home"), shipped_stories()
        voice = write_chatter(Path(scratch, "voice.wav"), (0.5, 0.5), pause_s=0.5).read_bytes()
        _keep_records(folder, stories)
        placement.remember(folder / "window.json", placement.Placement(40, 60, 800, 450))
        TakeStore(folder, stories, print).add(TOLD_TRACK, Take(voice, voice))
        _make_maps(folder, stories)
        cards = CardFiles(folder, stories)
        _make_cards(cards, voice)
        for kind in (Trails(folder, stories.perils), Temples(folder), cards):
            first = min(kind.made())
            gift.give(kind, first, gift.gifts_folder(folder))
            delete(folder, kind, first)  # so that the gift is new to them
        return files_in(folder)


def _keep_records(folder: Path, stories: Stories) -> None:
    store = Store(folder)
    family = store.family
    family.record(Result("0", "treasure", PEOPLE, [0], [41, 12]))
    family.lineup, family.chapters = PEOPLE, {1: 3, 2: 1, 3: 2}
    family.people[0].records["scout"] = Records(41, {"toss": 1900})
    every = [each.name for spread in load_spreads(stories, None) for each in spread.stickers]
    family.stickers = set(every[::2])
    store.settings.music = 3
    store.close()


def _make_maps(folder: Path, stories: Stories) -> None:
    drawn = map_bytes(surprise(10, 1, stories.perils).draft)
    own.start_map(folder, "board", "A gift", drawn)
    own.start_map(folder, "board", "Drawn", drawn + b"\n")
    own.start_map(folder, "board", "From Tiled")
    for name, temple in zip(("A gift", "Built", "Half"), sorted(TEMPLES.glob("*.tmx")), strict=False):
        path = own.start_map(folder, "temple", name, temple.read_bytes())
    half = TempleMap(path)
    files.write(path, half.content(with_item(half.site, 0, None)))


def _make_cards(cards: CardFiles, voice: bytes) -> None:
    puppets = (EXPLORER, Placed(1, "hippo", 500, 400, faces_left=True), Placed(2, "parrot", 300, 200, 0))
    phrases = (Phrase(0.0, 0.5, 1), Phrase(1.0, 1.5))
    for number, title in ((1001, "A gift"), (1002, "Hippo Tea")):
        card = Card(f"{number:016}", number, title, "far-river", puppets, challenge=52, pile="death-river")
        cards.save(replace(card, story=Story(cards.keep_story(card, voice), 2.0, phrases)))
    cards.save(Card(f"{1003:016}", 1003))
