"""Every kind of problem, registered once."""

from dataclasses import dataclass
from typing import Any, Generic

from game.rules.problems.adventurer import Adventurer, Snatching
from game.rules.problems.mask import Mask, SettingGems
from game.rules.problems.search import Search, Searching
from game.rules.problems.table import Card, Contents, kind_of
from game.rules.problems.temple import Building, Temple
from game.rules.problems.toss import Toss, Tossing
from game.scenes.problems.adventurer import SnatchView
from game.scenes.problems.mask import MaskView
from game.scenes.problems.search import SearchView
from game.scenes.problems.temple import TempleView
from game.scenes.problems.toss import TossView
from game.scenes.problems.view import C, P, ProblemView


@dataclass(frozen=True)
class ProblemKind(Generic[C, P]):
    card: type[C]
    problem: type[P]
    view: type[ProblemView[C, P]]
    icon: str
    own_cards: tuple[C, ...] = ()  # to practise with, if Jungle Treasure's box has none

    def cards(self, box: Contents) -> tuple[Card, ...]:
        return self.own_cards or tuple(card for card in box.cards if isinstance(card, self.card))


PROBLEMS: dict[str, ProblemKind[Any, Any]] = {}


def register(kind: ProblemKind[C, P]) -> None:
    PROBLEMS[kind_of(kind.card)] = kind


def stored_classes() -> list[type]:
    return [each for kind in PROBLEMS.values() for each in (kind.card, kind.problem)]


register(ProblemKind(Toss, Tossing, TossView, "table/toss"))
register(ProblemKind(Temple, Building, TempleView, "blocks/arch"))
register(ProblemKind(Search, Searching, SearchView, "tiles/parrot"))
register(ProblemKind(Mask, SettingGems, MaskView, "masks/1"))
register(ProblemKind(Adventurer, Snatching, SnatchView, "cast/adventurer-leap"))
