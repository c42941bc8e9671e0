"""What a host needs to know of a kind of game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from game.rules.core import Action, Event, Rules, State, Timed
from game.rules.players import BotKind
from game.rules.rescue.envelopes import Outcome
from game.storage.notes import STAR

if TYPE_CHECKING:  # the title lists the saves, and must not wait for these
    from game.content.stories import Stories


@dataclass(frozen=True)
class Award:
    deed: str  # as the scene notes it. Its voice line is `award-DEED`
    title: str
    counted: str  # what the number under the title counts
    picture: str


GOOD_CALLS = Award(STAR, "Fortune teller", "Good calls", "icons/star")


@dataclass(frozen=True)
class Game(Generic[State, Action, Event]):
    name: str  # in commands and files
    title: str
    state_type: type[State]
    rules: Rules[State, Action, Event]
    check: Callable[[State], None]  # raises ValueError on an impossible state
    seats: Callable[[State], int]
    plan: Callable[[State, int, BotKind, int], Timed[Action] | None] = lambda state, seat, kind, seed: None
    gold: Callable[[State], Sequence[int]] = lambda state: ()  # by seat, at the end
    result: Callable[[State, "Stories"], dict[str, object]] = lambda state, stories: {}  # less the winners
    outcome: Callable[[State], Outcome | None] = lambda state: None  # for the family's campaign, at the end
    awards: tuple[Award, ...] = ()
    variants: Callable[[], Sequence[type]] = tuple  # the classes that a save may hold for an abstract one


AnyGame = Game[Any, Any, Any]
