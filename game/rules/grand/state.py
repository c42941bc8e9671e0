"""The state of a Grand Expedition: a game of Lost City, and a table for its ordeals."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules import lost_city
from game.rules.core import chance, shuffled
from game.rules.lost_city.phases import InOrdeal
from game.rules.lost_city.setup import require
from game.rules.lost_city.state import Count
from game.rules.players import Level
from game.rules.problems.hourglass import Hourglass
from game.rules.problems.mask import Mask
from game.rules.problems.pieces import TILES
from game.rules.problems.play import deadline
from game.rules.problems.table import Card, Contents, Table, check_table, kind_of, lay_table
from game.rules.problems.temple import Temple

Share = Annotated[float, Meta(gt=0, le=1)]
OrdealPhase = Literal["ready", "running", "out-of-sand"]


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """levels/grand.toml explains each."""

    more_problems_at: tuple[Share, Share]
    bought_sand: Share
    hard_path: Share
    mercy: Share
    sand: dict[str, Share]  # by kind of problem


class Ordeal(Struct, frozen=True, forbid_unknown_fields=True):
    track: int
    cards: tuple[Card, ...]  # still to turn, top first
    sand_ms: Count  # a full glass
    set_at: Count
    solved: Count = 0
    phase: OrdealPhase = "ready"
    glass: Hourglass = Hourglass()
    bought_sand: bool = False


class State(Struct, frozen=True, forbid_unknown_fields=True):
    race: lost_city.State
    box: Contents
    terms: Terms
    table: Table
    failures: tuple[Count, ...]  # running, by seat
    ordeal: Ordeal | None = None
    ordeal_ms: Count = 0  # spent on all ordeals so far
    fresh: tuple[Card, ...] = ()  # the family's newest temples, each of which opens an ordeal until all have


def new_game(
    setup: lost_city.Setup,
    box: Contents,
    terms: Terms,
    levels: tuple[Level, ...],
    first: int,
    seed: int,
    new_cards: tuple[int, ...] = (),
) -> State:
    race = lost_city.new_game(replace(setup, ordeals=True), len(levels), first, seed, new_cards)
    table = lay_table(levels, first, box.gems, shuffled(TILES, chance(seed, "tiles")))
    return State(race, box, terms, table, (0,) * len(levels))


def check(state: State) -> None:
    """Raises ValueError, naming the fault, on a state that play could not go on from."""
    race, table, box, ordeal = state.race, state.table, state.box, state.ordeal
    lost_city.check(race, ordeals=True)
    check_table(table)
    require("helped_temple" in state.terms.sand, "a Cub's temple has no share of sand")
    for card in box.cards:
        require(kind_of(card) in state.terms.sand, "a kind of problem has no share of sand")
        card.check()
    require(all(card in box.cards for card in state.fresh), "a new temple is not from the box")
    require(len(race.table.explorers) == len(table.levels) == len(state.failures), "the seats do not add up")
    gems = Counter(box.gems)
    require(Counter(table.bag + table.used_gems) == gems, "the gems do not add up")
    require({Temple, Mask} <= set(map(type, box.cards)), "the box needs a temple and a mask")
    masks = (card for card in box.cards if isinstance(card, Mask))
    require(all(Counter(mask.gems) <= gems for mask in masks), "a mask needs more gems than the bag holds")
    if not ordeal:
        require(not isinstance(race.table.phase, InOrdeal), "the race waits for an ordeal that is missing")
        require(not table.problem, "a problem is posed outside an ordeal")
        return
    require(race.table.phase == InOrdeal(ordeal.track), "the ordeal is not the race's")
    require(table.hunter == race.table.turn.seat, "the ordeal is another player's")
    cards = (*ordeal.cards, table.card) if table.card else ordeal.cards
    require(bool(cards) and all(card in box.cards for card in cards), "the ordeal's cards are wrong")
    require(ordeal.phase == "running" or not deadline(table), "a hand is out while the sand stands")
    require(len(set(map(type, cards))) == len(cards), "two of the ordeal's problems are of one kind")
    later_mask = any(isinstance(card, Mask) for card in ordeal.cards)
    require(not (later_mask and table.used_gems), "gems are out of the bag before their mask")
    require(ordeal.phase != "ready" or not table.card, "a problem is posed before the sand runs")
    require(ordeal.phase != "out-of-sand" or race.table.explorer.coins > 0, "no coin can buy sand")
