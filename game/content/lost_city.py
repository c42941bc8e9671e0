"""Reads the Lost City's cards and the instructions of its tracks."""

from pathlib import Path

from msgspec import Struct

from game.content.files import LEVELS, ContentError, read_data
from game.rules.lost_city.board import Board
from game.rules.lost_city.setup import Setup, check_cards
from game.rules.lost_city.tracks import Cards, Track, Tracks

FOLDER = LEVELS / "lost-city"


class _TrackFile(Struct, forbid_unknown_fields=True):
    track: list[Track]


def load_tracks(folder: Path = FOLDER) -> Tracks:
    path = folder / "tracks.toml"
    tracks: Tracks = {}
    for track in read_data(path, _TrackFile).track:
        if track.number in tracks:
            raise ContentError(path, f"track {track.number} is there twice")
        tracks[track.number] = track
    return tracks


def load_cards(folder: Path = FOLDER) -> Cards:
    return read_data(folder / "cards.toml", Cards)


def load_setup(board: Board, folder: Path = FOLDER) -> Setup:
    cards, tracks = load_cards(folder), load_tracks(folder)
    try:
        check_cards(cards, tracks)
    except ValueError as error:
        raise ContentError(folder, str(error)) from error
    return Setup(board, cards, tracks)
