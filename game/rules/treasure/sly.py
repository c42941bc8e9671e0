"""A house rule: each guardian has three hourglasses, uses each once, and chooses in secret."""

from msgspec.structs import replace

from game.rules.core import chance, with_item, without
from game.rules.treasure.state import GLASSES, State


def with_sly_guardians(state: State) -> State:
    return replace(state, glasses=(tuple(GLASSES),) * len(state.won))


def may_choose(state: State) -> bool:
    return bool(state.glasses) and state.phase in ("hand-over", "hunting") and not state.expedition.gems


def choose_next(state: State) -> State:
    """One press is the shortest that is left, two the next, and so round."""
    left, secret = state.guardians_glasses, state.expedition.secret
    chosen = left[(left.index(secret) + 1) % len(left)] if secret else left[0]
    return replace(state, expedition=replace(state.expedition, secret=chosen))


def settled(state: State) -> State:
    """At the first gem, luck chooses for a guardian who has not."""
    if not state.glasses or state.expedition.secret:
        return state
    chosen = chance(state.seed, "glass", sum(state.expeditions)).choice(state.guardians_glasses)
    return replace(state, expedition=replace(state.expedition, secret=chosen))


def used_up(state: State) -> State:
    if not state.expedition.secret:
        return state
    left = without(state.guardians_glasses, state.expedition.secret)
    return replace(state, glasses=with_item(state.glasses, state.guardian, left))
