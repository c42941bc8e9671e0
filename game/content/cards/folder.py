"""Reads and checks the family's cards. Each has a folder, named by its track's number."""

import json
import os
import wave
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from game.content.cards.box import load_puppet_box
from game.content.cards.card import ADVENTURES, LONGEST_TITLE, MOST_CARDS, NUMBERS, Card
from game.content.files import ContentError
from game.content.staging.directions import YOU
from game.letters import first_letters, visible
from game.rules.lost_city.tracks import Cards, Challenge, Tracks

FOLDER, CARD_FILE = "cards", "card.json"
MOST_BYTES = 20_000  # of a card's file


def numbered(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[1-9][0-9][0-9][0-9]") if int(path.name) in NUMBERS)


def card_folders(data_folder: Path) -> list[Path]:
    """Those of damaged cards too."""
    return [path for path in numbered(data_folder / FOLDER) if os.path.lexists(path / CARD_FILE)]


def borrowable(printed: Cards) -> list[int]:
    """The tracks whose instructions can be obeyed on the trail."""
    return [card.track for pile in (*printed.perils.values(), printed.adventures) for card in pile]


def read_cards(data_folder: Path, printed: Cards, tracks: Tracks) -> tuple[list[Card], list[ContentError]]:
    """What loads, and why the rest does not. One bad card never keeps the others out."""
    cards: list[Card] = []
    faults: list[ContentError] = []
    for path in card_folders(data_folder):
        try:
            if len(cards) == MOST_CARDS:
                cause = f"there are more than {MOST_CARDS} cards: delete some in the workshop"
                raise ContentError(path / CARD_FILE, cause)
            cards.append(read_card(path, printed, tracks))
        except ContentError as fault:
            faults.append(fault)
    return cards, faults


def read_card(folder: Path, printed: Cards, tracks: Tracks) -> Card:
    """The folder gives the number, so that a copied one cannot clash."""
    path = folder / CARD_FILE
    try:
        with path.open("rb") as file:
            return replace(decode_card(file.read(MOST_BYTES + 1), printed, tracks), number=int(folder.name))
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from error
    except ValueError as error:
        raise ContentError(path, str(error)) from error


def decode_card(content: bytes, printed: Cards, tracks: Tracks) -> Card:
    """Raises ValueError, naming the cause."""
    if len(content) > MOST_BYTES:
        raise ValueError(f"a card's file can be up to {MOST_BYTES // 1000} kB")
    try:
        values = json.loads(content)  # which takes a BOM or UTF-16, as an editor may leave
    except (ValueError, RecursionError) as error:
        raise ValueError("the card's file is damaged, and cannot be understood") from error
    if isinstance(values, dict) and isinstance(version := values.get("version"), int) and version > 1:
        raise ValueError("the card is from a newer Jungle Expedition")
    try:
        card = msgspec.convert(values, Card)
    except ValueError as error:
        raise ValueError(f"the card's file is damaged ({error})") from error
    _check_stage(card)
    _check_rule(card, printed, tracks)
    _check_phrases(card)
    return replace(card, title=clean_title(card.title))


def clean_title(text: str) -> str:
    return first_letters(visible(" ".join(text.split())), LONGEST_TITLE).strip()


def wav_seconds(content: BinaryIO) -> float:
    """Nought unless it is a WAV file, and all there."""
    try:
        with wave.open(content) as sound:
            sound.setpos(sound.getnframes() - 1)
            whole = len(sound.readframes(1)) == sound.getsampwidth() * sound.getnchannels()
            return sound.getnframes() / sound.getframerate() if whole else 0.0
    except (OSError, EOFError, RuntimeError, ZeroDivisionError, wave.Error):
        return 0.0


def seconds_in(file: Path) -> float:
    try:
        with file.open("rb") as content:
            return wav_seconds(content)
    except OSError:
        return 0.0


def _check_stage(card: Card) -> None:
    box = load_puppet_box()
    if card.set not in box.sets:
        raise ValueError(f"there is no set called {card.set!r}")
    for placed in card.puppets:
        if placed.puppet not in (YOU, *box.talkers, *box.props):
            raise ValueError(f"there is no puppet called {placed.puppet!r}")
    if [each.puppet for each in card.puppets].count(YOU) != 1:
        raise ValueError("the explorer must be on the stage, once")
    if len({each.role for each in card.puppets}) != len(card.puppets):
        raise ValueError("two puppets have the same role")


def _check_rule(card: Card, printed: Cards, tracks: Tracks) -> None:
    if card.challenge not in borrowable(printed):
        raise ValueError(f"there is no challenge {card.challenge} for a card to borrow")
    if card.pile != ADVENTURES and card.pile not in printed.perils:
        raise ValueError(f"there is no pile called {card.pile!r}")
    if card.pile != ADVENTURES and not isinstance(tracks[card.challenge].instruction, Challenge):
        raise ValueError("a peril's card needs a challenge that can be passed or failed")


def _check_phrases(card: Card) -> None:
    if card.story:
        times = [time for phrase in card.story.phrases for time in (phrase.start, phrase.end)]
        if times != sorted(times) or times[-1] > card.story.seconds:
            raise ValueError("the story's phrases are out of order")
