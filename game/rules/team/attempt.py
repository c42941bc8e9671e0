"""One go at a team problem, on the game clock. A game keeps it in its state and passes actions on."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Rules, Step, Timed, with_item
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Deed, Miss, TeamEvent, TeamProblem, Terms, check_range, check_seats


class TeamAction(Struct, frozen=True):
    pass


class Press(TeamAction, frozen=True):
    seat: int


class Tick(TeamAction, frozen=True):
    """The problem's own deadline."""


class Tapped(TeamEvent, frozen=True):
    """Comes first for every press, whatever it did."""

    seat: int


class Solved(TeamEvent, frozen=True):
    pass


class Attempt(Struct, frozen=True, forbid_unknown_fields=True):
    terms: Terms
    problem: TeamProblem
    started: int  # on the game clock; the other times count from it
    deeds: tuple[int, ...]  # by seat
    pressed_at: tuple[int, ...]  # by seat, or -1
    misses: int = 0
    acted_at: int = 0

    @property
    def kind(self) -> str:
        return next(name for name, kind in KINDS.items() if isinstance(self.problem, kind))

    @property
    def solved(self) -> bool:
        done, goal = self.problem.progress(self.terms)
        return done >= goal


def begin(kind: str, terms: Terms, now: int) -> Attempt:
    seats = len(terms.seats)
    return Attempt(terms, KINDS[kind].start(terms), now, (0,) * seats, (-1,) * seats)


def legal_actions(attempt: Attempt) -> list[TeamAction]:
    return [] if attempt.solved else [Press(seat) for seat in attempt.terms.seats]


def deadline(attempt: Attempt) -> Timed[TeamAction] | None:
    due = None if attempt.solved else attempt.problem.due(attempt.terms)
    return None if due is None else Timed(attempt.started + max(due, attempt.acted_at), Tick())


def apply(attempt: Attempt, action: TeamAction, now: int) -> Step[Attempt, TeamEvent]:
    terms, clock, due = attempt.terms, now - attempt.started, deadline(attempt)
    if isinstance(action, Tick) and due and due.at <= now:
        problem, events = attempt.problem.tick(terms, clock)
    elif isinstance(action, Press) and action in legal_actions(attempt) and clock >= 0:
        problem, events = attempt.problem.press(terms, action.seat, clock)
        events = [Tapped(action.seat), *events]
        attempt = replace(attempt, pressed_at=with_item(attempt.pressed_at, action.seat, clock))
    else:
        return Step(attempt)
    doers = [event.seat for event in events if isinstance(event, Deed)]
    attempt = replace(
        attempt,
        problem=problem,
        acted_at=clock,
        deeds=tuple(count + doers.count(seat) for seat, count in enumerate(attempt.deeds)),
        misses=attempt.misses + sum(isinstance(event, Miss) for event in events),
    )
    return Step(attempt, [*events, Solved()] if attempt.solved else events)


def check(attempt: Attempt) -> None:
    """Raises ValueError on an attempt that play could not go on from."""
    check_seats(attempt.terms, attempt.deeds, attempt.pressed_at)
    check_range((attempt.started, attempt.acted_at, attempt.misses, *attempt.deeds), 0, 2**53)
    check_range(attempt.pressed_at, -1, attempt.acted_at)
    attempt.problem.check(attempt.terms)


def winners(attempt: Attempt) -> tuple[int, ...]:
    return tuple(attempt.terms.seats) if attempt.solved else ()


RULES = Rules(legal_actions, apply, deadline, is_over=lambda attempt: attempt.solved, winners=winners)
