"""A bot goes for the treasure while there is daylight to spare, and now and then when there is not."""

from game.bots import team
from game.rules.core import Timed, chance
from game.rules.players import BotKind
from game.rules.rescue.play import Action, Choose
from game.rules.rescue.state import Fork, State

CHOOSING_MS = 3000
RESERVE_MS = 25_000  # of daylight, which it wants in hand
TEMPTED: dict[BotKind, float] = {"hard": 0, "medium": 0.1, "easy": 0.2, "child": 0.4, "random": 0.5}


def plan(state: State, seat: int, kind: BotKind, seed: int) -> Timed[Action] | None:
    if state.fork:
        tempted = chance(seed, "way", state.passed).random() < TEMPTED[kind]
        bold = tempted or (kind != "random" and _can_afford(state, state.fork))
        # Any bot will choose, if the one whose turn it is does not.
        return Timed(state.moved_at + CHOOSING_MS * (1 if seat == state.chooser else 2), Choose(bold))
    press = team.plan(state.attempt, seat, kind, seed) if state.attempt and state.playing else None
    return Timed(press.at, press.action) if press else None


def _can_afford(state: State, fork: Fork) -> bool:
    return state.spare_ms(state.moved_at) - (fork.bold.par_ms - fork.safe.par_ms) > RESERVE_MS
