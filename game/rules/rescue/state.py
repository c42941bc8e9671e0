"""One try at one chapter."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.core import MAX_PLAYERS
from game.rules.players import LevelName
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.chapter import Chapter, Difficulty, Map, Spot
from game.rules.rescue.envelopes import Outcome
from game.rules.team import attempt as attempts
from game.rules.team.attempt import Attempt
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Terms

Count = Annotated[int, Meta(ge=0, le=10**12)]

SAFE_MISS_MS, BOLD_MISS_MS = 1000, 2000  # of daylight


class Way(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    spot: Spot
    difficulty: Difficulty
    twists: tuple[str, ...]
    par_ms: Count  # the daylight that it usually takes
    bold: bool  # it has treasure


class Fork(Struct, frozen=True, forbid_unknown_fields=True):
    safe: Way
    bold: Way

    def way(self, bold: bool) -> Way:
        return self.bold if bold else self.safe


class State(Struct, frozen=True, forbid_unknown_fields=True):
    chapter: Chapter
    map: Map
    campaign: Campaign
    levels: Annotated[tuple[LevelName, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
    first: Count
    seed: int
    forks: tuple[Fork, ...]  # by stop
    day_ms: Annotated[int, Meta(ge=1, le=10**9)]
    earlier_deeds: tuple[Count, ...]  # by seat, before `attempt`
    earlier_ms: Count = 0  # of daylight, before `attempt`
    chosen: tuple[bool, ...] = ()  # by stop: whether they took the bold way
    attempt: Attempt | None = None  # at the last way chosen
    moved_at: Count = 0
    night: bool = False

    @property
    def playing(self) -> bool:
        """A problem is under way, and so the sun moves."""
        return self.attempt is not None and not self.attempt.solved and not self.night

    @property
    def passed(self) -> int:
        """How many stops are behind them."""
        return len(self.chosen) - 1 if self.attempt and not self.attempt.solved else len(self.chosen)

    @property
    def won(self) -> bool:
        return self.passed == len(self.forks)

    @property
    def over(self) -> bool:
        return self.won or self.night

    @property
    def fork(self) -> Fork | None:
        """The one that is waiting for a choice."""
        return None if self.playing or self.over else self.forks[self.passed]

    @property
    def ways(self) -> list[Way]:
        """Those chosen so far."""
        return [fork.way(bold) for fork, bold in zip(self.forks, self.chosen, strict=False)]

    @property
    def chooser(self) -> int:
        return (self.first + self.passed) % len(self.levels)

    @property
    def deeds(self) -> tuple[int, ...]:
        if not self.attempt:
            return self.earlier_deeds
        return tuple(map(sum, zip(self.earlier_deeds, self.attempt.deeds, strict=True)))

    @property
    def treasure(self) -> int:
        return min(len(self.forks), self.campaign.kept + self.chosen[: self.passed].count(True))

    @property
    def stars_at(self) -> tuple[int, int]:
        """The treasure that earns the second star, and the third."""
        return len(self.forks) // 3, len(self.forks) - 2

    @property
    def stars(self) -> int:
        return 1 + len([need for need in self.stars_at if self.treasure >= need]) if self.won else 0

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.chapter.number, self.stars, self.treasure)

    def terms(self, stop: int, bold: bool) -> Terms:
        way = self.forks[stop].way(bold)
        return Terms(self.levels, self.seed + stop, way.difficulty, way.twists)

    def spent_ms(self, now: int) -> int:
        """Of the day."""
        if self.night:
            return self.day_ms
        if not (attempt := self.attempt):
            return 0
        played = attempt.acted_at if attempt.solved else now - attempt.started
        missed = attempt.misses * (BOLD_MISS_MS if self.chosen[-1] else SAFE_MISS_MS)
        return min(self.day_ms, self.earlier_ms + played + missed)

    def spare_ms(self, now: int) -> float:
        """The daylight that would be left over, at par, by the safe ways from here."""
        ahead = sum(fork.safe.par_ms for fork in self.forks[len(self.chosen) :])
        share_left = 0.0
        if self.attempt:
            done, goal = self.attempt.problem.progress(self.attempt.terms)
            share_left = max(0, 1 - done / goal) * self.ways[-1].par_ms
        return self.day_ms - self.spent_ms(now) - ahead - share_left


def check(state: State) -> None:
    """Raises ValueError on a state that play could not go on from."""
    if not state.chapter.number == state.map.chapter == state.campaign.chapter:
        raise ValueError("the map is another chapter's")
    if not len(state.chosen) <= len(state.forks) == len(state.map.stops):
        raise ValueError("the ways do not match the stops")
    if any(way.kind not in KINDS for fork in state.forks for way in (fork.safe, fork.bold)):
        raise ValueError("a way has an unknown problem")
    if len(state.earlier_deeds) != len(state.levels) or state.earlier_ms > state.day_ms:
        raise ValueError("the deeds or the day do not add up")
    if bool(state.chosen) != bool(state.attempt):
        raise ValueError("the problem does not match the way")
    if state.attempt:
        attempts.check(state.attempt)
        if state.attempt.terms.levels != state.levels or state.attempt.kind != state.ways[-1].kind:
            raise ValueError("the problem does not match the way")
