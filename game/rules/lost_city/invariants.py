"""What holds in every game, whatever was played. A Setup checks itself when it is made."""

from collections import Counter

from game.rules.core import MAX_PLAYERS, MIN_PLAYERS
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.challenges import challenge_of
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.setup import COINS, FIRST_TOKENS, Setup, require
from game.rules.lost_city.state import Position, State


def check(state: State, ordeals: bool = False) -> None:
    """Raises ValueError, naming the fault, on a state that play could not go on from."""
    require(state.setup.ordeals == ordeals, "the race belongs to another kind of game")
    require(MIN_PLAYERS <= len(state.table.explorers) <= MAX_PLAYERS, "wrong number of players")
    require(state.listener in (None, *range(len(state.table.explorers))), "the listener is no seat")
    for table in (state.table, *(checkpoint.table for checkpoint in state.undo)):
        _check_pieces(state, table)
        _check_phase(state.setup, table)
    for checkpoint in state.undo:
        require(checkpoint.action in prompted(state.setup, checkpoint.table), "the move to undo was illegal")
    if table_left := state.lingering:
        _check_pieces(state, table_left)
        could_roll_on = table_left.turn.just_landed and table_left.may_buy_roll
        waiting = isinstance(state.table.phase, p.Starting | p.Pleading | p.Keeping | p.Entering)
        require(could_roll_on and waiting, "the last turn cannot buy a roll")


def _check_pieces(state: State, table: Position) -> None:
    setup, explorers, seats = state.setup, table.explorers, range(len(state.table.explorers))
    require(len(explorers) == len(seats), "the number of players has changed")
    require(table.turn.seat in seats, "the turn belongs to no seat")
    require(table.first_at_temple in (None, *seats), "the first at the Temple is no seat")
    require(all(0 <= explorer.space <= setup.temple for explorer in explorers), "a piece is off the trail")
    require(not (table.turn.just_landed and table.explorer.space == setup.temple), "the Temple is no stop")

    purses = [table.temple_coins, *(explorer.coins for explorer in explorers)]
    require(sum(purses) == COINS and min(purses) >= 0, f"there must be {COINS} coins")

    require(set(table.stock) == set(setup.posts), "the stock does not match the posts")
    racks = [*table.stock.values(), *(explorer.weapons for explorer in explorers)]
    require(all(map(_distinct, racks)), "two weapons of a kind are held together")
    weapons = Counter(weapon for rack in racks for weapon in rack)
    require(weapons == dict.fromkeys(t.WEAPONS, len(setup.posts)), "each post brings one of each weapon")

    require(len(table.tokens) == len(FIRST_TOKENS) and _distinct(table.tokens), "there must be four tokens")
    require(all(token in setup.yellow for token in table.tokens), "a token is off the yellow spaces")

    require(set(table.piles) == set(setup.piles), "the piles do not match the perils")
    for name, order in table.piles.items():
        known = all(0 <= card < len(setup.piles[name]) for card in order)
        require(known and _distinct(order), f"the {name} pile holds the wrong cards")
    require(set(table.new_cards) <= setup.trail_cards.keys(), "a new card belongs to no pile")
    tracks = {played.track for played in table.played}
    require(tracks - {t.LEGEND_TRACK} <= setup.tracks.keys(), "an unknown track was played")

    queue = table.raft_queue
    at_post = all(seat in seats and explorers[seat].space == setup.posts[0] for seat in queue)
    require(at_post and _distinct(queue) and not (queue and table.raft_sailed), "the raft's queue is wrong")


def _check_phase(setup: Setup, table: Position) -> None:
    name = type(table.phase).__name__
    require(_fits(setup, table), f"the table does not fit the phase {name}")
    if not isinstance(table.phase, p.InOrdeal | p.Over):
        require(bool(prompted(setup, table)), f"nothing can be done in the phase {name}")


def _fits(setup: Setup, table: Position) -> bool:
    explorer = table.explorer
    at_temple = explorer.space == setup.temple
    if table.turn.just_landed and not isinstance(
        table.phase, p.Drawing | p.OnToken | p.Visiting | p.MovingToken
    ):
        return False
    match table.phase:
        case p.Facing(track) | p.Failing(track):
            return not isinstance(challenge_of(setup, track), t.OwnWeapon) and _in_place(setup, table, track)
        case p.InOrdeal(track):
            return setup.ordeals and _in_place(setup, table, track)
        case p.Drawing(pile):
            return pile in table.piles and not at_temple
        case p.OnToken():
            return explorer.space in table.tokens
        case p.MovingToken():
            return table.turn.tokens_owed > 0
        case p.Visiting() | p.Arming():
            return explorer.space in table.stock
        case p.Pleading() | p.Refused() | p.Bargaining():
            return at_temple and not explorer.weapons
        case p.Over(early=True):
            return True
        case p.Keeping() | p.Entering() | p.Over():
            return at_temple and bool(explorer.weapons) and table.first_at_temple is not None
        case _:
            return not at_temple


def _in_place(setup: Setup, table: Position, track: int) -> bool:
    """The challenge is the last track played, and is one of the finale only inside the Temple."""
    in_finale = not isinstance(challenge_of(setup, track).success, t.Plain | t.Either)
    inside = table.explorer.space == setup.temple
    return in_finale == inside and [played.track for played in table.played[-1:]] == [track]


def _distinct(items: tuple[object, ...]) -> bool:
    return len(set(items)) == len(items)
