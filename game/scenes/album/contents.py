"""Every sticker that there is to find, and its place in the album."""

from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from game.content import own
from game.content.rescue import load_chapters
from game.content.stories import Stories
from game.content.temples import TEMPLES
from game.content.treasure import load_box
from game.rules.problems.mask import Mask
from game.rules.problems.search import Search
from game.rules.problems.table import Card
from game.rules.problems.temple import Temple
from game.storage import stickers

A_SPREAD = 12
MASKS = (
    "Jaguar",
    "Sun",
    "Owl",
    "Frog",
    "Bat",
    "Leaf",
    "Crocodile",
    "Monkey",
    "Moon",
    "Piranha",
    "Cobra",
    "Volcano",
)


class Sticker(NamedTuple):
    name: str
    title: str
    track: int = 0  # that it plays
    card: Card | None = None  # that it practises
    chapter: int = 0

    @property
    def is_poster(self) -> bool:
        return not self.card and not self.chapter


class Section(NamedTuple):
    name: str
    title: str
    icon: str
    hint: str  # the line that says where its stickers are found
    stickers: tuple[Sticker, ...]


class Spread(NamedTuple):
    """Two facing pages."""

    section: Section
    stickers: tuple[Sticker, ...]


def load_spreads(stories: Stories, folder: Path | None) -> list[Spread]:
    """The family's own temples, from their folder, have places too."""
    return [
        Spread(section, section.stickers[first : first + A_SPREAD])
        for section in _sections(stories, folder)
        for first in range(0, len(section.stickers), A_SPREAD)
    ]


def _sections(stories: Stories, folder: Path | None) -> list[Section]:
    printed: list[Sticker] = []
    rescue: list[Sticker] = []
    for number, recording in stories.recordings.items():
        if recording.kind not in ("music", "family"):
            section = rescue if recording.kind == "rescue" else printed
            section.append(Sticker(stickers.story(number), recording.title, number))
    chapters = [
        Sticker(stickers.chapter(n), f"Chapter {n}", each.opening, chapter=n)
        for n, each in load_chapters().items()
    ]
    problems = list(_problems(folder))

    def of(kind: type[Card]) -> tuple[Sticker, ...]:
        return tuple(sticker for sticker in problems if isinstance(sticker.card, kind))

    return [
        Section("stories", "Stories", "camp/books-4", "album-find-story", tuple(printed)),
        Section("temples", "Temples", "camp/temple-5", "album-find-temple", of(Temple)),
        Section("masks", "Masks", "camp/mask-1", "album-find-mask", of(Mask)),
        Section("tiles", "Tiles", "tiles/parrot", "album-find-tile", of(Search)),
        Section("rescue", "Rescue", "camp/chapter-1", "album-find-rescue", (*chapters, *rescue)),
    ]


def _problems(folder: Path | None) -> Iterator[Sticker]:
    shipped = (path.stem.replace("-", " ").capitalize() for path in sorted(TEMPLES.glob("*.tmx")))
    temples, seen = chain(shipped, repeat("Our own")), set()
    for card in load_box(own.temples(folder)[0]).cards:
        match card:
            case Temple():
                title = next(temples)
            case Mask(face=face):
                title = MASKS[face - 1]
            case Search(tile=tile):
                title = tile.capitalize()
            case _:
                continue
        if (name := stickers.of_card(card)) and name not in seen:
            seen.add(name)
            yield Sticker(name, title, card=card)
