"""What a game's screen notes beside the rules, for the results. None of it changes who wins."""

from typing import Annotated

from msgspec import Meta, Struct

Tally = Annotated[int, Meta(ge=0, le=10**9)]

STAR = "star"  # the deed of a good call


class Moment(Struct, frozen=True):
    seat: Tally
    worth: Tally  # the game's own measure of how good it was
    facts: dict[str, Tally]  # whatever its replay needs


class Notes(Struct):
    deeds: dict[int, dict[str, Tally]] = {}  # by seat: how often they did each thing
    calls: dict[int, bool] = {}  # by seat: whether they say that this turn will end well
    best: Moment | None = None
    awards: dict[int, str] = {}  # by seat, at the end: the deed that each is honoured for
    is_a_try: bool = False  # begun in the workshop, and not yet played for long

    def count(self, seat: int, deed: str) -> int:
        return self.deeds.get(seat, {}).get(deed, 0)

    def add(self, seat: int, deed: str, times: int = 1) -> None:
        self.deeds.setdefault(seat, {})[deed] = self.count(seat, deed) + times

    def consider(self, moment: Moment) -> None:
        if not self.best or moment.worth > self.best.worth:
            self.best = moment

    def give_awards(self, seats: int, deeds: list[str]) -> None:
        """Each for what they did most, set against the others, and no two alike while that can be helped."""

        def share(pair: tuple[int, str]) -> tuple[float, int]:
            count = self.count(*pair)
            return count / (1 + sum(self.count(seat, pair[1]) for seat in range(seats))), count

        done = [(seat, deed) for deed in deeds for seat in range(seats) if self.count(seat, deed)]
        done.sort(key=share, reverse=True)
        self.awards = {}
        for seat, deed in done:
            if seat not in self.awards and deed not in self.awards.values():
                self.awards[seat] = deed
        for seat, deed in done:
            self.awards.setdefault(seat, deed)
