"""What is spoken: the built tracks' manifest and the voice lines."""

import zlib
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.content.files import ContentError, read_data
from game.paths import AUDIO, LEVELS
from game.rules.lost_city.tracks import Cards, StoryCard
from game.rules.players import CHARACTERS

TrackKind = Literal["intro", "music", "peril", "adventure", "finale", "rescue", "family"]

MANIFEST = AUDIO / "tracks.json"
MUSIC_TRACK = 2


class Caption(Struct, frozen=True, forbid_unknown_fields=True):
    start: float
    end: float
    speaker: str  # as shown: "Narrator"
    text: str

    def moved(self, seconds: float) -> "Caption":
        return Caption(self.start + seconds, self.end + seconds, self.speaker, self.text)


class Recording(Struct, frozen=True, forbid_unknown_fields=True):
    """One built track. Times are in seconds."""

    number: int
    title: str
    kind: TrackKind
    seconds: float
    bed: str = ""
    instruction: str = ""
    instruction_at: float = 0.0
    captions: tuple[Caption, ...] = ()
    shift: float = 0.0  # how much later all this is than in its sound file, which a home-made card borrows

    @property
    def transcript(self) -> str:
        return " ".join(caption.text for caption in self.captions)


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    speaker: str = "Narrator"


@cache
def track_file(number: int, audio_folder: Path = AUDIO) -> Path:
    return audio_folder / "tracks" / f"{number:02}.ogg"


def bed_file(name: str) -> Path:
    return AUDIO / "beds" / f"{name}.ogg"


@cache
def load_lines() -> dict[str, Line]:
    """Every line by key. One that names {character} is there once for each, as `key.tiger`."""
    lines = _card_lines(read_data(LEVELS / "lost-city" / "cards.toml", Cards))
    keys: set[str] = set()
    for path in sorted((AUDIO / "lines").glob("*.toml")):
        for key, entry in read_data(path, dict[str, str | Line]).items():
            if key in keys:
                raise ContentError(path, f"the line {key} is also in another file")
            keys.add(key)
            line = Line(entry) if isinstance(entry, str) else entry
            if "{character}" not in line.text:
                lines[key] = line
                continue
            for character in CHARACTERS:
                text = line.text.replace("{character}", character.title())
                lines[f"{key}.{character}"] = Line(text, line.speaker)
    return lines


def card_line(card: StoryCard) -> str:
    """The key of a card's own words. It changes with them, so the two cannot drift apart."""
    return f"card-{card.track:02}-{zlib.crc32(card.text.encode()):08x}"


def _card_lines(cards: Cards) -> dict[str, Line]:
    piles = (*cards.perils.values(), cards.adventures, cards.oracle.values())
    return {card_line(card): Line(card.text) for pile in piles for card in pile}


def line_file(key: str) -> Path:
    return AUDIO / "voice" / f"{key}.ogg"


@cache
def load_line_lengths() -> dict[str, float]:
    """Seconds by key, as the build measured them."""
    return read_data(AUDIO / "voice.json", dict[str, float])
