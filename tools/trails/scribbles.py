"""Draws a child's scribbles, and fiddles with the results as a child might."""

import math
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.content.board_objects import SCENERY, VIEW
from game.content.boards import load_board
from game.content.geometry import away, gap, length, walk
from game.content.stories import Stories
from game.content.trails import edits
from game.content.trails.complete import Hint, Playable, complete
from game.content.trails.draft import POST, RIVER, ROCK, TEMPLE, Draft, new_draft
from game.content.trails.file import map_bytes
from game.content.trails.pen import Pen, drawn
from game.rules.lost_city.board import Peril
from tools.trails.strokes import scribble, wander

FOLLOWS = 100  # how near to a stroke its trail must pass


@dataclass(frozen=True)
class Outcome:
    shape: str
    is_long: bool  # whether the line that was meant, without its wobbles, is as long as the screen is wide
    result: Playable | Hint
    followed: float  # the share of the stroke that the trail follows
    slowest_move_ms: float
    complete_ms: float


def draw(number: int, perils: tuple[Peril, ...]) -> Outcome:
    draft = new_draft()
    shape, meant, stroke = scribble(number, draft.spaces[0].at)
    pen, slowest = Pen(draft), 0.0
    for at in stroke:
        started = time.process_time()
        pen.move(at)
        slowest = max(slowest, time.process_time() - started)
    started = time.process_time()
    result = complete(pen.lift(), perils)
    spent = time.process_time() - started
    path = result.draft.path
    near = [gap(draft.inside(at), path) <= FOLLOWS for at in walk(meant, 40)]
    return Outcome(
        shape, length(meant) >= VIEW[0], result, sum(near) / len(near), 1000 * slowest, 1000 * spent
    )


def fiddle(draft: Draft, chance: Random, perils: tuple[Peril, ...]) -> Draft:
    """One edit of any kind."""
    anywhere = (chance.uniform(-50, draft.size[0] + 50), chance.uniform(-50, draft.size[1] + 50))
    space = chance.randrange(len(draft.spaces))
    action = chance.choice(
        ("stamp", "stamp", "stamp", "move", "move", "remove", "drag", "drag", "draw", "other")
    )
    if action in ("move", "remove") and draft.stamps:
        index = chance.randrange(len(draft.stamps))
        if action == "remove":
            return edits.remove_stamp(draft, index)
        return edits.move_stamp(draft, index, draft.stamps[index].at, anywhere)
    if action == "drag":
        to = away(draft.spaces[space].at, chance.uniform(0, math.tau), chance.uniform(0, 300))
        return edits.move_space(draft, space, to)
    if action == "draw":
        return drawn(draft, wander(draft.spaces[-1].at, chance)[:80])
    if action == "other":
        return (
            edits.cut(draft, space)
            if chance.random() < 0.5
            else edits.draw_river(draft, wander(anywhere, chance))
        )
    return edits.add_stamp(
        draft, chance.choice((*perils, POST, POST, POST, RIVER, ROCK, TEMPLE, *SCENERY[:3])), anywhere
    )


def check(result: Playable | Hint, file: Path, stories: Stories) -> None:
    """A hint points at the map, and a playable trail's file is the same trail, which the rules accept."""
    file.write_bytes(map_bytes(result.draft))
    if isinstance(result, Hint):
        assert result.draft.depth(result.at) >= 0, result
        return
    board = load_board(file, stories.perils)
    stories.setup(board)
    assert [(each.kind, each.peril) for each in board.trail] == [
        (each.kind, each.peril) for each in result.board.trail
    ]
