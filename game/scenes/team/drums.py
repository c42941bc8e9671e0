"""Drums: a band of explorers, the Oracle who leads it, and her tune as a row of faces."""

from collections.abc import Iterator

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, around, shifted
from game.puppets.troupe import on_screen
from game.rules.team.attempt import Tapped
from game.rules.team.drums import (
    HINT_MS,
    Drums,
    HandedOver,
    MonkeyStruck,
    Played,
    Quacked,
    Sounded,
    Struck,
    has_monkey,
)
from game.rules.team.problem import TeamEvent
from game.scenes.team.view import FLOOR, KEYS, TeamView, spread
from game.ui.motion import overshoot, progress

SIZES, STEPS = (0, 0.9, 0.82, 0.72, 0.62), (0, 200, 155, 122, 100)  # by the number of drums
ORACLE, BOWL = (112, FLOOR + 4), (112, 190)
BAND = 462
DRUMS = "red", "blue", "yellow", "green"
TUNE, BEAD_STEP, BEAD = (462, 92), 62, 132  # a bead's width is in screen units
HALO = 460
POP_MS = 220
DUCKS = 5
AT_REST = "{p}.arm turn 0 in 0.2; {p}.arm-back turn 0 in 0.2"
AT_THE_READY = "{p}.arm turn -105 in 0.15; {p}.arm-back turn 105 in 0.15"


