"""The Lost City's stories: the cards, what their tracks tell a player to do, and the recordings."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from game.content.files import ContentError, read_data
from game.content.speech import Recording, track_file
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

    @property
    def perils(self) -> tuple[Peril, ...]:
        return tuple(self.cards.perils)

    def sound_file(self, track: int) -> Path:
        return track_file(track, self.audio_folder)

    def staging(
        self, track: int, character: str = "tiger", weapon: str = "net", friends: Sequence[str] = ()
    ) -> Staging:
        return load_staging(track, self.audio_folder, self.rigs, character, weapon, friends)

    def setup(self, board: Board) -> Setup:
        return Setup(board, self.cards, self.tracks)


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
