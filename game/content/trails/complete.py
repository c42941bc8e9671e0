"""Completes a draft into a board that can be played, or says where it cannot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from game.content.board_objects import Fault, Thing
from game.content.board_parts import build_board
from game.content.geometry import away, bearing, closest
from game.content.playing_time import minutes_for
from game.content.trails import extras, needs
from game.content.trails.draft import FEWEST_SPACES, RADIUS, RIVER, TEMPLE, Draft
from game.content.trails.edits import GRIP, cut
from game.content.trails.pen import drawn
from game.content.trails.site import VERGE, Site
from game.content.trails.spacing import STEP, mended
from game.rules.lost_city.board import Board, Peril, Point

Cause = Literal["no-path", "too-short", "tangled", "no-room", "needs-tiled"]


@dataclass(frozen=True)
class Playable:
    draft: Draft  # with all that was supplied, which then stays put
    board: Board

    @property
    def minutes(self) -> float:
        reds = sum(space.kind == "red" for space in self.board.trail)
        return minutes_for(len(self.board.trail), reds)


@dataclass(frozen=True)
class Hint:
    draft: Draft
    at: Point
    cause: Cause
    detail: str = ""  # for a grown-up


@dataclass(frozen=True)
class Furnishing:
    """How thickly a new stretch is furnished. A drawn trail leaves room for the child's own stamps."""

    peril_every: float = 10  # spaces
    reds: int = 0  # for each peril, or as suits the trail's length
    animals: int = 4


def complete(
    draft: Draft, perils: tuple[Peril, ...], furnishing: Furnishing | None = None
) -> Playable | Hint:
    site = Site(mended(_led_to_the_temple(draft)))
    needs.lay_rivers(site)
    draft = site.draft
    if len(draft.spaces) < FEWEST_SPACES:
        return Hint(draft, draft.spaces[-1].at, "too-short" if len(draft.spaces) > 1 else "no-path")
    try:
        _supply(site, perils, furnishing or Furnishing())
    except needs.TooShort:
        return Hint(draft, draft.spaces[-1].at, "too-short")
    except needs.NoRoom as error:
        return Hint(draft, error.at, "no-room")
    whole = replace(site.draft, furnished=len(site.spaces))
    if draft.origin and draft.origin.unknown:
        return Hint(whole, draft.spaces[0].at, "needs-tiled", draft.origin.unknown)
    try:
        return Playable(whole, build_board(whole.title, _things(whole), whole.size, perils))
    except Fault as fault:
        if fault.at is None:
            return Hint(draft, draft.spaces[0].at, "needs-tiled", str(fault))
        is_at_a_post = fault.at not in draft.path or site.spaces[draft.path.index(fault.at)].kind == "post"
        return Hint(draft, fault.at, "no-room" if is_at_a_post else "tangled", str(fault))


def _supply(site: Site, perils: Sequence[Peril], furnishing: Furnishing) -> None:
    """In order of who has first call on the room."""
    furnished = site.draft.furnished
    is_longer = furnished <= site.last
    chance = Random(str(site.path[:FEWEST_SPACES]))
    perils = chance.sample(perils, len(perils))
    needs.clear_mistakes(site)
    needs.settle(site, childs=True)
    needs.supply_temple(site)
    needs.supply_posts(site)
    needs.supply_raft(site)
    needs.supply_huts(site)
    needs.supply_reds(site)
    if not furnished:
        extras.add_river(site)
    needs.settle(site, childs=False)
    needs.supply_posts(site)  # again, as a hut may have had to move
    needs.supply_huts(site)
    needs.supply_raft(site)
    if is_longer:
        extras.add_posts(site)
    needs.supply_rock(site)
    if is_longer:
        reds = furnishing.reds or (3 if site.last >= needs.LONG_TRAIL else 2)
        extras.add_perils(site, furnished - 2, furnishing.peril_every, reds, perils)
    if not site.keep_enough_yellow():
        raise needs.TooShort
    extras.add_first_peril(site, perils)
    if not furnished:
        extras.add_scenery(site, chance, furnishing.animals)
    site.stamps[:] = [replace(stamp, footing="settled") for stamp in site.stamps]


def _led_to_the_temple(draft: Draft) -> Draft:
    """A Temple that is dropped on the path ends it there. Anywhere else, the path goes on to it."""
    temple = next((stamp for stamp in draft.stamps if stamp.kind == TEMPLE), None)
    if temple is None or temple.supplied or temple.footing != "dropped":
        return draft
    door = temple.width * RADIUS + VERGE
    index, end = closest(temple.at, draft.path), draft.spaces[-1].at
    if math.dist(temple.at, draft.spaces[index].at) <= GRIP and index >= FEWEST_SPACES - 1:
        draft = cut(draft, index)
    elif math.dist(temple.at, end) > door + STEP / 2:
        draft = drawn(draft, [end, away(temple.at, bearing(temple.at, end), door - STEP / 2)])
    is_reached = math.dist(temple.at, draft.spaces[-1].at) < door + 2 * STEP
    temple = replace(temple, footing="jostled") if is_reached else replace(temple, supplied=True)
    return replace(draft, stamps=tuple(temple if each.kind == TEMPLE else each for each in draft.stamps))


def _things(draft: Draft) -> list[Thing]:
    """What reading the draft's map would find, so that the same checks pass on both."""
    return [
        Thing("trail", "", "the Trail line", tuple(draft.path), 0),
        Thing("raft", "", "the Raft line", draft.raft, 0),
        *(Thing(each.kind, each.peril or "", f"a {each.kind} space", (each.at,), 0) for each in draft.spaces),
        *(
            Thing(
                each.kind, each.label, each.kind, each.line if each.kind == RIVER else (each.at,), each.width
            )
            for each in draft.stamps
        ),
    ]
