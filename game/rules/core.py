"""What every game's rules have in common. Times are milliseconds on the host's game clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
Item = TypeVar("Item")

MIN_PLAYERS, MAX_PLAYERS = 2, 4


class Step(NamedTuple, Generic[State, Event]):
    """The result of an action. An illegal one gives back the very same state and no events."""

    state: State
    events: Sequence[Event] = ()


class Timed(NamedTuple, Generic[Action]):
    """An action that is due at a time: a deadline of the rules, or a bot's plan."""

    at: int
    action: Action


@dataclass(frozen=True)
class Rules(Generic[State, Action, Event]):
    legal_actions: Callable[[State], Sequence[Action]]
    apply: Callable[[State, Action, int], Step[State, Event]]
    deadline: Callable[[State], Timed[Action] | None]
    is_over: Callable[[State], bool]
    winners: Callable[[State], tuple[int, ...]]  # empty until the game is over, and if everyone has lost


def chance(seed: int, *purpose: str | int) -> Random:
    """The same seed and purpose always give the same luck, so a reloaded game rolls the same."""
    return Random(f"{seed}{purpose}")


def shuffled(items: Sequence[Item], luck: Random) -> tuple[Item, ...]:
    return tuple(luck.sample(items, len(items)))


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items less the first one equal to `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
