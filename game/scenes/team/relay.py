"""Relay: a line of explorers on a log, between a monkey who throws and a chest that gulps."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, shifted
from game.puppets.troupe import on_screen
from game.rules.team.problem import TeamEvent
from game.rules.team.relay import FALL_MS, HOLD_MS, Banked, Caught, Clapped, Fumbled, Relay, Served, Throw
from game.scenes.team.view import FLOOR, KEYS, TeamView, spread
from game.ui.motion import between, bump, progress

SIZES = 0.95, 0.9, 0.8, 0.7  # of an explorer, by the size of the team
STEPS = 0, 210, 165, 130
MONKEY, MONKEY_PAW = (58, 236), (92, 150)
CHEST, CHEST_MOUTH = (730, FLOOR + 2), (728, 312)
POND = 408
SLOTS = 3  # a puppet for each gem that can be in the air
# What is thrown, in turn. The chest has views on some of it.
CARGO = "red", "green", "yellow", "boot", "red", "yellow", "duck", "green", "red", "cake", "yellow", "teapot"
AFTERTASTE = {"boot": "burp", "duck": "squeak", "cake": "munch", "teapot": "whistle"}
RING_MS, RING = 900, 150
HIGHEST_ARC = 200
GUST = 55
PAW = 74, -168  # a raised paw and what is in it, from between the feet
OPEN = "{p}.arm turn -125 in 0.2; {p}.arm-back turn 125 in 0.2; {p} swap plain"
CLOSE = "{p}.arm turn 60 in 0.09; {p}.arm-back turn -60 in 0.09"


class RelayView(TeamView[Relay]):
    title = "Relay"
    icon = "team/relay"
    own_set = "palm-glade"
    guest_spot = Box(660, 85, 135, 130)
    miss_lines = "relay-miss", "relay-miss-again"
    weather = "wind", "darkness"

    def opening(self) -> str:
        count = len(self.players)
        self._size, self._xs = SIZES[count - 1], spread(count, 408, STEPS[count - 1])
        rows = [
            "relay-river at 0,0 layer -4; splash size 0.5 layer 8",
            f"monkey at {MONKEY[0]},{MONKEY[1]} size 0.7; chest at {CHEST[0]},{CHEST[1]} size 0.45",
        ]
        if self.has_guest:
            rows.append("relay-river.perch show")
        for seat, x in enumerate(self._xs):
            rows.append(f"p{seat} at {x:.0f},{FLOOR} size {self._size}; {OPEN.format(p=f'p{seat}')}")
            rows.append(f"frog{seat} is pond-frog at {self._frog(seat)[0]:.0f},{POND} size 0.7 layer 4")
        return "\n".join([*rows, *(f"gem{slot} is relay-cargo layer 6" for slot in range(SLOTS))])

    def ready(self) -> None:
        self._slots: dict[int, str] = {}  # by gem
        self._before: dict[int, Throw] = {}  # by gem: the throw that is finishing, once it has been caught
        self._shut: set[int] = set()

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], KEYS

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite("ui/ring", RING), Sprite("ui/halo", 2 * RING))

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Served():
                direct("monkey.arm do tip much -150 in 0.6; monkey do squash\n+0.25: sound gem-toss")
            case Caught(seat, throw):
                self._before[throw.gem] = throw
                p, wait = f"p{seat}", max(0, throw.arrives - self.now) / 1000
                direct(f"{CLOSE.format(p=p)}; {p} swap happy do squash much 0.12; sound relay-catch-{seat}")
                direct(
                    f"+{wait + 0.14:.2f}: {p} do hop much 14 in 0.3\n+{wait + 0.2:.2f}: {OPEN.format(p=p)}"
                )
                self.effects.sparkle(on_screen(self._paws(seat)), 80, 5)
            case Clapped(seat):
                self._shut.add(seat)
                direct(f"p{seat}.arm turn 62 in 0.08; p{seat}.arm-back turn -62 in 0.08")
                direct(f"p{seat} swap shut; sound pop")
            case Fumbled(throw):
                self._fumble(throw.to)
            case Banked(gem):
                if slot := self._slots.pop(gem, None):
                    self.troupe.reveal(slot, False)
                direct("chest do snap; chest do squash; sound gulp")
                if taste := AFTERTASTE.get(CARGO[gem % len(CARGO)]):
                    direct(f"+0.4: chest swap surprised do hop; sound {taste}\n+1.2: chest swap plain")

    def update(self, ms: float) -> None:
        for seat in [seat for seat in self._shut if self.now >= self.problem.opens_at[seat]]:
            self._shut.remove(seat)
            self.troupe.direct(OPEN.format(p=f"p{seat}"))
        for throw in self.problem.throws:
            if throw.gem not in self._slots:
                self._load(throw.gem)
            self._fly(throw)
            if throw.to == len(self.players) and self.now - ms < throw.leaves <= self.now:
                self.troupe.direct("chest do open")

    def celebrate(self) -> None:
        super().celebrate()
        self.troupe.direct("monkey do cheer\n+0.6: chest swap happy do hop times 3; sound coins")

    def draw_front(self, canvas: Canvas) -> None:
        """A ring closes on the paws as the gem comes down."""
        for seat in self.terms.seats:
            throw = self.problem.coming_to(seat)
            if throw and seat not in self._shut and (left := throw.arrives - self.now) < RING_MS:
                near, at = progress(RING_MS - left, RING_MS), on_screen(self._paws(seat))
                if abs(left) <= self.terms.window(seat):
                    canvas.sprite("ui/halo", at, 2 * RING, alpha=0.4)
                canvas.sprite("ui/ring", at, RING, scale=2 - near, alpha=near)

    def _paws(self, seat: int) -> Point:
        """The one that catches."""
        return self._xs[seat] - PAW[0] * self._size, FLOOR + PAW[1] * self._size

    def _hug(self, seat: int) -> Point:
        return self._xs[seat], FLOOR - 76 * self._size

    def _frog(self, seat: int) -> Point:
        return self._xs[seat] - 62, POND - 22

    def _fumble(self, seat: int) -> None:
        """The gem bounces away, and a frog gulps it and spits it back."""
        p, frog, fall = f"p{seat}", f"frog{seat}", FALL_MS / 1000
        self.troupe.direct(
            f"sound bonk; {p}.hat do hop; {p} swap surprised; monkey swap happy\n"
            f"+{fall - 0.35}: sound frog; {frog} swap surprised; {frog}.body do pulse much 0.5 in 0.35\n"
            f"+{fall}: sound boing; {frog}.body do hop; splash at {frog} do burst\n"
            f"+{fall + 0.4}: {frog} swap plain; {p} swap plain; monkey swap plain"
        )

    def _load(self, gem: int) -> None:
        slot = next(f"gem{n}" for n in range(SLOTS) if f"gem{n}" not in self._slots.values())
        self._slots[gem] = slot
        self.troupe.direct(f"{slot} swap {CARGO[gem % len(CARGO)]}")

    def _fly(self, throw: Throw) -> None:
        slot, before = self._slots[throw.gem], self._before.get(throw.gem)
        if self.now < throw.leaves and throw.by_frog:
            t = progress(self.now - throw.leaves + FALL_MS, 0.65 * FALL_MS)
            self.troupe.place(slot, between(self._paws(throw.to), self._frog(throw.to), t, 90), 0, 1 - t**4)
            return
        if self.now < throw.leaves and before:
            if self.now > before.arrives:
                t = progress(self.now - throw.leaves + HOLD_MS, HOLD_MS)
                self.troupe.place(slot, between(self._paws(before.to), self._ends(throw)[0], t), 0, 1)
                return
            throw = before
        t = progress(self.now - throw.leaves, throw.arrives - throw.leaves)
        at = between(*self._ends(throw), t, self._arc(throw))
        if "wind" in self.terms.twists:
            at = shifted(at, GUST * math.sin(math.tau * t) * bump(t), 0)
        if self.now > throw.arrives:  # it bobbles on the fingertips, and can still be caught
            at = shifted(at, 0, -10 * abs(math.sin((self.now - throw.arrives) / 50)))
        self.troupe.place(slot, at, 0 if self.calm else 360 * t, 1)

    def _ends(self, throw: Throw) -> tuple[Point, Point]:
        starts = [MONKEY_PAW, *map(self._hug, self.terms.seats)]
        stops = [*map(self._paws, self.terms.seats), CHEST_MOUTH]
        return self._frog(throw.to) if throw.by_frog else starts[throw.to], stops[throw.to]

    def _arc(self, throw: Throw) -> float:
        if throw.by_frog:
            return 190
        if not throw.to:  # the monkey is high up already
            return 40 * (throw.arrives - throw.leaves) / 1000 + 40
        return min(HIGHEST_ARC, 55 * ((throw.arrives - throw.leaves) / 1000) ** 2 + 55)
