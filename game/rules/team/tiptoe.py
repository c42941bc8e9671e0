"""Tiptoe: a roped team creeps past the sleeping guardian to his gold, and back again."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core import Step, with_item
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
    check_seats,
)

Mood = Literal["asleep", "stirring", "peeking", "sneezing"]

STEP_MS = 420
ROPE = 2  # steps that anybody may be ahead of the last
NAP_MS = 1700, 4300
PEEK_MS, SNEEZE_MS = 1400, 2600
GRACE = 1.3  # windows, from his eyes opening until he notices
BOUNCE_MS = 260  # a second press this soon is the same press
FALSE_ALARMS, WITH_DECOY = 0.2, 0.5  # of his stirrings


class Switched(TeamEvent, frozen=True):
    seat: int


class Stepped(TeamEvent, frozen=True):
    seats: tuple[int, ...]


class Changed(TeamEvent, frozen=True):
    """The guardian's mood."""


class Unseen(Deed, frozen=True):
    pass


class Sneezed(Miss, frozen=True):
    pass


class Tiptoe(Struct, TeamProblem, frozen=True, forbid_unknown_fields=True, tag="tiptoe"):
    twists: ClassVar[tuple[str, ...]] = "decoy", "darkness"

    steps: tuple[int, ...]  # by seat, as are the next two
    creeping: tuple[bool, ...]
    switched_at: tuple[int, ...]
    until: int
    mood: Mood = "asleep"
    since: int = 0
    nap: int = 0
    step_at: int = STEP_MS
    safe: int = 0  # steps that the whole team had taken when he last looked

    @classmethod
    def start(cls, terms: Terms) -> Self:
        count = len(terms.seats)
        return cls((0,) * count, (False,) * count, (-BOUNCE_MS,) * count, 3200 if terms.brief else NAP_MS[1])

    def progress(self, terms: Terms) -> tuple[int, int]:
        return min(self.steps), 2 * steps_to_gold(terms)

    def press(self, terms: Terms, seat: int, now: int) -> Outcome:
        if self.mood == "sneezing" or now < self.switched_at[seat] + BOUNCE_MS:
            return Step(self)
        creeping = with_item(self.creeping, seat, not self.creeping[seat])
        after = replace(self, creeping=creeping, switched_at=with_item(self.switched_at, seat, now))
        return Step(after, [Switched(seat)])

    def due(self, terms: Terms) -> int:
        if self.mood in ("asleep", "stirring"):
            return min(self.until, self.step_at)
        return min([self.until, *self._noticed_at(terms)])

    def tick(self, terms: Terms, now: int) -> Outcome:
        if now >= self.until:
            return self._next_mood(terms, now)
        return self._sneeze(terms, now) if self.mood == "peeking" else self._step(terms, now)

    def aim(self, terms: Terms, bot: Bot, now: int) -> int | None:
        if self.creeping[bot.seat] == (self.mood == "asleep"):
            return None
        if self.mood == "stirring" and bot.errs("false alarm", self.nap):
            return None
        return max(bot.near(self.since + REACTION_MS), self.switched_at[bot.seat] + BOUNCE_MS)

    def check(self, terms: Terms) -> None:
        check_seats(terms, self.steps, self.creeping, self.switched_at)
        check_range((self.safe, *self.steps), 0, 2 * steps_to_gold(terms))
        check_range([self.until - self.since], 1, 60_000)

    def _noticed_at(self, terms: Terms) -> list[int]:
        """Somebody who sets off just as his eyes close gets away with it."""
        times = {
            seat: max(self.since + round(GRACE * terms.window(seat)), self.switched_at[seat])
            for seat in terms.seats
            if self.creeping[seat]
        }
        return [at for seat, at in times.items() if at < self.until - terms.window(seat)]

    def _step(self, terms: Terms, now: int) -> Outcome:
        last, gold = min(self.steps), steps_to_gold(terms)
        limit = min(last + ROPE, gold if last < gold else 2 * gold)
        movers = tuple(seat for seat in terms.seats if self.creeping[seat] and self.steps[seat] < limit)
        steps = tuple(taken + movers.count(seat) for seat, taken in enumerate(self.steps))
        return Step(replace(self, steps=steps, step_at=now + STEP_MS), [Stepped(movers)] if movers else [])

    def _sneeze(self, terms: Terms, now: int) -> Outcome:
        """It blows away half of what was gained since he last looked, but never the gold."""
        last, gold = min(self.steps), steps_to_gold(terms)
        kept = max(last - (last - self.safe) // 2, gold if last >= gold else 0)
        count = len(terms.seats)
        blown = replace(self, steps=(kept,) * count, creeping=(False,) * count, safe=kept)
        return Step(blown._become("sneezing", now, SNEEZE_MS), [Sneezed()])

    def _next_mood(self, terms: Terms, now: int) -> Outcome:
        if self.mood == "asleep":
            return Step(self._become("stirring", now, terms.scaled(950, 650)), [Changed()])
        false_alarms = WITH_DECOY if "decoy" in terms.twists else FALSE_ALARMS
        if self.mood == "stirring" and not (
            self.nap and terms.luck("stir", self.nap).random() < false_alarms
        ):
            return Step(self._become("peeking", now, PEEK_MS), [Changed()])
        after = replace(self, nap=self.nap + 1, step_at=now + REACTION_MS + STEP_MS // 2)
        deeds = []
        if self.mood == "peeking":
            deeds = [Unseen(seat) for seat in terms.seats if self.steps[seat] > self.safe]
            after = replace(after, safe=min(self.steps))
        nap_ms = NAP_MS[1] if terms.brief else terms.luck("nap", self.nap).randint(*NAP_MS)
        return Step(after._become("asleep", now, nap_ms), [*deeds, Changed()])

    def _become(self, mood: Mood, now: int, ms: int) -> Self:
        return replace(self, mood=mood, since=now, until=now + ms)


def steps_to_gold(terms: Terms) -> int:
    return 8 if terms.brief else terms.scaled(28, 32)
