"""Drums: the Oracle plays a tune on the team's drums, and they play it back."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, shuffled
from game.rules.players import LevelName
from game.rules.team.problem import (
    REACTION_MS,
    Bot,
    Deed,
    Miss,
    Outcome,
    TeamEvent,
    TeamProblem,
    Terms,
    check_range,
)

Phase = Literal["listening", "playing", "dancing"]

LENGTHS = 3, 4, 5, 5, 6  # of the tunes, at difficulty 0
LEAD_IN_MS, OOPS_MS, DANCE_MS = 900, 1700, 1200
HAND_OVER_MS = 450  # from the Oracle's last note
MONKEY_MS = 800  # he waits this long before his own note
THINK_MS = 600  # a bot's, over a note
SLIPS_ALLOWED = 2  # at one note, after which it counts as played
# How long a player has to remember their note, before it shows.
HINT_MS: dict[LevelName, int] = {"cub": 1100, "scout": 2000, "explorer": 3200, "legend": 5000}


class Sounded(TeamEvent, frozen=True):
    """By the Oracle."""

    drum: int


class HandedOver(TeamEvent, frozen=True):
    pass


class Struck(Deed, frozen=True):
    pass


class MonkeyStruck(TeamEvent, frozen=True):
    pass


class Quacked(Miss, frozen=True):
    pass


class Played(TeamEvent, frozen=True):
    """A whole tune."""


class Drums(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="drums"):
    twists: ClassVar[tuple[str, ...]] = "monkey", "darkness"

    number: int = 0  # of the tune
    phase: Phase = "listening"
    since: int = 0  # the last note
    next_at: int = LEAD_IN_MS + 600  # while the Oracle plays or the team dances
    heard: int = 0  # notes that the Oracle has played
    place: int = 0  # notes that the team has played
    slips: int = 0  # at this note

    @classmethod
    def start(cls, terms: Terms) -> Self:
        return cls()

    def progress(self, terms: Terms) -> tuple[int, int]:
        lengths = _lengths(terms)
        return sum(lengths[: self.number]) + self.place, sum(lengths)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if self.phase != "playing":
            return Step(self)
        tune = self.tune(terms)
        if tune[self.place] == seat:
            return self._move_on(terms, now, Struck(seat))
        bounced = self.place and tune[self.place - 1] == seat and now < self.since + terms.window(seat)
        if bounced:
            return Step(self)
        if self.slips >= SLIPS_ALLOWED:
            return self._move_on(terms, now, Quacked())
        again = replace(
            self, phase="listening", next_at=now + OOPS_MS, heard=self.place, slips=self.slips + 1
        )
        return Step(again, [Quacked()])

    def due(self, terms: Terms) -> int | None:
        if self.phase != "playing":
            return self.next_at
        return None if self.tune(terms)[self.place] in terms.seats else self.since + MONKEY_MS

    def tick(self, terms: Terms, now: int) -> Outcome:
        tune = self.tune(terms)
        if self.phase == "playing":
            return self._move_on(terms, now, MonkeyStruck())
        if self.phase == "dancing":
            return Step(Drums(self.number + 1, since=now, next_at=now + LEAD_IN_MS))
        if self.heard == len(tune):
            return Step(replace(self, phase="playing", since=now), [HandedOver()])
        gap = HAND_OVER_MS if self.heard + 1 == len(tune) else terms.scaled(620, 500)
        after = replace(self, heard=self.heard + 1, since=now, next_at=now + gap)
        return Step(after, [Sounded(tune[self.heard])])

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        """A bot that misremembers waits for its hint, or comes in one note early."""
        if self.phase != "playing" or bot.pressed_at > self.since:
            return None
        tune = self.tune(terms)
        if tune[self.place] == bot.seat:
            forgets = bot.errs("forgets", self.number, self.place, self.slips)
            wait = HINT_MS[terms.levels[bot.seat]] + REACTION_MS if forgets else THINK_MS
            return bot.near(self.since + wait)
        is_next = tune[self.place + 1 : self.place + 2] == (bot.seat,)
        if is_next and bot.errs("early", self.number, self.place, self.slips):
            return bot.near(self.since + THINK_MS - 150)
        return None

    def check(self, terms: Terms) -> None:
        check_range([self.number], 0, len(_lengths(terms)) - 1)
        length = len(self.tune(terms))
        check_range([self.heard], 0, length)
        check_range([self.place], 0, length if self.phase == "dancing" else length - 1)

    def tune(self, terms: Terms) -> tuple[int, ...]:
        """Seats, or one past the last for the monkey. Dealt from bags, so that all get as many notes."""
        bag = [*terms.seats, *terms.seats]
        if has_monkey(terms):
            bag.append(len(terms.seats))
        if terms.brief:
            return (*bag[: len(terms.seats)], bag[-1], 0)
        lengths, luck = _lengths(terms), terms.luck("tunes")
        start = sum(lengths[: self.number])
        notes: list[int] = []
        while len(notes) < start + lengths[self.number]:
            notes += shuffled(bag, luck)
        return tuple(notes[start : start + lengths[self.number]])

    def _move_on(self, terms: Terms, now: int, event: TeamEvent) -> Outcome:
        after = replace(self, place=self.place + 1, since=now, slips=0)
        if after.place < _lengths(terms)[self.number]:
            return Step(after, [event])
        return Step(replace(after, phase="dancing", next_at=now + DANCE_MS), [event, Played()])


def has_monkey(terms: Terms) -> bool:
    """A lone drummer always has him, as one drum makes no tune."""
    return len(terms.seats) == 1 or "monkey" in terms.twists


def _lengths(terms: Terms) -> list[int]:
    if terms.brief:
        return [len(terms.seats) + 2]
    return [
        length + terms.scaled(0, 1.5 * index / (len(LENGTHS) - 1) + 0.4)
        for index, length in enumerate(LENGTHS)
    ]
