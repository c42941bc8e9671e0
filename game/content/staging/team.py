"""The subject `team`: the explorer and up to three friends, who stand in a row and follow a moment later."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.content.staging.directions import YOU, Direction, Pair
from game.content.staging.script import Timed

TEAM = "team"
USUAL_ROW = -68.0, -8.0
LAG_S = 0.07
FRIEND_SIZE = 0.82
LAYERS_APART = 0.25


def friend(number: int) -> str:
    return f"friend-{number}"


def share_out(directions: Iterable[Timed], friends: int) -> Iterator[Timed]:
    """Each direction to the team becomes one for each explorer. A `row` holds until the next."""
    row = USUAL_ROW
    for timed in directions:
        if timed.direction.who != TEAM:
            yield timed
            continue
        row = timed.direction.row or row
        own = replace(timed.direction, who=YOU, row=None)
        yield timed._replace(direction=own)
        for number in range(1, friends + 1):
            lag = 0 if own.at or own.on else LAG_S * number  # nobody is missing after a cut
            yield Timed(timed.at + lag, _for_friend(own, number, row), timed.text)


def _for_friend(own: Direction, number: int, row: Pair) -> Direction:
    changes: dict[str, object] = {
        key: place._replace(x=place.x + row[0] * number, y=place.y + row[1] * number)
        for key in ("at", "to", "walk", "on")
        if (place := getattr(own, key))
    }
    if own.size and not own.part:
        changes["size"] = own.size[0] * FRIEND_SIZE, own.size[1] * FRIEND_SIZE
    if own.layer is not None:
        changes["layer"] = own.layer - LAYERS_APART * number
    return replace(own, who=friend(number), **changes)
