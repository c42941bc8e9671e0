"""The sets, puppets and props that cards are made from, and how they stand on the stage."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.content.cards.card import GONE, SIZES, Card, Phrase, Placed
from game.content.files import read_data
from game.content.staging.directions import YOU
from game.content.staging.rigs import WHOLE, Piece, Rig, Rigs
from game.paths import LEVELS

# The most room that each takes at its middle size, in stage units.
TALKER_ROOM, PROP_ROOM, EXPLORER_ROOM = (280, 225), (150, 130), (200, 210)
MOST_ENLARGED = 1.4
MIMED = tuple(Phrase(0.5 + 2.8 * n, 2.9 + 2.8 * n) for n in range(4))  # with no recording
MIMED_S, GONE_S = 12.0, 1.0


class PuppetBox(Struct, frozen=True, forbid_unknown_fields=True):
    talkers: tuple[str, ...]
    props: tuple[str, ...]
    sets: dict[str, str]  # the bed of each


class Extent(NamedTuple):
    left: float
    top: float
    w: float
    h: float


class Stance(NamedTuple):
    """How a rig is put on the stage."""

    puppet: str
    x: float  # of its pivot
    y: float
    scale: float
    mirrored: bool
    covers: Extent


@cache
def load_puppet_box() -> PuppetBox:
    return read_data(LEVELS / "lost-city" / "puppet-box.toml", PuppetBox)


def plain_pieces(rig: Rig) -> list[Piece]:
    """Those that show before any direction."""
    return [
        piece
        for piece in rig.pieces
        if all(rig.parts[part].looks[0] in looks for part, looks in piece.needs)
        and not _is_hidden(rig, piece.part)
    ]


def extent(rig: Rig) -> Extent:
    boxes = [piece.box for piece in plain_pieces(rig)]
    left, top = min(x for x, _, _, _ in boxes), min(y for _, y, _, _ in boxes)
    return Extent(
        left, top, max(x + w for x, _, w, _ in boxes) - left, max(y + h for _, y, _, h in boxes) - top
    )


def stance(placed: Placed, rigs: Rigs, character: str) -> Stance:
    puppet = f"explorer-{character}" if placed.puppet == YOU else placed.puppet
    drawn, (room_w, room_h) = extent(rigs[puppet]), _room(placed)
    scale = round(min(MOST_ENLARGED, room_w / drawn.w, room_h / drawn.h) * SIZES[placed.size], 2)
    mirrored = placed.faces_left != rigs[puppet].faces_left
    middle = (drawn.left + drawn.w / 2) * scale
    x, y = placed.x + (middle if mirrored else -middle), placed.y - (drawn.top + drawn.h) * scale
    w, h = drawn.w * scale, drawn.h * scale
    return Stance(puppet, x, y, scale, mirrored, Extent(placed.x - w / 2, placed.y - h, w, h))


def talkers(card: Card) -> list[Placed]:
    """In the order in which they came, and the explorer last."""
    speaking = [each for each in card.puppets if each.puppet not in load_puppet_box().props]
    return sorted(speaking, key=lambda each: (each.puppet == YOU, each.role))


def taking_turns(card: Card) -> list[Placed]:
    """The explorer listens, if there is anyone else to speak."""
    return talkers(card)[:-1] or talkers(card)


def turns(card: Card) -> list[tuple[Phrase, Placed]]:
    """Who says each phrase. Where the child has not chosen, the puppets take turns."""
    if card.id == GONE:
        return []
    chosen, in_turn = {each.role: each for each in talkers(card)}, taking_turns(card)
    return [
        (phrase, chosen[phrase.speaker] if phrase.speaker in chosen else in_turn[n % len(in_turn)])
        for n, phrase in enumerate(card.story.phrases if card.story else MIMED)
    ]


def story_seconds(card: Card) -> float:
    if card.story:
        return card.story.seconds
    return GONE_S if card.id == GONE else MIMED_S


def _room(placed: Placed) -> tuple[int, int]:
    if placed.puppet == YOU:
        return EXPLORER_ROOM
    return PROP_ROOM if placed.puppet in load_puppet_box().props else TALKER_ROOM


def _is_hidden(rig: Rig, part: str) -> bool:
    return rig.parts[part].hidden or (part != WHOLE and _is_hidden(rig, rig.parts[part].parent))
