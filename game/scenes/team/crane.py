"""Crane: explorers ride their blocks on swinging vines, over a temple on rollers and a worried mole."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, clamp, shifted
from game.puppets.troupe import on_screen
from game.rules.players import LEVEL_NAMES
from game.rules.team.attempt import Tapped
from game.rules.team.crane import (
    COURSES,
    FALL_MS,
    ROLL_MS,
    ROOF_MS,
    Bounced,
    Crane,
    Drop,
    Finished,
    Placed,
    swing,
    wobble,
)
from game.rules.team.problem import TeamEvent
from game.scenes.team.view import KEYS, TeamView, spread
from game.ui.effects import Flight
from game.ui.motion import between, chase, ease, overshoot, progress

PILLAR_STEPS, BLOCK = {3: 195, 4: 165}, 42
PLINTH = 366  # its top
REACHES, RISE = (95, 80, 76, 60), 14  # of a swing, by the size of the team
HANG, VINE = 218, 330  # the underside of a hanging block, and the length of the vine above it
RIDER, GRIP = 0.6, (37, -84)  # an explorer's size, and their raised paw from between their feet
MOLE_HAT = 352
BOUNCE_MS = 750
ROOF_AT, ROOF_FALLS_MS = 650, 400
FACE = 84  # in screen units
ROOF_WIDTH = 590  # as drawn
TENANTS = "sloth", "parrot", "monkey"
FACES = "grin", "tongue", "owl"
HOLD_ON = "{p}.arm turn -125 in 0.2; {p}.arm-back turn 30 in 0.2"


class CraneView(TeamView[Crane]):
    title = "Crane"
    icon = "team/crane"
    own_set = "stone-garden"
    guest_spot = Box(714, 276, 84, 110)
    miss_lines = "crane-miss", "crane-miss-again"
    weather = "wind", "darkness"

    def opening(self) -> str:
        self._reach = REACHES[len(self.players) - 1]
        self._step = PILLAR_STEPS[len(self.problem.heights)]
        self._xs = spread(len(self.problem.heights), 400, self._step)
        self._width = (self._xs[-1] - self._xs[0] + 110) / ROOF_WIDTH
        rows = [
            f"plinth is crane-plinth size {self._width:.2f},1 layer -1; puff size 0.5 layer 9",
            "team-terrace at 0,22 layer -7",
            f"roof is crane-roof size {self._width:.2f},1 layer 1",
            *(f"{tenant} size 0.55 layer 0" for tenant in TENANTS),
        ]
        for pillar in range(len(self._xs)):
            rows += [f"stone{pillar}x{course} is crane-block layer 0" for course in range(COURSES)]
        youngest_first = sorted(self.terms.seats, key=lambda seat: LEVEL_NAMES.index(self.terms.levels[seat]))
        for seat in self.terms.seats:
            near = 5 - youngest_first.index(seat)  # so a small child is never hidden
            rows += [
                f"outline{seat} is crane-outline layer -0.5; line{seat} is crane-line layer 0",
                f"vine{seat} is crane-vine layer {near}; p{seat} size {RIDER} layer {near}.2",
                f"held{seat} is crane-block layer {near}.1; loose{seat} is crane-block layer 7",
                f"mole{seat} is crane-mole layer 6; {HOLD_ON.format(p=f'p{seat}')}",
            ]
        return "\n".join(rows)

    def ready(self) -> None:
        self._anchors = [self._anchor(seat) or self._home(seat) for seat in self.terms.seats]
        self._falling: dict[int, tuple[Drop, Point, int, Placed | Bounced]] = {}  # by seat
        self._loaded: set[int] = set()
        self._aimed: set[int] = set()
        self._askew: dict[tuple[int, int], float] = {}  # by pillar and course
        self._dressed = -1

    def key_spot(self, seat: int) -> Point:
        pillar = self.problem.pillar_of(seat)
        return self._home(seat) if pillar is None else self._xs[pillar], KEYS

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Tapped(seat):
                direct(f"p{seat}.leg do tip much -50 in 0.25; p{seat}.leg-back do tip much 50 in 0.25")
                if seat not in self._loaded:
                    self._show_off(seat)
            case Placed(_, drop) | Bounced(drop):
                self._falling[drop.seat] = drop, self._block(drop.seat), self.now, event
                self._loaded.discard(drop.seat)
                direct(f"loose{drop.seat} swap {self._look(drop.pillar, drop.course)}; sound crane-fall")
                direct(f"p{drop.seat} swap surprised do stride times 3 in 0.8\n+1.2: p{drop.seat} swap plain")
                if isinstance(event, Bounced):
                    self._bonk(drop)
                else:
                    self._land(drop)
            case Finished():
                lands, tenant = (ROOF_AT + ROOF_FALLS_MS) / 1000, self._tenant
                direct(f"+{lands}: sound slam; roof do squash much 0.15; {tenant} swap happy do pop")
                direct(f"+{lands + 0.3}: sound sting-happy; {tenant} do hop much 14 times 3")

    def update(self, ms: float) -> None:
        if (self._dressed != self.problem.built and self.problem.finished_at is None) or self._dressed < 0:
            self._dress()
        self._place_temple()
        for seat in self.terms.seats:
            self._anchors[seat] = chase(self._anchors[seat], self._anchor(seat) or self._home(seat), ms, 220)
            self._place_rider(seat)
            self._place_aim(seat)
            self._place_loose(seat)

    def draw_behind(self, canvas: Canvas) -> None:
        """Each outline has its owner's face."""
        for seat, player in enumerate(self.players):
            pillar = self.problem.pillar_of(seat)
            if pillar is not None and seat not in self._falling:
                middle = shifted(self._socket(pillar, self.problem.heights[pillar]), 0, -BLOCK / 2)
                canvas.sprite(f"cast/{player.character}-face", on_screen(middle), FACE)

    def celebrate(self) -> None:
        self.troupe.direct("; ".join(f"p{seat} swap happy keep stride" for seat in self.terms.seats))

    @property
    def _tenant(self) -> str:
        return TENANTS[(self._dressed + self.terms.seed) % len(TENANTS)]

    @property
    def _shift(self) -> float:
        """Of the whole temple, as it rolls in, wobbles and rolls away."""
        problem = self.problem
        shift = self._reach * wobble(self.terms, self.now) + 760 * (
            1 - ease(progress(self.now - problem.site_at, ROLL_MS))
        )
        if problem.finished_at is not None and not problem.is_last(self.terms):
            shift -= 760 * progress(self.now - problem.finished_at - ROOF_MS, ROLL_MS) ** 2
        return shift

    def _look(self, pillar: int, course: int) -> str:
        return ("foot", FACES[(pillar + self._dressed) % len(FACES)], "cap")[course]

    def _home(self, seat: int) -> float:
        own = [x for n, x in enumerate(self._xs) if n * len(self.players) // len(self._xs) == seat]
        return sum(own) / len(own)

    def _anchor(self, seat: int) -> float | None:
        pillar = self.problem.pillar_of(seat)
        return (
            None
            if pillar is None
            else self._xs[pillar] + self._reach * self.problem.hung_at(self.terms, seat)
        )

    def _block(self, seat: int) -> Point:
        """Those with nothing to carry are hauled up, clear of the roof."""
        out, done_at = swing(seat, self.now), self.problem.finished_at
        lift = 0 if done_at is None else ease(progress(self.now - done_at, 500))
        lift = max(lift, 1 - ease(progress(self.now - self.problem.site_at, 500)))
        return self._anchors[seat] + self._reach * out, HANG - RISE * out**2 - 12 * lift

    def _socket(self, pillar: int, course: int) -> Point:
        return self._xs[pillar] + self._shift + self._askew.get((pillar, course), 0), PLINTH - BLOCK * course

    def _mole_x(self, drop: Drop) -> float:
        return self._xs[drop.pillar] + math.copysign(self._step / 2, drop.off)

    def _dress(self) -> None:
        self._dressed = self.problem.built
        self._askew.clear()
        for pillar in range(len(self._xs)):
            for course in range(COURSES):
                self.troupe.direct(f"stone{pillar}x{course} swap {self._look(pillar, course)}")

    def _show_off(self, seat: int) -> None:
        """With no block to drop: a kick or, once their pillars stand, a shower of leaves."""
        if self.problem.pillar_of(seat) is not None:
            self.audio.effect("vine")
            return
        p, at = f"p{seat}", on_screen(shifted(self._block(seat), 0, -BLOCK))
        self.troupe.direct(f"{p} swap happy; {p}.hat do hop in 0.4; {p}.hat do spin in 0.4")
        self.audio.effect(f"relay-catch-{seat}")
        for way in (-1, 0, 1):
            end = shifted(at, 90 * way, 380)
            self.effects.fly(Flight(f"foliage/leaf-{way + 2}", at, end, 54, ms=1100, spin=300, fades=True))

    def _land(self, drop: Drop) -> None:
        self._askew[drop.pillar, drop.course] = clamp(14 * drop.off, -7, 7)
        x, y = self._socket(drop.pillar, drop.course)
        self.troupe.direct(
            f"+{FALL_MS / 1000}: sound crane-land; stone{drop.pillar}x{drop.course} do squash; "
            f"puff at {x:.0f},{y:.0f} do burst; p{drop.seat} swap happy"
        )

    def _bonk(self, drop: Drop) -> None:
        mole, x = f"mole{drop.seat}", self._mole_x(drop)
        self.troupe.direct(
            f"{mole} at {x:.0f},402 swap plain do pop\n"
            f"+{FALL_MS / 1000}: sound bonk; {mole} swap dizzy do squash much 0.4\n"
            f"+1.1: {mole} swap cross; {mole}.arm do wobble much 30 times 3 in 0.5\n+1.65: {mole} hide"
        )

    def _place_temple(self) -> None:
        problem, place, shift = self.problem, self.troupe.place, self._shift
        place("plinth", (400 + shift, PLINTH))
        on_the_way = {(drop.pillar, drop.course) for drop, *_ in self._falling.values()}
        for pillar, height in enumerate(problem.heights):
            for course in range(COURSES):
                if course < height and (pillar, course) not in on_the_way:
                    place(f"stone{pillar}x{course}", self._socket(pillar, course))
                else:
                    self.troupe.reveal(f"stone{pillar}x{course}", False)
        since = -1 if problem.finished_at is None else self.now - problem.finished_at - ROOF_AT
        if since >= 0:
            fallen = progress(since, ROOF_FALLS_MS) ** 2
            place("roof", (400 + shift, fallen * (PLINTH - COURSES * BLOCK)))
        else:
            self.troupe.reveal("roof", False)
        for tenant in TENANTS:
            if tenant == self._tenant and since >= ROOF_FALLS_MS:
                place(tenant, (self._xs[1] + self._step / 2 + shift, PLINTH))
            else:
                self.troupe.reveal(tenant, False)

    def _place_rider(self, seat: int) -> None:
        problem, (x, y) = self.problem, self._block(seat)
        self.troupe.place(f"p{seat}", (x, y - BLOCK))
        lean = math.degrees(math.atan2(self._anchors[seat] - x, VINE))
        self.troupe.place(f"vine{seat}", (x + GRIP[0], y - BLOCK + GRIP[1]), lean)
        pillar, since = problem.pillar_of(seat), self.now - problem.vines[seat].loaded_at
        if pillar is None or since < 0:
            self._loaded.discard(seat)
            self.troupe.reveal(f"held{seat}", False)
            return
        if seat not in self._loaded:
            self._loaded.add(seat)
            self.troupe.direct(
                f"held{seat} swap {self._look(pillar, problem.heights[pillar])}; sound block-pick"
            )
        self.troupe.place(f"held{seat}", (x, y), size=overshoot(progress(since, 200)))

    def _place_aim(self, seat: int) -> None:
        """The outline lights up for a Cub or a Scout, who also have a plumb line."""
        problem, pillar = self.problem, self.problem.pillar_of(seat)
        guided = seat in self._loaded and self.terms.levels[seat] in ("cub", "scout")
        if not guided:
            self.troupe.reveal(f"line{seat}", False)
        if pillar is None or seat in self._falling:
            self.troupe.reveal(f"outline{seat}", False)
            return
        socket = self._socket(pillar, problem.heights[pillar])
        self.troupe.place(f"outline{seat}", socket)
        if guided:
            block = self._block(seat)
            slant = math.degrees(math.atan2(-self._reach * problem.drift(self.terms), socket[1] - block[1]))
            self.troupe.place(f"line{seat}", block, slant)
        aimed = guided and problem.is_over_pillar(self.terms, seat, self.now)
        if aimed != (seat in self._aimed):
            self._aimed ^= {seat}
            self.troupe.direct(f"outline{seat} swap {'lit' if aimed else 'plain'}")

    def _place_loose(self, seat: int) -> None:
        if seat not in self._falling:
            return
        drop, start, dropped_at, event = self._falling[seat]
        since, socket = self.now - dropped_at, self._socket(drop.pillar, drop.course)
        missed = isinstance(event, Bounced)
        end = (self._mole_x(drop), MOLE_HAT) if missed else socket
        if since < FALL_MS:
            t = since / FALL_MS
            at = between(start, end, t)[0], between(start, end, t * t)[1]
            self.troupe.place(f"loose{seat}", at, 0)
        elif isinstance(event, Bounced) and since < FALL_MS + BOUNCE_MS:
            t = (since - FALL_MS) / BOUNCE_MS
            away = socket if event.into_place else (end[0] + math.copysign(170, drop.off), 520)
            self.troupe.place(f"loose{seat}", between(end, away, t, 130), 0 if self.calm else 360 * t)
        else:
            del self._falling[seat]
            self.troupe.reveal(f"loose{seat}", False)
            self._place_temple()
