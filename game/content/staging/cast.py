"""Who is in a show. Every name in a direction is checked here, and a puppet's acts are written out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from game.content.staging.directions import (
    CAMERA,
    DARK,
    GESTURES,
    ME,
    POSTER,
    SET,
    SOUND,
    STILL,
    Direction,
)
from game.content.staging.rigs import PLAIN, WHOLE, Part, Rig, Rigs
from game.content.staging.script import Timed, read_act
from game.lull import give_way

IDLE, TOUCH = "idle", "touch"
DEEPEST_ACT = 6  # acts within acts
SHARP_ENOUGH = 1.5  # times the size that it was cut at
_BARE = Rig({WHOLE: Part()}, ())


@dataclass
class Cast:
    rigs: Rigs
    puppets: dict[str, str] = field(default_factory=dict)  # who plays each name, from back to front
    reserved: dict[str, str] = field(default_factory=dict)  # the same, for names that a script cannot cast
    sizes: dict[str, list[float]] = field(default_factory=dict)  # all that each is given, in order

    def detail(self, who: str) -> float:
        """The size that its paper is cut at. Paper drawn at that very size is the quickest and crispest."""
        sizes = self.sizes.get(who, [])
        return next((size for size in sizes if size * SHARP_ENOUGH >= max(sizes)), 1.0) or 1.0

    def rig(self, who: str) -> Rig:
        return _BARE if who in (CAMERA, DARK) else self.rigs[self.puppets[who]]

    def write_out(self, directions: Iterable[Timed], depth: int = 0) -> list[Timed]:
        """The directions in order of time, with no acts left among them. A bad one raises ValueError."""
        done: list[Timed] = []
        for timed in directions:
            give_way()  # a story may be cast on a thread
            try:
                done += self._expanded(timed, depth)
            except ValueError as error:
                raise ValueError(f"{error}, in: {timed.text}") from error
        return sorted(done, key=lambda timed: timed.at)

    def act(self, who: str, name: str, at: float = 0.0, depth: int = 0) -> list[Timed]:
        if depth > DEEPEST_ACT:
            raise ValueError(f"the act {name} never ends")
        act = _act_for(who, self.rig(who).acts.get(name, ""))
        own = [Timed(at + after, direction, text) for after, direction, text in act]
        return self.write_out(own, depth + 1)

    def idling(self) -> list[Timed]:
        """What everybody does when left alone."""
        acts = [timed for who in list(self.puppets) for timed in self.act(who, IDLE)]
        return [timed._replace(direction=replace(timed.direction, ambient=True)) for timed in acts]

    def join(self, who: str, puppet: str = "") -> None:
        puppet = self.reserved.get(who) or self.reserved.get(puppet, puppet)
        if who in (CAMERA, DARK) or (who in self.puppets and puppet in ("", self.puppets[who])):
            return
        if who in self.puppets:
            raise ValueError(f"{who} is already {self.puppets[who]}")
        if (puppet or who) not in self.rigs:
            raise ValueError(f"there is no puppet called {puppet or who}")
        self.puppets[who] = puppet or who

    def _expanded(self, timed: Timed, depth: int) -> Iterator[Timed]:
        direction = timed.direction
        if direction.who == SET:
            if direction.name not in self.rigs or not self.rigs[direction.name].is_set:
                raise ValueError(f"there is no set called {direction.name}")
            self.join(direction.name)
        elif direction.who not in (SOUND, STILL, POSTER):
            self.join(direction.who, direction.puppet)
            self._check(direction)
            self._note_size(direction)
            if not direction.part and direction.do in self.rig(direction.who).acts:
                yield timed._replace(direction=replace(direction, do=""))
                yield from self.act(direction.who, direction.do, timed.at, depth)
                if direction.swap:  # the script has the last word
                    yield timed._replace(direction=Direction(direction.who, swap=direction.swap))
                return
            if direction.do and direction.do not in GESTURES:
                raise ValueError(f"{direction.who} has no gesture or act called {direction.do}")
        yield timed

    def _note_size(self, direction: Direction) -> None:
        if not direction.part and (direction.size or (direction.at and direction.who not in self.sizes)):
            self.sizes.setdefault(direction.who, []).append(min(map(abs, direction.size or (1,))))

    def _check(self, direction: Direction) -> None:
        for who, part in [(direction.who, direction.part), *(place[2:] for place in direction.places)]:
            if who:
                self.join(who)
                if part not in self.rig(who).parts:
                    raise ValueError(f"{who} has no part called {part}")
        if direction.on and not direction.on.who:
            raise ValueError("on needs a puppet or a part after it")
        if direction.keep and direction.keep not in GESTURES:
            raise ValueError(f"there is no gesture called {direction.keep}")
        if direction.swap not in ("", PLAIN):
            parts = self.rig(direction.who).parts
            swapped = [parts[direction.part]] if direction.part else parts.values()
            if not any(direction.swap in part.looks for part in swapped):
                raise ValueError(f"{direction.part or direction.who} has no look called {direction.swap}")


@lru_cache(maxsize=256)
def _act_for(who: str, text: str) -> tuple[Timed, ...]:
    return tuple(Timed(at, _played_by(who, direction), row) for at, direction, row in read_act(text))


def _played_by(who: str, direction: Direction) -> Direction:
    places = {
        key: place._replace(who=who)
        for key in ("at", "to", "walk", "on", "look")
        if (place := getattr(direction, key)) and place.who == ME
    }
    return replace(direction, who=who if direction.who == ME else direction.who, **places)
