"""Which of the family's temples a game is dealt, and which of those come first."""

from typing import NamedTuple

from game.content import own
from game.content.files import ContentError
from game.creations.files import changed_at
from game.rules.problems.blocks import Plan
from game.rules.problems.temple import Temple
from game.storage import stickers
from game.storage.family import Family
from game.storage.store import Store

MOST_FRESH = 3  # in one game: any others wait for the next


class Dealt(NamedTuple):
    plans: tuple[Plan, ...] = ()
    fresh: tuple[Plan, ...] = ()  # never dealt before, the newest first
    faults: tuple[ContentError, ...] = ()


def deal(store: Store) -> Dealt:
    if store.family.leaves_own_out:
        return Dealt()
    plans, faults = own.temple_files(store.folder)
    newest = dict.fromkeys(plans[path] for path in sorted(plans, key=changed_at, reverse=True))
    fresh = [plan for plan in newest if _name(plan) not in store.family.temples_dealt]
    return Dealt(tuple(plans.values()), tuple(fresh[:MOST_FRESH]), tuple(faults))


def note(family: Family, dealt: Dealt) -> None:
    """Once their game has begun. Temples that have gone are forgotten."""
    if dealt.fresh:
        known = family.temples_dealt & set(map(_name, dealt.plans))
        family.temples_dealt = known | set(map(_name, dealt.fresh))


def _name(plan: Plan) -> str:
    return stickers.of_card(Temple(1, plan)) or ""
