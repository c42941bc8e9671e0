"""Fireflies: a ring of tiles in a glade at night, with the team in the middle holding up what they seek."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, shifted
from game.puppets.troupe import UNIT, on_screen
from game.rules.problems.pieces import TILES
from game.rules.team.attempt import Tapped
from game.rules.team.fireflies import (
    LOOK_MS,
    Fireflies,
    Found,
    Peeked,
    Pointed,
    Swapped,
    WokeMoth,
    share,
)
from game.rules.team.problem import TeamEvent
from game.scenes.team.view import TeamView, spread
from game.ui.effects import Flight
from game.ui.motion import between, chase, chase_point, ease, overshoot, progress

SIZES = 0.68, 0.66, 0.62, 0.56  # of an explorer, by the size of the team
STEPS = 0, 220, 165, 128
LAWN = 288
RING: tuple[Point, ...] = (
    (170, 120), (320, 98), (480, 98), (630, 120), (716, 236),
    (630, 350), (480, 364), (320, 364), (170, 350), (84, 236),
)  # fmt: skip
PERCHES = (-50, -12), (60, -12), (-50, 30), (60, 30)  # by seat, so that two can share a tile
TILE, HELD, RIDER, LIGHT, STAR = 190, 140, 104, 380, 34
CARRIED, SEEN_ALPHA = 104, 0.5
LEAD_MS = 90  # a firefly sets off this early, to be over a tile when its time there starts
POP_MS, SWAP_MS = 300, 1400


class FirefliesView(TeamView[Fireflies]):
    title = "Fireflies"
    icon = "team/fireflies"
    own_set = "firefly-glade"
    keeps_set = True
    weather = ("darkness",)
    miss_lines = ("fireflies-miss",)

    def opening(self) -> str:
        count = len(self.players)
        self._size, self._xs = SIZES[count - 1], spread(count, 416, STEPS[count - 1])
        rows = ["moth is dusty-moth layer 6; puff size 0.6 layer 7"]
        if "monkey" in self.terms.twists:
            rows.append("monkey size 0.45 layer 5")
        for seat, x in enumerate(self._xs):
            rows.append(f"p{seat} at {x:.0f},{LAWN} size {self._size}; p{seat}.arm-back turn 100")
            rows.append(f"fly{seat} is firefly size 0.25 layer 4; fly{seat}.halo hide")
        return "\n".join(rows)

    def ready(self) -> None:
        self._flies = [self._perch(seat) for seat in self.terms.seats]
        self._turned = [0.0] * len(RING)  # by place, from face down to face up
        self._found_at = [-math.inf] * len(self.players)
        self._swaps: dict[int, tuple[int, int]] = {}  # by place: where its tile came from, and when

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], LAWN + 14

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite(f"tiles/{tile}", TILE) for tile in (*TILES, "back"))
        yield from (Sprite(f"cast/{player.character}-face", RIDER) for player in self.players)
        yield from (Sprite("foliage/firefly", LIGHT), Sprite("ui/ring", TILE), Sprite("icons/star", STAR))

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Tapped(seat):
                direct(f"fly{seat} do squash in 0.25; p{seat}.arm do tip much -100 in 0.4")
            case Peeked(_, place) | Pointed(place):
                direct("sound tile-flip; sound firefly-glow")
                self._call_out(place)
            case Found(seat, place):
                self._collect(seat, place)
            case WokeMoth(place):
                self._wake_moth(place)
            case Swapped(first, second):
                self._swaps |= {first: (second, self.now), second: (first, self.now)}
                start, end = (f"{x},{y + 10}" for x, y in (RING[first], RING[second]))
                direct(
                    f"monkey at {start} swap sly; monkey to {end} arc 50 in {SWAP_MS / 1000}; sound monkey\n"
                    f"+{SWAP_MS / 1000}: monkey hide; puff at {end} do burst"
                )

    def update(self, ms: float) -> None:
        done, goal = self.problem.progress(self.terms)
        for place, turned in enumerate(self._turned):
            up = done >= goal or self.problem.face_up(place, self.now)
            self._turned[place] = chase(turned, 1 if up else 0, ms, 80)
        for seat in self.terms.seats:
            self._flies[seat] = chase_point(self._flies[seat], self._perch(seat), ms, 75)
            self.troupe.place(f"fly{seat}", self._flies[seat])

    def draw_behind(self, canvas: Canvas) -> None:
        lit = {self.problem.place_of(self.terms, seat, self.now) for seat in self.terms.seats}
        for at in self._flies:
            canvas.sprite("foliage/firefly", on_screen(at), LIGHT)
        for place, tile in enumerate(self.problem.tiles):
            at = on_screen(self._where(place))
            turned = self._turned[place]
            size = 1 + 0.2 * turned
            face = tile if turned > 0.5 else "back"
            # A second look may wake a moth, so it must be plain which tiles are new.
            alpha = SEEN_ALPHA if face == "back" and tile in self.problem.seen else 1
            canvas.sprite(f"tiles/{face}", at, TILE, scale=(size * abs(2 * turned - 1), size), alpha=alpha)
            if place in lit:
                canvas.sprite("ui/ring", at, TILE, scale=1.12 * size)

    def draw_front(self, canvas: Canvas) -> None:
        for seat, player in enumerate(self.players):
            rider = shifted(on_screen(self.troupe.where(f"fly{seat}")), -50, -34)
            if tile := self.problem.wanted(self.terms, seat):
                scale = overshoot(progress(self.now - self._found_at[seat] - LOOK_MS / 2, POP_MS))
                canvas.sprite(f"tiles/{tile}", self._held(seat), TILE, scale=scale * HELD / TILE)
                # The firefly has it too, so that a child need look in only one place.
                canvas.sprite(f"tiles/{tile}", shifted(rider, 0, 92), TILE, scale=scale * CARRIED / TILE)
                if (place := self.problem.hint(self.terms, seat)) is not None:
                    canvas.sprite(f"tiles/{tile}", on_screen(RING[place]), TILE, scale=0.6, alpha=0.75)
            canvas.kept(self._draw_stars, seat, self.problem.flies[seat].found)
            canvas.sprite(f"cast/{player.character}-face", rider, RIDER)

    def _draw_stars(self, canvas: Canvas, seat: int, found: int) -> None:
        for n, x in enumerate(spread(share(self.terms, seat), self._xs[seat] - 14, 13)):
            alpha = 1 if n < found else 0.25
            canvas.sprite("icons/star", on_screen((x, LAWN - 222 * self._size)), STAR, alpha=alpha)

    def _perch(self, seat: int) -> Point:
        return shifted(RING[self.problem.place_of(self.terms, seat, self.now + LEAD_MS)], *PERCHES[seat])

    def _where(self, place: int) -> Point:
        if place not in self._swaps:
            return RING[place]
        origin, since = self._swaps[place]
        return between(RING[origin], RING[place], ease(progress(self.now - since, SWAP_MS)))

    def _held(self, seat: int) -> Point:
        return shifted(on_screen(self.troupe.where(f"p{seat}.paw-back")), -8 * UNIT, -14 * UNIT)

    def _call_out(self, place: int) -> None:
        """Whoever wants the picture jumps up and down."""
        for seat in self.terms.seats:
            if self.problem.wanted(self.terms, seat) == self.problem.tiles[place]:
                self.troupe.direct(
                    f"+0.2: p{seat} swap surprised do hop much 16 times 3 in 0.9; sound squeak\n"
                    f"+1.2: p{seat} swap plain"
                )

    def _collect(self, seat: int, place: int) -> None:
        self._found_at[seat] = self.now
        at, tile = on_screen(RING[place]), self.problem.tiles[place]
        paws = on_screen((self._xs[seat], LAWN - 70 * self._size))
        self.effects.sparkle(at, 170, 10)
        self.effects.fly(Flight(f"tiles/{tile}", at, paws, TILE, ms=550, delay=150, scales=(1.2, 0.2)))
        self.troupe.direct(
            f"sound tile-right; p{seat} swap happy; fly{seat} swap happy do spin in 0.6\n"
            f"+0.6: p{seat} do hop much 18\n+1.2: p{seat} swap plain; fly{seat} swap plain"
        )

    def _wake_moth(self, place: int) -> None:
        """Its dust makes the whole team sneeze."""
        x, y = RING[place]
        self.troupe.direct(
            f"sound tile-flip; sound wings; moth at {x},{y} fade 1; moth to 400,190 arc 30 in 0.6\n"
            f"+0.6: puff at 400,200 do burst; sound sneeze; moth to {800 - x},-60 in 1.2"
        )
        for seat in self.terms.seats:
            self.troupe.direct(
                f"+0.6: p{seat} swap shut\n+1.2: p{seat} do squash; p{seat}.hat do hop much 50\n"
                f"+2: p{seat} swap plain"
            )
