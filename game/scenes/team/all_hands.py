"""All hands: the team leaps for the rings of a trapeze that is loaded with their own things."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, around, clamp, shifted
from game.puppets.troupe import on_screen
from game.rules.team.all_hands import COUNT, AllHands, Counted, Gripped, Hopped, Shaken, Slipped, Unfooled
from game.rules.team.attempt import Tapped
from game.rules.team.problem import TeamEvent
from game.scenes.team.view import FLOOR, KEYS, TeamView, spread
from game.ui import theme
from game.ui.motion import between, bump, chase, ease_out, overshoot, progress

SIZES = 0.78, 0.76, 0.72, 0.68  # of an explorer, by the size of the team
STEPS = 0, 170, 135, 93
MIDDLE, LOWEST, SWING, VINE = 400, 150, 330, 900
BAR_ENDS = -194, 194
RINGS_HANG = 52
PAW = 68, 140  # a raised one, across and up from the feet at size 1
CHEST, CHEST_MOUTH = (728, FLOOR + 14), "726,326"
THINGS = "boot", "teapot", "red", "duck", "cake", "green", "boot", "yellow", "duck", "cake", "teapot", "red"
PLACES = [side * far for far in range(52, 193, 28) for side in (-1, 1)]  # along the bar
NOISES = {"teapot": "whistle", "duck": "squeak", "cake": "munch", "boot": "burp"}
ADVENTURER, RING, NUMBER = 230, 104, 200
POSES = "cast/adventurer", "cast/adventurer-leap", "cast/adventurer-caught"
DECOY = "twists/decoy"
LEAP_MS, HANG_MS, FALL_MS, TUMBLE_MS = 130, 620, 420, 900
ARMS_UP = "{p}.arm turn -125 in 0.1; {p}.arm-back turn 125 in 0.1"
ARMS_AT = "{p}.arm turn -{much} in 0.15; {p}.arm-back turn {much} in 0.15"


class AllHandsView(TeamView[AllHands]):
    title = "All hands"
    icon = "cast/adventurer-leap"
    own_set = "palm-glade"
    guest_spot = Box(10, FLOOR - 135, 140, 145)
    weather = ("darkness",)
    miss_lines = ("all-hands-miss",)

    def opening(self) -> str:
        count = len(self.players)
        self._size, self._xs = SIZES[count - 1], spread(count, MIDDLE, STEPS[count - 1])
        rows = [
            "vine0 is trapeze-vine layer -3; vine1 is trapeze-vine layer -3; trapeze layer -2",
            f"chest at {CHEST[0]},{CHEST[1]} size 0.45; puff layer 4",
            *(f"thing{n} is relay-cargo size 0.8 layer 3 swap {look}" for n, look in enumerate(THINGS)),
        ]
        for seat, x in enumerate(self._xs):
            rows.append(f"p{seat} at {x:.0f},{FLOOR} size {self._size} layer 1")
            rows.append(f"pie{seat} is custard-pie size 0.9 layer 5")
        return "\n".join(rows)

    def ready(self) -> None:
        self._swing = self.problem  # the one on show, which runs on a little after the rules are done with it
        self._bar: Point = MIDDLE, LOWEST
        self._sag = 0.0
        self._gripped_at = {
            seat: self.now - LEAP_MS for seat in self.terms.seats if self.problem.grips(self.terms, seat)
        }
        self._lets_go_at = math.inf
        self._falls: dict[int, tuple[int, Point]] = {}  # by seat: when it let go, and where
        self._shaken_at = self._slipped_at = self._counted_at = -math.inf

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], KEYS

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite(pose, ADVENTURER) for pose in (*POSES, DECOY))
        yield Sprite("ui/arrow", NUMBER, 2)
        yield from (Sprite("table/trapeze-ring", RING), Sprite("ui/halo", 2 * RING))

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Tapped(seat):
                direct(f"p{seat}.leg do wobble much 25 in 0.3; p{seat}.leg-back do wobble much -25 in 0.3")
            case Counted(number):
                if self._swing.decoy(self.terms) != self.problem.decoy(self.terms):
                    direct(f"puff at {self._bar[0]:.0f},{self._bar[1] - 60:.0f} do burst; sound boing")
                self._swing, self._counted_at = self.problem, self.now
                direct(f"sound count-{number}")
                for p in self._everybody():
                    direct(f"{p} swap plain do squash much {0.07 * number:.2f} in 0.3")
                    direct(ARMS_AT.format(p=p, much=30 * number))
            case Hopped(seat):
                direct(f"p{seat} do hop much 30 in 0.35; sound hop")
            case Gripped(seat):
                self._gripped_at[seat] = self.now
                direct(f"{ARMS_UP.format(p=f'p{seat}')}; p{seat} swap surprised; sound snatch")
            case Shaken(thing):
                self._shake(thing)
            case Slipped():
                self._throw_pies()
            case Unfooled():
                direct("sound sting-happy")
                direct("; ".join(f"{p} swap sly" for p in self._everybody()))

    def update(self, ms: float) -> None:
        weight = 22 * len(self._gripped_at) / len(self.players) + (18 if self._swing.tired else 0)
        self._sag = chase(self._sag, weight, ms)
        across = self._across()
        twang = 16 * math.sin(9 * (t := progress(self.now - self._shaken_at, 600))) * (1 - t)
        self._bar = MIDDLE + across, LOWEST - across**2 / 3600 + self._sag + (0 if self.calm else twang)
        self.troupe.place("trapeze", self._bar)
        for index, end in enumerate(BAR_ENDS):
            self.troupe.place(f"vine{index}", shifted(self._bar, end, 0), -math.degrees(across / VINE))
        for thing in range(*self.problem.progress(self.terms)):
            self.troupe.place(f"thing{thing}", shifted(self._bar, PLACES[thing], -27))
        self._move_explorers()

    def celebrate(self) -> None:
        cheers = "; ".join(f"{p} do cheer" for p in self._everybody())
        self.troupe.direct(f"+0.2: sound slide-down\n+1.1: {cheers}; sound boing")

    def draw_behind(self, canvas: Canvas) -> None:
        for seat in self.terms.seats:
            near = abs(self.now - self._swing.crosses) <= self.terms.window(seat)
            for side in (-1, 1):
                at = on_screen(shifted(self._ring(seat), side * PAW[0] * self._size, 0))
                if near or seat in self._gripped_at:
                    canvas.sprite("ui/halo", at, 2 * RING)
                canvas.sprite("table/trapeze-ring", shifted(at, 0, -0.8 * RING / 2), RING)
        self._draw_adventurer(canvas)

    def draw_front(self, canvas: Canvas) -> None:
        """The count is at both sides, clear of the trapeze as it crosses."""
        swing, since = self._swing, self.now - self._counted_at
        if swing.counted and self.now < swing.crosses + HANG_MS:
            jump = self.now >= swing.crosses - LEAP_MS or swing.swings < self.problem.swings
            scale = 1 if self.calm else 0.5 + 0.5 * overshoot(progress(since, 200))
            for x in (110, 690):
                at = on_screen((x, 235))
                if swing.decoy(self.terms):
                    canvas.frame("ui/button-red", around(at, NUMBER), scale=scale)
                    canvas.sprite("icons/cross", at, NUMBER, scale=0.6 * scale)
                elif jump:
                    canvas.sprite("ui/arrow", at, NUMBER, turns=2)
                else:
                    canvas.text(
                        str(swing.counted), around(at, 2 * NUMBER), theme.COUNTDOWN, scale=0.8 * scale
                    )

    def _everybody(self) -> list[str]:
        return [f"p{seat}" for seat in self.terms.seats]

    def _across(self) -> float:
        """She lingers over the team, to tease them."""
        swing, since = self._swing, self.now - self._swing.crosses
        half = COUNT * swing.beat(self.terms) if since < 0 else 1600
        t = math.sin(clamp(since / half, -1, 1) * math.pi / 2)
        return (-SWING if swing.swings % 2 else SWING) * t * (0.45 + 0.55 * t * t)

    def _ring(self, seat: int) -> Point:
        """Between the seat's two."""
        return shifted(self._bar, self._xs[seat] - MIDDLE, RINGS_HANG)

    def _move_explorers(self) -> None:
        for seat, since in self._gripped_at.items():
            hanging = shifted(self._ring(seat), 0, PAW[1] * self._size)
            at = between((self._xs[seat], FLOOR), hanging, ease_out(progress(self.now - since, LEAP_MS)))
            self.troupe.place(f"p{seat}", at)
            if self.now >= self._lets_go_at:
                self._falls[seat] = self.now, at
        if self.now >= self._lets_go_at:
            self._gripped_at, self._lets_go_at = {}, math.inf
        for seat, (since, start) in list(self._falls.items()):
            t = progress(self.now - since, FALL_MS)
            self.troupe.place(f"p{seat}", between(start, (self._xs[seat], FLOOR), t, 30))
            if t >= 1:
                del self._falls[seat]
                self.troupe.direct(f"{ARMS_AT.format(p=f'p{seat}', much=10)}; p{seat} do squash")

    def _shake(self, thing: int) -> None:
        self._shaken_at, self._lets_go_at = self.now, self.now + HANG_MS
        self.effects.sparkle(on_screen(self._bar), 420, 14)
        self.troupe.direct(
            f"sound twang; {'; '.join(f'{p} swap happy' for p in self._everybody())}\n"
            f"thing{thing} to {CHEST_MOUTH} arc 130 turn 720 in 0.9 ease even; chest do open\n"
            f"+0.9: thing{thing} hide; chest do snap; sound {NOISES.get(THINGS[thing], 'coins')}"
        )

    def _throw_pies(self) -> None:
        """Everybody gets one, whoever jumped when."""
        self._slipped_at = self._lets_go_at = self.now
        x, y = shifted(self._bar, 0, -60)
        self.troupe.direct("sound giggle\n+0.7: sound squelch")
        for seat, p in enumerate(self._everybody()):
            pie, head = f"pie{seat}", f"{self._xs[seat]:.0f},{FLOOR - 190 * self._size:.0f}"
            self.troupe.direct(
                f"{pie} at {x:.0f},{y:.0f} fade 1 swap whole; {pie} to {head} arc 70 in 0.7 ease even\n"
                f"+0.7: {pie} swap splat; {p} swap shut\n+1.2: {p} swap happy do shake; sound slurp\n"
                f"+1.4: {pie} fade 0 in 0.3"
            )

    def _draw_adventurer(self, canvas: Canvas) -> None:
        """She goes the way of the last thing, and sits in the chest."""
        done, goal = self.problem.progress(self.terms)
        at, pose, angle = shifted(self._bar, 0, -62), POSES[0], 0.0
        if done >= goal:
            t = progress(self.now - self._shaken_at, TUMBLE_MS)
            at, pose = between(at, shifted(CHEST, 0, -150), t, 70), POSES[2]
            angle = 0 if self.calm else 360 * t
        elif self._swing.decoy(self.terms):
            pose, angle = DECOY, 0 if self.calm else 8 * math.sin(self.now / 120)
        elif self.now < self._shaken_at + 1000 or self._swing.tired:
            at, pose = shifted(at, 0, -25 * bump(progress(self.now - self._shaken_at, 500))), POSES[2]
        elif (since := self.now - self._slipped_at) < 1200:
            at, pose = shifted(at, 0, -18 * bump(since % 400 / 400)), POSES[1]
        canvas.sprite(pose, on_screen(at), ADVENTURER, angle=angle)
