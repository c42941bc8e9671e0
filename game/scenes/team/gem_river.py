"""River of gems: explorers with nets on a jetty, and a mask on a totem that wakes when it is full."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, shifted
from game.puppets.troupe import UNIT, on_screen
from game.rules.team.attempt import Tapped
from game.rules.team.gem_river import (
    CARGO,
    FISH_MS,
    NETS_APART,
    SOCKETS,
    Dipped,
    Fished,
    GemRiver,
    Scooped,
    cargo,
    face_of,
    pad_under,
)
from game.rules.team.problem import TeamEvent
from game.scenes.problems.mask import SOCKETS as HOLES
from game.scenes.team.view import KEYS, TeamView, spread
from game.ui.effects import Flight
from game.ui.motion import between, bump, ease, mix, overshoot, progress

SIZES = 0.9, 0.84, 0.78, 0.72  # of an explorer, by the size of the team
JETTY, WATER = 292, 346
PADS_APART = 84
PAD, GEM, SOCKET = 200, 150, 190
MASK_AT, MASK, HUNG_MASK = on_screen((718, 172)), 380, 110
FLIGHT_MS, WAKE_MS, HANG_MS, POP_MS = 800, 700, 500, 300
HOLD_UP = "{p}.arm-back turn 112 in 0.2; {p}.arm turn -2 in 0.2"


class GemRiverView(TeamView[GemRiver]):
    title = "River of gems"
    icon = "table/river-heart"
    own_set = "palm-glade"
    guest_spot = Box(2, 200, 88, 88)
    weather = ("darkness",)
    miss_lines = ("gem-river-miss",)

    def opening(self) -> str:
        count = len(self.players)
        self._size, self._xs = SIZES[count - 1], spread(count, 408, NETS_APART * PADS_APART)
        rows = ["gem-jetty at 0,0 layer -7"]
        for seat, x in enumerate(self._xs):
            feet = x - 28 - 44 * self._size
            rows += [
                f"p{seat} at {feet:.0f},{JETTY} size {self._size}; {HOLD_UP.format(p=f'p{seat}')}",
                f"net{seat} is gem-net at {x:.0f},{WATER - 50} layer 3",
                f"fish{seat} is cross-fish size 0.8 layer 5; splash{seat} is splash size 0.45 layer 4",
            ]
        return "\n".join(rows)

    def ready(self) -> None:
        self._scooped_at = [-math.inf] * len(self.players)
        self._set = len(self.problem.taken)  # gems that have reached a mask
        self._woke_at = -math.inf

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], KEYS + 2

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite(f"table/river-{name}", GEM) for name in CARGO)
        yield from (Sprite("table/river-pad", PAD), Sprite("table/river-socket", SOCKET))
        yield from (Sprite("ui/rays", 2 * MASK), Sprite("ui/ring", PAD))
        for mask in range(self.problem.progress(self.terms)[1] // SOCKETS):
            yield Sprite(self._face(mask), MASK)

    def show(self, event: TeamEvent) -> None:
        match event:
            case Tapped(seat):
                self.troupe.direct(f"p{seat} do squash much 0.08 in 0.25")
            case Dipped(seat):
                self._dip(seat, "plop")
            case Scooped(seat, gem):
                self._dip(seat, "gem-catch")
                self._send_to_mask(seat, gem)
                self.troupe.direct(f"p{seat} swap happy\n+0.2: p{seat} do hop\n+0.9: p{seat} swap plain")
            case Fished(seat):
                self._dip(seat, "splash")
                self._leap(seat)

    def celebrate(self) -> None:
        super().celebrate()
        for seat, x in enumerate(self._xs):
            self.troupe.direct(
                f"fish{seat} at {x:.0f},{WATER + 20} turn 0 swap happy\n"
                f"fish{seat} do hop much 90 times 3 in 2.2"
            )

    def draw_behind(self, canvas: Canvas) -> None:
        self._draw_masks(canvas)
        for x in self._xs:
            canvas.sprite("ui/ring", on_screen((x, WATER + 12)), PAD, scale=(1.05, 0.45), alpha=0.8)
        under = pad_under(self.terms, 0, self.now)
        for pad in range(int(under) - 9, int(under) + 7):
            bob = 0 if self.calm else 2 * math.sin(self.now / 300 + pad)
            at = on_screen((self._xs[0] + (under - pad) * PADS_APART, WATER + bob))
            canvas.sprite("table/river-pad", shifted(at, 0, 30), PAD)
            if pad not in self.problem.taken:
                canvas.sprite(f"table/river-{cargo(self.terms, pad)}", shifted(at, 0, -14), GEM)

    def draw_front(self, canvas: Canvas) -> None:
        """Each explorer holds up the gem to look for."""
        for seat, gem in enumerate(self.problem.wanted):
            if gem and not self._full():
                at = shifted(on_screen(self.troupe.where(f"p{seat}.paw-back")), -5 * UNIT, -22 * UNIT)
                scale = overshoot(progress(self.now - self._scooped_at[seat], POP_MS))
                canvas.sprite("table/river-socket", at, SOCKET, scale=0.9 * scale)
                canvas.sprite(f"table/river-{gem}", at, GEM, scale=0.85 * scale)

    def _full(self) -> bool:
        done, goal = self.problem.progress(self.terms)
        return done >= goal

    def _dip(self, seat: int, sound: str) -> None:
        self.troupe.direct(
            f"net{seat} do hop much -44 in 0.3; p{seat}.arm do tip much 25 in 0.3; sound {sound}\n"
            f"splash{seat} at {self._xs[seat]:.0f},{WATER + 18} do burst"
        )

    def _leap(self, seat: int) -> None:
        """The fish sits on the hat and has a good look round."""
        fish, p, water, stay = f"fish{seat}", f"p{seat}", f"{self._xs[seat]:.0f},{WATER}", FISH_MS / 1000
        self.troupe.direct(
            f"{fish} at {water} turn 0 swap cross; {p} swap surprised\n"
            f"{fish} to {p}.top@0,-24 arc 70 in 0.4\n"
            f"+0.4: sound squelch; {p} swap shut do squash; {fish} do hop much 12 times 3 in 0.9\n"
            f"+{stay - 0.5:.2f}: {fish} to {water} arc 60 turn 120 in 0.4; {p} swap plain\n"
            f"+{stay - 0.1:.2f}: {fish} hide; splash{seat} do burst; sound plop"
        )

    def _send_to_mask(self, seat: int, gem: str) -> None:
        self._scooped_at[seat] = self.now
        start, end = on_screen((self._xs[seat], WATER)), _hole(MASK_AT, len(self.problem.taken) - 1, 1)
        self.effects.sparkle(start, 90, 6)
        self.effects.fly(
            Flight(
                f"table/river-{gem}", start, end, GEM, ms=FLIGHT_MS, arc=380, spin=360, landed=self._set_gem
            )
        )

    def _set_gem(self) -> None:
        self._set += 1
        self.audio.effect("gem-set")
        if not self._set % SOCKETS:
            self._woke_at = self.now
            self.audio.effect("magic")
            self.effects.sparkle(MASK_AT, 240, 12)

    def _face(self, mask: int) -> str:
        return f"masks/{face_of(self.terms, mask)}"

    def _draw_masks(self, canvas: Canvas) -> None:
        """A full mask dances, and then flies up to join the others. The last one stays."""
        full, since = self._set // SOCKETS, self.now - self._woke_at
        last = self._set >= self.problem.progress(self.terms)[1]
        gone = 0 if last else ease(progress(since - WAKE_MS, HANG_MS))
        if not last:
            self._draw_mask(canvas, full, MASK_AT, gone)
        for mask in range(full):
            t = gone if mask == full - 1 else 1
            if t < 1:
                canvas.sprite("ui/rays", MASK_AT, 2 * MASK, alpha=1 - t)
            hop = 0 if self.calm or t else 40 * bump(min(since, 10_000) % 350 / 350)
            at = between(shifted(MASK_AT, 0, -hop), (1440 - 105 * mask, 190), t)
            self._draw_mask(canvas, mask, at, mix(1, HUNG_MASK / MASK, t))

    def _draw_mask(self, canvas: Canvas, mask: int, at: Point, scale: float) -> None:
        canvas.sprite(self._face(mask), at, MASK, scale=scale)
        for index in range(mask * SOCKETS, min(self._set, (mask + 1) * SOCKETS)):
            gem = cargo(self.terms, self.problem.taken[index])
            canvas.sprite(f"table/river-{gem}", _hole(at, index, scale), GEM, scale=0.72 * scale)


def _hole(mask: Point, gem: int, scale: float) -> Point:
    x, y = HOLES[gem % SOCKETS]
    return shifted(mask, x * scale * MASK / 400, y * scale * MASK / 400)
