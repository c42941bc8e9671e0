"""What happens on the map between problems: flags, treasure, the walk, and the stars at the camp."""

from collections.abc import Sequence

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import STAGE, Point, shifted
from game.rules.players import Player
from game.rules.rescue.state import State
from game.scenes.rescue.hoard import Hoard
from game.scenes.rescue.map_view import MapView
from game.ui.effects import Effects, Flight
from game.ui.motion import Steps, overshoot, progress
from game.ui.scenery import CURTAIN_MS
from game.ui.stage import Stage

STAR, STAR_MS, POP_MS = 340, 650, 400
STARS = [shifted(STAGE.centre, -370, 0), shifted(STAGE.centre, 0, -70), shifted(STAGE.centre, 370, 0)]
CHEST, SMALL, CHEST_MS = 380, 0.16, 550


class Journey:
    def __init__(self, stage: Stage, state: State, effects: Effects) -> None:
        self._audio, self._effects = stage.audio, effects
        self.map, self._hoard = MapView(stage, state), Hoard(state)
        self._stars_at: list[float] = []  # when each one appeared
        self._camped_at: float | None = None
        self._age = 0.0

    @property
    def stars_shown(self) -> int:
        return len(self._stars_at)

    def pictures(self, players: Sequence[Player]) -> list[Picture]:
        return [*self.map.pictures(players), *self._hoard.pictures(), Sprite("trek/chest", CHEST)]

    def update(self, ms: float) -> None:
        self._age += ms
        self.map.update(ms)

    def walk(self) -> Steps:
        self.map.walk_on()
        if self.map.walking:
            self._audio.effect("footsteps")
        yield lambda: not self.map.walking

    def pass_stop(self, treasure: int) -> Steps:
        self.map.cheering = True
        yield CURTAIN_MS
        stop = self.map.plant_flag()
        self._audio.effect("thud")
        self._effects.sparkle(stop)
        yield 600
        if self._hoard.shown < treasure:
            yield from self._dig_up(stop)
        self.map.cheering = False

    def reach_camp(self, stars: int) -> Steps:
        yield from self.walk()
        self.map.cheering = True
        self._audio.effect("fanfare")
        yield STAR_MS
        self._camped_at = self._age
        for place in STARS[:stars]:
            yield STAR_MS
            self._stars_at.append(self._age)
            self._audio.effect("bell")
            self._effects.confetti(place, 14)
        self._audio.say(f"rescue-stars-{stars}", at_once=True)
        yield lambda: not self._audio.speaking

    def draw_winnings(self, canvas: Canvas) -> None:
        self._hoard.draw(canvas)
        if self._camped_at is None:
            return
        shown = progress(self._age - self._camped_at, POP_MS)
        canvas.sprite("ui/rays", STAGE.centre, 700, scale=1.7 * shown)
        for place in STARS:
            canvas.sprite("trek/no-star", place, STAR, scale=shown)
        for place, at in zip(STARS, self._stars_at, strict=False):
            canvas.sprite("trek/star", place, STAR, scale=overshoot(progress(self._age - at, POP_MS)))

    def _dig_up(self, stop: Point) -> Steps:
        """The chest comes up close, is admired, and joins the rest."""
        self._audio.effect("coins")
        self._audio.say("rescue-treasure", at_once=True)
        middle = STAGE.centre
        legs = (
            (stop, middle, (SMALL, 1)),
            (middle, middle, (1, 1)),
            (middle, self._hoard.next_slot, (1, SMALL)),
        )
        for start, end, scales in legs:
            self._effects.fly(Flight("trek/chest", start, end, CHEST, ms=CHEST_MS, arc=40, scales=scales))
            self._effects.sparkle(start, 260)
            yield CHEST_MS
        self._hoard.shown += 1
        self._audio.effect("coin")
        if star := self._hoard.new_star:
            self._audio.effect("sparkle")
            self._audio.say("rescue-star")
            self._effects.sparkle(star, 140, 14)
            yield 900
