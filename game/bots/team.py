"""How a bot plays a team problem. The strays and errors are assumed, not measured."""

from game.rules.core import Timed, chance
from game.rules.players import BotKind
from game.rules.team.attempt import Attempt, Press, TeamAction
from game.rules.team.problem import Bot

STRAY_MS: dict[BotKind, int] = {"hard": 40, "medium": 70, "easy": 110, "child": 160}
ERRORS: dict[BotKind, float] = {"hard": 0.02, "medium": 0.05, "easy": 0.1, "child": 0.2}
QUICKEST_MS = 120  # from one press of a finger to the next
SLOWEST_MASH_MS = 320


def plan(attempt: Attempt, seat: int, kind: BotKind, seed: int) -> Timed[TeamAction] | None:
    if attempt.solved:
        return None
    last = attempt.pressed_at[seat]
    at: int | None
    if kind == "random":
        at = last + chance(seed, "mash", seat, attempt.started, last).randint(QUICKEST_MS, SLOWEST_MASH_MS)
    else:
        bot = Bot(seat, STRAY_MS[kind], ERRORS[kind], seed + attempt.terms.seed, last)
        at = attempt.problem.aim(attempt.terms, bot, attempt.acted_at)
    if at is None:
        return None
    return Timed(attempt.started + max(at, last + QUICKEST_MS, attempt.acted_at), Press(seat))
