"""Keeps the family's cards. No recording is ever overwritten or removed, and no number is used twice."""

import wave
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.cards.card import LONGEST_STORY_S, MOST_CARDS, NUMBERS, Card
from game.content.cards.folder import (
    CARD_FILE,
    FOLDER,
    MOST_BYTES,
    card_folders,
    decode_card,
    numbered,
    read_card,
    seconds_in,
    wav_seconds,
)
from game.content.files import ContentError
from game.content.stories import Stories
from game.creations import files
from game.creations.deleted import deleted
from game.creations.kind import Added, Kind, Parts
from game.storage.formats import new_id

STORY_FILE = "story.wav"  # in a gift
STORY_FORMAT = (1, 2, 44_100)  # channels, bytes a sample, samples a second
MOST_STORY_BYTES = LONGEST_STORY_S * 2 * 44_100 + 1000


class CardFiles(Kind):
    """Whatever writes may raise OSError."""

    name = "card"
    most = MOST_CARDS

    def __init__(self, data_folder: Path, stories: Stories) -> None:
        super().__init__(data_folder / FOLDER)
        self.limits = {CARD_FILE: MOST_BYTES, STORY_FILE: MOST_STORY_BYTES}
        self._home, self._stories = data_folder, stories

    def made(self) -> list[Path]:
        return card_folders(self._home)

    def read(self, path: Path) -> Card:
        return read_card(path, self._stories.cards, self._stories.tracks)

    def path_of(self, card: Card) -> Path:
        return self.folder / str(card.number)

    def new(self) -> Card:
        """An empty folder holds its number against any gift that comes before it is saved."""
        for path in numbered(self.folder):
            self.let_go(path)
        card = Card(new_id(), self._free_number())
        with suppress(OSError):  # saving will say so
            self.path_of(card).mkdir(parents=True)
        return card

    def let_go(self, path: Path) -> None:
        """Of a number under which nothing was saved."""
        with suppress(OSError):
            path.rmdir()

    def save(self, card: Card) -> None:
        files.write(self.path_of(card) / CARD_FILE, _encoded(card))

    def keep_story(self, card: Card, wav: bytes) -> str:
        """Returns the name of its file."""
        name = _story_name(wav)
        files.write(self.path_of(card) / name, wav)
        return name

    def title(self, path: Path) -> str:
        try:
            return self.read(path).name
        except ContentError:
            return f"Card {path.name}"

    def holds_voice(self, path: Path) -> bool:
        try:
            return self.read(path).story is not None
        except ContentError:
            return False

    def take_back(self, deleted: Path) -> Path:
        wanted = int(deleted.name)
        self.let_go(self.folder / deleted.name)
        clashes = (self.folder / deleted.name).exists()  # only if somebody has put a folder there
        path = self.folder / str(self._free_number() if clashes else wanted)
        files.move(deleted, path)
        return path

    def pack(self, path: Path) -> Parts:
        """Of its recordings, only the one that it plays goes with it."""
        card = self.read(path)
        if not card.story:
            return {CARD_FILE: _encoded(card)}
        file = path / card.story.file
        try:
            return {CARD_FILE: _encoded(card), STORY_FILE: _samples_only(file.read_bytes())}
        except (OSError, ValueError) as error:
            raise ContentError(file, "the card's recording is missing or damaged: record it again") from error

    def add(self, parts: Parts, title: str) -> Added:
        """It keeps its identity and its number, unless another card here has them."""
        if CARD_FILE not in parts:
            raise ValueError("there is no card in it")
        card, wav = decode_card(parts[CARD_FILE], self._stories.cards, self._stories.tracks), b""
        if card.story:
            wav = _samples_only(parts.get(STORY_FILE, b""))
            if abs(wav_seconds(BytesIO(wav)) - card.story.seconds) > 0.1:
                raise ValueError("the card's recording is not as long as the card says")
            card = replace(card, story=replace(card.story, file=_story_name(wav)))
        for each in self._readable(self.made()):
            is_whole = not each.story or seconds_in(self.path_of(each) / each.story.file)
            if replace(each, id=card.id, number=card.number) == card and is_whole:
                return Added(self.path_of(each), is_new=False)
        self.check_room()
        if card.id in {each.id for each in self._readable([*self.made(), *self._deleted()])}:
            card = replace(card, id=new_id())
        card = replace(card, number=self._free_number(card.number))
        if wav:
            self.keep_story(card, wav)
        self.save(card)
        return Added(self.path_of(card), is_new=True)

    def _readable(self, paths: list[Path]) -> list[Card]:
        cards = []
        for path in paths:
            with suppress(ContentError):
                cards.append(self.read(path))
        return cards

    def _deleted(self) -> list[Path]:
        return [path for path in deleted(self._home, self.name) if path.name.isdecimal()]

    def _free_number(self, wanted: int = NUMBERS[0]) -> int:
        taken = {int(path.name) for path in (*numbered(self.folder), *self._deleted())}
        for number in (wanted, *NUMBERS):
            if number not in taken:
                return number
        raise ContentError(self.folder, "every track number has been used")


def _encoded(card: Card) -> bytes:
    return msgspec.json.format(msgspec.json.encode(card)) + b"\n"


def _story_name(wav: bytes) -> str:
    return f"story-{sha256(wav).hexdigest()[:16]}.wav"


def _samples_only(wav: bytes) -> bytes:
    """Written afresh, so that the mixer never opens a header that somebody else made."""
    seconds = wav_seconds(BytesIO(wav))
    if not seconds:
        raise ValueError("the card's recording is missing or damaged")
    if seconds > LONGEST_STORY_S:
        raise ValueError(f"a card's recording can last up to {LONGEST_STORY_S // 60} minutes")
    clean = BytesIO()
    with wave.open(BytesIO(wav)) as sound:
        if sound.getparams()[:3] != STORY_FORMAT:
            raise ValueError("the card's recording must be 16-bit mono at 44.1 kHz")
        with wave.open(clean, "wb") as copy:
            copy.setparams((*STORY_FORMAT, 0, "NONE", ""))
            copy.writeframes(sound.readframes(sound.getnframes()))
    return clean.getvalue()
