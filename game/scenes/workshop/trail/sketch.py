"""A draft as the screen shows it, whether or not it can be played."""

from game.content.board_objects import SCENERY
from game.content.trails.draft import RIVER, Draft, Stamp
from game.rules.lost_city.board import Board, Landmark, Space


def sketch(draft: Draft) -> Board:
    kinds = {spot.kind for spot in draft.spaces}
    return Board(
        title="",
        size=draft.size,
        trail=tuple(Space(spot.kind, spot.at) for spot in draft.spaces),
        landmarks=tuple(landmark_of(stamp) for stamp in draft.stamps if stamp.kind != RIVER),
        rivers=tuple(stamp.line for stamp in draft.stamps if stamp.line),
        raft_route=tuple(draft.raft) if {"post", "jetty"} <= kinds else (),
    )


def landmark_of(stamp: Stamp) -> Landmark:
    """The label is never shown here, but the painter clears the jungle round a picture that has one."""
    return Landmark(stamp.kind, stamp.at, stamp.width, "" if stamp.kind in SCENERY else stamp.kind)
