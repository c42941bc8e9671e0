"""Reads the Lost City's cards and the instructions of its tracks."""

from pathlib import Path

from msgspec import Struct

from game.content.files import LEVELS, read_data
from game.rules.lost_city.tracks import Cards, Track, Tracks

TRACKS = LEVELS / "lost-city" / "tracks.toml"
CARDS = LEVELS / "lost-city" / "cards.toml"


class _TrackFile(Struct, forbid_unknown_fields=True):
    track: list[Track]


def load_tracks(path: Path = TRACKS) -> Tracks:
    return {track.number: track for track in read_data(path, _TrackFile).track}


def load_cards(path: Path = CARDS) -> Cards:
    return read_data(path, Cards)
