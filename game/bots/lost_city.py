"""A Lost City player that knows only what lies face up on the table."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from game.bots.lost_city_worth import Judge
from game.bots.problems import SKILLS, any_of, pause
from game.rules.core import Timed, chance
from game.rules.lost_city.actions import Action, BuyRoll
from game.rules.lost_city.legal import prompted, within_reach
from game.rules.lost_city.phases import Starting
from game.rules.lost_city.setup import Setup
from game.rules.lost_city.state import Position, State
from game.rules.players import BotKind

# The slowest afterthought comes before the quickest next turn.
AFTERTHOUGHT_MS, START_MS, ACT_MS = 450, 1900, 1100
EASY_WHIMS = 0.3  # how often an easy bot does just anything


@dataclass(frozen=True)
class View:
    """No seed, and each pile sorted: anyone can count the discards, but nobody knows the order."""

    setup: Setup
    table: Position
    actions: tuple[Action, ...]  # the seat's own, the default first
    passed: bool  # the seat's turn is over, so it need do nothing
    now: int


def view(state: State, seat: int) -> View:
    passed = seat != state.table.turn.seat
    table = state.lingering if passed and state.lingering else state.table
    asked = () if passed else prompted(state.setup, table)
    # A seat whose next turn has already come round just plays it.
    unasked = [] if state.lingering and not passed else within_reach(state)
    actions = (*asked, *(action for action in unasked if action == BuyRoll(seat)))
    piles = {name: tuple(sorted(order)) for name, order in table.piles.items()}
    return View(state.setup, replace(table, piles=piles), actions, passed, state.now)


def plan(state: State, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    return choose(view(state, seat), kind, seed)


def choose(seen: View, kind: BotKind, seed: int) -> Timed[Action] | None:
    if not seen.actions:
        return None
    table = seen.table
    luck = chance(seed, "lost city", table.turns, table.rolls, table.questions, type(table.phase).__name__)
    if seen.passed:
        action, ms = _afterthought(seen, kind, luck), AFTERTHOUGHT_MS
    else:
        action, ms = _pick(seen, kind, luck), START_MS if table.phase == Starting() else ACT_MS
    return Timed(seen.now + pause(ms, SKILLS[kind], luck), action) if action else None


def _afterthought(seen: View, kind: BotKind, luck: Random) -> Action | None:
    """Whether to buy a roll from a quiet space."""
    if kind == "random":
        return luck.choice((seen.actions[0], None))
    return (
        seen.actions[0] if kind == "hard" and Judge(seen.setup, seen.table, True).rolling_on() > 0 else None
    )


def _pick(seen: View, kind: BotKind, luck: Random) -> Action:
    if kind == "random" or (kind == "easy" and luck.random() < EASY_WHIMS):
        return any_of(seen.actions, luck)
    if kind == "easy" or len(seen.actions) == 1:
        return seen.actions[0]
    return max(seen.actions, key=Judge(seen.setup, seen.table, kind == "hard").worth)
