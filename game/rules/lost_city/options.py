"""What the table allows: the questions that the rules, the screen and the bots all ask of it."""

from game.rules.lost_city import tracks as t
from game.rules.lost_city.actions import MoveToken
from game.rules.lost_city.phases import Moving, OnToken, Visiting
from game.rules.lost_city.setup import Setup
from game.rules.lost_city.state import Position

_TOKEN_LEAD = 6  # the distance at which a piece is likeliest to land on a space


def whole_move(setup: Setup, table: Position, face: int) -> int:
    return min(table.explorer.space + face, setup.temple)


def destinations(setup: Setup, table: Position, roll: Moving) -> list[int]:
    """The whole move, each post that it passes, and with no coins the way to the nearest post."""
    start, end = table.explorer.space, whole_move(setup, table, roll.face)
    spaces = [end, *(post for post in setup.posts if start < post < end)]
    nearest = setup.posts_near(start)[0]
    if not table.explorer.coins and not roll.bought and nearest <= start:
        spaces.append(max(nearest, start - roll.face))
    return spaces


def for_sale(table: Position, visit: Visiting) -> tuple[t.Weapon, ...]:
    return table.on_offer(table.explorer.space) if table.explorer.coins and not visit.bought else ()


def may_ask_for_coin(table: Position, visit: Visiting) -> bool:
    return not table.explorer.coins and not visit.asked and table.temple_coins > 0


def suppliers(setup: Setup, table: Position) -> list[int]:
    """The posts with a kind of weapon that the explorer lacks, the nearest first."""
    return [post for post in setup.posts_near(table.explorer.space) if table.on_offer(post)]


def prizes(setup: Setup, table: Position) -> tuple[t.Weapon, ...]:
    """The weapons that the explorer could win."""
    posts = suppliers(setup, table)
    return table.on_offer(posts[0]) if posts else ()


def sellers(table: Position) -> list[int]:
    """Those with the most weapons, which is three on a trail of three sold-out posts."""
    most = max(len(explorer.weapons) for explorer in table.explorers)
    return [seat for seat, explorer in enumerate(table.explorers) if len(explorer.weapons) == most]


def swap_partners(setup: Setup, table: Position) -> list[int]:
    """The furthest along first."""
    spaces = {seat: explorer.space for seat, explorer in enumerate(table.explorers)}
    others = (seat for seat, space in spaces.items() if seat != table.turn.seat and space != setup.temple)
    return sorted(others, key=lambda seat: -spaces[seat])


def ordered_space(setup: Setup, start: int, outcome: t.Move | t.GoTo) -> int:
    if isinstance(outcome, t.GoTo):
        return setup.locate(outcome.place, start)
    return max(0, min(start + outcome.by, setup.temple - 1))


def free_spaces(setup: Setup, table: Position) -> list[int]:
    """Where a token may go."""
    taken = {*table.tokens, *(explorer.space for explorer in table.explorers)}
    return [space for space in setup.yellow if space not in taken]


def token_moves(setup: Setup, table: Position) -> list[MoveToken]:
    """The suggestion comes first: the token that the player is least likely to meet, put in their path."""
    here = table.explorer.space
    sources = sorted(table.tokens, key=lambda token: (token > here, token if token <= here else -token))
    targets = sorted(free_spaces(setup, table), key=lambda space: abs(space - here - _TOKEN_LEAD))
    if isinstance(table.phase, OnToken):
        sources = [here]
    return [MoveToken(source, target) for source in sources for target in targets]
