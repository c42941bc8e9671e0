"""The state of a game of Jungle Treasure."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from game.rules.core import MAX_PLAYERS, MIN_PLAYERS, chance, shuffled
from game.rules.players import Level
from game.rules.problems.hourglass import Hourglass
from game.rules.problems.pieces import TILES, Gem
from game.rules.problems.table import Card, Contents, Table, check_table, lay_table

ROUNDS = 3
PROBLEMS: dict[Gem, int] = {"yellow": 0, "green": 1, "red": 2}

Phase = Literal["hand-over", "hunting", "reveal", "over"]
Cause = Literal["stopped", "bag-empty", "sand", "mask"]
Glass = Literal["short", "middling", "long"]
GLASSES: dict[Glass, float] = {"short": 0.7, "middling": 1.0, "long": 1.3}  # shares of the hunter's sand


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    cause: Cause
    sand_left_ms: int
    cards: tuple[Card, ...]  # turned on the way: now won, or under the pile
    bonus: tuple[Card, ...] = ()  # for yellow gems
    missing: Gem | None = None

    @property
    def safe(self) -> bool:
        return self.cause in ("stopped", "bag-empty")


class Expedition(Struct, frozen=True, forbid_unknown_fields=True):
    gems: tuple[Gem, ...] = ()
    owed: int = 0  # cards still to turn for the last gem
    solved: tuple[Card, ...] = ()
    started_at: int = 0
    glass: Hourglass = Hourglass()
    ending: Ending | None = None
    secret: Glass | None = None  # a sly guardian's choice


class State(Struct, frozen=True, forbid_unknown_fields=True):
    box: Contents
    seed: int
    younger: bool  # cards count instead of gold
    table: Table
    pile: tuple[Card, ...]  # top first
    won: tuple[tuple[Card, ...], ...]  # by seat
    expeditions: tuple[int, ...]  # finished, by seat
    failures: tuple[int, ...]  # running, by seat
    rounds: int = ROUNDS
    deals: int = 1
    phase: Phase = "hand-over"
    expedition: Expedition = Expedition()
    glasses: tuple[tuple[Glass, ...], ...] = ()  # by seat, with sly guardians: those still to use

    @property
    def hunter(self) -> int:
        return self.table.hunter

    @property
    def guardian(self) -> int:
        return (self.hunter + 1) % len(self.won)

    @property
    def round(self) -> int:
        """From 1. An expedition belongs to its round until it has been passed on."""
        finished = self.expeditions[self.hunter]
        return finished + 1 if self.phase in ("hand-over", "hunting") else finished

    @property
    def sand_runs(self) -> bool:
        return self.phase == "hunting" and bool(self.expedition.gems)

    @property
    def between_gems(self) -> bool:
        return self.phase == "hunting" and self.table.card is None and not self.expedition.owed

    @property
    def between_rounds(self) -> bool:
        """Everyone has hunted, and as often, and no gem of the next round is drawn."""
        waiting = self.phase in ("hand-over", "hunting") and not self.expedition.gems
        return waiting and min(self.expeditions) == max(self.expeditions) > 0

    @property
    def sand_ms(self) -> int:
        """This expedition's full glass."""
        return round(self.table.level.sand_ms * GLASSES[self.expedition.secret or "middling"])

    @property
    def guardians_glasses(self) -> tuple[Glass, ...]:
        """Those that everyone knows this expedition's may be. None without the house rule."""
        return self.glasses[self.guardian] if self.glasses else ()

    def gold(self, seat: int) -> int:
        return sum(card.gold for card in self.won[seat])


def new_game(box: Contents, levels: tuple[Level, ...], first: int, seed: int, younger: bool = False) -> State:
    seats = len(levels)
    table = lay_table(levels, first, box.gems, shuffled(TILES, chance(seed, "tiles")))
    return State(box, seed, younger, table, deal(box, seed, 1), ((),) * seats, (0,) * seats, (0,) * seats)


def deal(box: Contents, seed: int, number: int) -> tuple[Card, ...]:
    return shuffled(box.cards, chance(seed, "pile", number))


def check(state: State) -> None:
    """Raises ValueError on a state that play could not have led to."""
    check_table(state.table)
    _check_rounds(state)
    _check_pieces(state)
    _check_expedition(state)
    _check_glasses(state)


def _check_rounds(state: State) -> None:
    seats = {len(each) for each in (state.table.levels, state.won, state.expeditions, state.failures)}
    if len(seats) != 1 or not MIN_PLAYERS <= len(state.won) <= MAX_PLAYERS:
        raise ValueError("the seats do not add up")
    # From the hunter round: first those still to go in this round, then those who have been.
    done = [*state.expeditions[state.hunter :], *state.expeditions[: state.hunter]]
    if state.phase == "reveal":
        done[0] -= 1
    in_turn = done == sorted(done) and done[0] >= 0 and done[-1] <= min(done[0] + 1, state.rounds)
    if not in_turn or not 1 <= state.rounds <= ROUNDS or (state.phase == "over") != (done[0] == state.rounds):
        raise ValueError("the rounds do not add up")


def _check_pieces(state: State) -> None:
    box, table, expedition = state.box, state.table, state.expedition
    if not box.gems or Counter(table.bag + table.used_gems + expedition.gems) != Counter(box.gems):
        raise ValueError("the gems do not add up")
    cards = Counter(sum(state.won, state.pile + expedition.solved + ((table.card,) if table.card else ())))
    if not cards or cards != {card: count * state.deals for card, count in Counter(box.cards).items()}:
        raise ValueError("the cards do not add up")
    if expedition.ending and not {*expedition.ending.cards, *expedition.ending.bonus} <= cards.keys():
        raise ValueError("a card is not from the box")
    for card in cards:
        card.check()


def _check_expedition(state: State) -> None:
    table, expedition, ending = state.table, state.expedition, state.expedition.ending
    if (state.phase == "reveal") != (ending is not None) or not 0 <= expedition.owed <= 2:
        raise ValueError("the expedition does not match the phase")
    if ending and (ending.cause == "mask") != (ending.missing is not None):
        raise ValueError("the ending does not match its cause")
    if (table.card or expedition.owed or expedition.solved) and not state.sand_runs:
        raise ValueError("a problem is posed outside an expedition")
    if not (state.sand_runs or ending) and (
        expedition != Expedition(secret=expedition.secret) or table.used_gems
    ):
        raise ValueError("the expedition began before its first gem")
    if state.between_gems and not table.bag:
        raise ValueError("the hunt goes on with an empty bag")
    sand_ms = expedition.glass.last_grain - expedition.started_at - expedition.glass.extra_ms
    if state.sand_runs and (sand_ms != state.sand_ms or expedition.started_at < 0):
        raise ValueError("the sand does not add up")


def _check_glasses(state: State) -> None:
    if state.glasses and len(state.glasses) != len(state.won):
        raise ValueError("the hourglasses do not match the seats")
    for guardian, left in enumerate(state.glasses):
        hunter = (guardian - 1) % len(state.won)
        passed_on = state.expeditions[hunter] - (
            1 if state.phase == "reveal" and hunter == state.hunter else 0
        )
        if len(set(left)) != len(left) or len(left) != len(GLASSES) - passed_on:
            raise ValueError("a guardian's hourglasses do not add up")
    if state.expedition.secret not in (None, *state.guardians_glasses):
        raise ValueError("the guardian has used that hourglass already")