class DrumsView(TeamView[Drums]):
    title = "Drums"
    icon = "team/drums"
    own_set = "temple-passage"
    guest_spot = Box(712, 246, 86, 120)
    weather = ("darkness",)

    def opening(self) -> str:
        self._band = [f"p{seat}" for seat in self.terms.seats]
        self._faces = [f"cast/{player.character}-face" for player in self.players]
        looks = list(DRUMS[: len(self._band)])
        if has_monkey(self.terms):
            self._band.append("monkey")
            self._faces.append("tiles/monkey")
            looks.append("bell")
        self._size = size = SIZES[len(looks) - 1]
        self._xs = spread(len(looks), BAND, STEPS[len(looks) - 1])
        rows = [f"oracle at {ORACLE[0]},{ORACLE[1]} size 0.7; team-terrace at 0,0 layer -7"]
        rows.append("note size 1.3 layer 8")
        for drum, (who, look, x) in enumerate(zip(self._band, looks, self._xs, strict=True)):
            rows.append(f"{who} at {x:.0f},{FLOOR - 18 * size:.0f} size {size} look oracle")
            rows.append(f"drum{drum} is band-drum at {x:.0f},{FLOOR + 8} size {size} swap {look} layer 2")
        return "\n".join([*rows, *(f"duck{n} is relay-cargo swap duck layer 9" for n in range(DUCKS))])

    def ready(self) -> None:
        self._lit: tuple[int, int] | None = None  # a drum, and when it sounded
        if self.problem.phase == "playing":
            self._everybody(AT_THE_READY)

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], KEYS

    def pictures(self) -> Iterator[Picture]:
        yield from (Sprite("ui/halo", HALO), Sprite("ui/rays", HALO))
        yield from (Sprite("icons/help", 0.5 * BEAD), Sprite("icons/music", 0.5 * BEAD))
        yield from (Sprite(face, 0.8 * BEAD) for face in self._faces)

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Tapped(seat):
                self._strike(seat)
                if self.problem.phase == "listening":  # softly, so that the tune can still be heard
                    self.audio.effect("tick")
                elif self.problem.phase == "dancing" and self.now > self.problem.since:
                    self._sound(seat)
            case Sounded(drum):
                self._sound(drum)
                direct(f"oracle look drum{drum} do squash much 0.06; {self._band[drum]} do hop much 16")
            case HandedOver():
                self._everybody(AT_THE_READY)
                direct("oracle swap plain; sound go")
            case Struck(seat):
                self._sound(seat)
                self.effects.sparkle(on_screen(self._skin(seat)), 130, 6)
            case MonkeyStruck():
                self._strike(len(self.players))
                self._sound(len(self.players))
            case Quacked():
                self._quack()
            case Played():
                self._everybody(AT_REST + "; {p} swap happy do hop much 22 times 2\n+1.3: {p} swap plain")
                direct(
                    "oracle swap happy do hop much 14 times 2\n+0.3: sound sparkle\n+1.2: oracle swap plain"
                )

    def celebrate(self) -> None:
        super().celebrate()
        for beat in range(8):
            drum = beat % len(self._band)
            self.troupe.direct(f"+{0.3 + 0.16 * beat:.2f}: drum{drum} do squash; sound {self._voice(drum)}")

    def draw_behind(self, canvas: Canvas) -> None:
        if self._lit and (age := self.now - self._lit[1]) < 2 * POP_MS:
            self._draw_halo(canvas, self._lit[0], 1 - progress(age - POP_MS, POP_MS))
        if (drum := self._hinted()) is not None:
            self._draw_halo(canvas, drum, 1)

    def draw_front(self, canvas: Canvas) -> None:
        """The faces come up as the Oracle plays, turn over, and come up again as they are played."""
        problem, tune = self.problem, self.problem.tune(self.terms)
        listening = problem.phase == "listening"
        shown = problem.heard if listening else problem.place
        xs = spread(len(tune), TUNE[0], BEAD_STEP)
        canvas.frame("ui/caption", around(on_screen(TUNE), 149 * len(tune) + 40, BEAD + 36), corner=36)
        for index, (drum, x) in enumerate(zip(tune, xs, strict=True)):
            at, is_next = on_screen((x, TUNE[1])), problem.phase == "playing" and index == problem.place
            look = "green" if index < problem.place else "gold" if index < shown or is_next else "wood"
            pop = overshoot(progress(self.now - problem.since, POP_MS)) if index == shown - 1 else 1
            canvas.frame(f"ui/button-{look}", around(at, BEAD), corner=BEAD / 2)
            if index < shown or (is_next and self._hinted() is not None):
                canvas.sprite(self._faces[drum], shifted(at, 0, -4), 0.8 * BEAD, scale=pop)
            elif not listening:
                canvas.sprite("icons/help" if is_next else "icons/music", shifted(at, 0, -4), 0.5 * BEAD)

    def _hinted(self) -> int | None:
        problem = self.problem
        if problem.phase != "playing":
            return None
        drum = problem.tune(self.terms)[problem.place]
        waited = drum in self.terms.seats and self.now >= problem.since + HINT_MS[self.terms.levels[drum]]
        return drum if waited else None

    def _draw_halo(self, canvas: Canvas, drum: int, alpha: float) -> None:
        canvas.sprite("ui/rays", on_screen((self._xs[drum], FLOOR - 120 * self._size)), HALO, alpha=alpha)
        canvas.sprite("ui/halo", on_screen((self._xs[drum], FLOOR - 120 * self._size)), HALO, alpha=alpha)

    def _skin(self, drum: int) -> Point:
        return self._xs[drum], FLOOR - 70 * self._size

    def _voice(self, drum: int) -> str:
        return f"drum-{drum}" if drum in self.terms.seats else "cowbell"

    def _everybody(self, directions: str) -> None:
        for who in self._band:
            self.troupe.direct(directions.format(p=who))

    def _strike(self, drum: int) -> None:
        who, much = self._band[drum], 40 if self.problem.phase == "listening" else 135
        self.troupe.direct(
            f"{who}.arm do tip much {much} in 0.22; {who}.arm-back do tip much -{much} in 0.22"
        )

    def _sound(self, drum: int) -> None:
        self._lit = drum, self.now
        x, y = self._skin(drum)
        rises = f"at {x + 40:.0f},{y:.0f} to {x + 60:.0f},{y - 110:.0f} in 0.4 ease out"
        self.troupe.direct(
            f"sound {self._voice(drum)}; drum{drum} do squash much 0.25 in 0.25\n"
            f"note {rises}\n+0.42: note hide"
        )

    def _quack(self) -> None:
        """A wrong note fills the Oracle with ducks."""
        self._everybody("{p} swap surprised\n+1.3: {p} swap plain")
        if self.problem.phase == "listening":
            self._everybody(AT_REST)
        self.troupe.direct("sound honk; oracle swap surprised do squash much -0.15\n+0.3: sound squeak")
        self.troupe.direct("+1: oracle swap plain")
        for n in range(DUCKS):
            self.troupe.direct(
                f"+{0.1 * n:.1f}: duck{n} at {BOWL[0]},{BOWL[1]} to {260 + 115 * n},490 arc 230 in 1.2"
                f"; duck{n} do spin in 1.2\n+{1.2 + 0.1 * n:.1f}: duck{n} hide"
            )
