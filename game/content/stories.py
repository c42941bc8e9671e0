"""The Lost City's stories: the cards, what their tracks tell a player to do, and the recordings."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import Struct

from game.content.cards import dealing
from game.content.cards.acting import stage_card
from game.content.cards.card import Card, OwnCards
from game.content.cards.folder import CARD_FILE, FOLDER, read_cards
from game.content.files import ContentError, read_data
from game.content.speech import Recording, bed_file, track_file
from game.content.staging.rigs import Rigs
from game.content.staging.staging import Staging, load_staging
from game.paths import ART, DATA
from game.rules.lost_city.board import Board, Peril
from game.rules.lost_city.setup import Setup, check_cards
from game.rules.lost_city.tracks import Cards, Track, Tracks

PUPPETS = ART / "puppets"


@dataclass(frozen=True)
class Stories:
    cards: Cards
    tracks: Tracks
    recordings: dict[int, Recording]
    audio_folder: Path
    rigs: Rigs
    data_folder: Path | None = None
    own: dict[int, Card] = field(default_factory=dict)  # the family's cards that have been admitted

    @property
    def perils(self) -> tuple[Peril, ...]:
        return tuple(self.cards.perils)

    def sound_file(self, track: int) -> Path:
        """A home-made card's holds only its instruction."""
        return track_file(self.own[track].challenge if track in self.own else track, self.audio_folder)

    def story_file(self, track: int) -> Path:
        """With no recording, a home-made card has just the sounds of its set."""
        if track not in self.own:
            return self.sound_file(track)
        if story := self.own[track].story:
            return self._card_folder(track) / story.file
        return bed_file(self.recordings[track].bed)

    def staging(
        self, track: int, character: str = "tiger", weapon: str = "net", friends: Sequence[str] = ()
    ) -> Staging:
        if track in self.own:
            file, rule = self._card_folder(track) / CARD_FILE, self.tracks[track].instruction
            return stage_card(self.own[track], file, rule, self.rigs, character, weapon)
        return load_staging(track, self.audio_folder, self.rigs, character, weapon, friends)

    def setup(self, board: Board, own: Sequence[Card] = ()) -> Setup:
        tracks = {number: track for number, track in self.tracks.items() if number not in self.own}
        tracks |= {card.number: dealing.track_of(card, self.tracks) for card in own}
        return Setup(board, dealing.piles_with(own, self.cards, board), tracks)

    def for_family(self, data_folder: Path | None) -> "Stories":
        """A copy that can admit their cards. None is read until it is wanted."""
        tracks, recordings = dict(self.tracks), dict(self.recordings)
        return replace(
            self, tracks=tracks, recordings=recordings, data_folder=data_folder, own=dict(self.own)
        )

    def read_own(self) -> tuple[list[Card], list[ContentError]]:
        return read_cards(self.data_folder, self.cards, self.tracks) if self.data_folder else ([], [])

    def cards_to_deal(self, heard: Container[str], first: int | None) -> tuple[OwnCards, list[ContentError]]:
        """Those that have not come up yet are dealt first, the newest on top, and `first` on top of all."""
        cards, faults = self.read_own()
        new = [card.number for card in reversed(cards) if card.telling not in heard or card.number == first]
        return OwnCards(tuple(cards), tuple(sorted(new, key=lambda number: number != first))), faults

    def admit(self, card: Card) -> None:
        """From now on it plays like any other track."""
        self.own[card.number] = card
        self.tracks[card.number] = dealing.track_of(card, self.tracks)
        self.recordings[card.number] = dealing.recording_of(card, self.recordings[card.challenge])

    def admit_own(self) -> list[ContentError]:
        """All the family's cards as they now are, and no others."""
        cards, faults = self.read_own()
        while self.own:
            number, _ = self.own.popitem()
            del self.tracks[number], self.recordings[number]
        for card in cards:
            self.admit(card)
        return faults

    def admit_for(self, setup: Setup) -> None:
        """A game keeps the rules that it began with, whatever has become of its cards since."""
        if saved := [track for track in setup.tracks.values() if dealing.is_own(track.number)]:
            cards = {card.number: card for card in self.read_own()[0]}
            for track in saved:
                self.admit(dealing.as_dealt(track, cards.get(track.number), self.cards, self.tracks))

    def _card_folder(self, track: int) -> Path:
        return (self.data_folder or Path()) / FOLDER / str(track)


class _TrackFile(Struct, forbid_unknown_fields=True):
    track: list[Track]


def load_stories(root: Path = DATA) -> Stories:
    """From the `levels` and `audio` folders under the root."""
    folder = root / "levels" / "lost-city"
    cards, tracks = read_data(folder / "cards.toml", Cards), _load_tracks(folder / "tracks.toml")
    try:
        check_cards(cards, tracks)
    except ValueError as error:
        raise ContentError(folder, str(error)) from error
    recordings = read_data(root / "audio" / "tracks.json", list[Recording])
    return Stories(cards, tracks, {each.number: each for each in recordings}, root / "audio", Rigs(PUPPETS))


def _load_tracks(path: Path) -> Tracks:
    tracks: Tracks = {}
    for track in read_data(path, _TrackFile).track:
        if track.number in tracks:
            raise ContentError(path, f"track {track.number} is there twice")
        tracks[track.number] = track
    return tracks
