"""A day that ran out ends with marshmallows, the treasure kept, and a longer day in the sky."""

import math
from collections.abc import Iterator, Sequence

from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import STAGE, shifted
from game.rules.players import Player
from game.scenes.rescue.explorers import draw_explorer, draw_key, explorer
from game.scenes.rescue.sky import draw_arc, draw_sun
from game.scenes.seats import people
from game.ui.effects import Effects, Flight
from game.ui.layout import anchored
from game.ui.motion import Script, Steps, bump, ease, mix, overshoot, progress
from game.ui.stage import Stage
from game.ui.targets import Button, Target

FIRE = STAGE.centre[0], 860
FIGURE = 250
SEATS = ((-330, 30), (330, 30), (-590, 70), (590, 70))  # from the fire
SKY_Y, SHORT_DAY, LONG_DAY, DOT_GAP = 330, 330, 640, 44
CHEST, CHESTS_Y = 130, 440
STRETCH_MS, MUNCH_MS = 2200, 600
ONWARD = anchored(STAGE.inset(4, 0), "bottom-right", 310, 110, margin=16)


class Fireside:
    def __init__(self, stage: Stage, players: Sequence[Player], treasure: int) -> None:
        self._stage, self._players, self._treasure = stage, players, treasure
        self._effects = Effects(stage.settings)
        self._age = 0.0
        self._stretched_at = self._counted_at = self._leaves_at = math.inf
        self._munched_at: dict[int, float] = {}  # by seat
        self._script = Script(self._play())
        self.finished = False

    def pictures(self) -> Iterator[Picture]:
        yield Backdrop("trek/night")
        yield from (explorer(player, "idle", FIGURE) for player in self._players)

    def targets(self) -> list[Target]:
        if self._script.running:
            return []
        return [
            Button("onward", ONWARD, self._leave, default=True, label="Okay", icon="icons/next", look="green")
        ]

    def press(self, seat: int) -> None:
        """Each key eats a marshmallow. Once the narrator has finished, that is the last one."""
        if not self._script.running:
            self._leaves_at = min(self._leaves_at, self._age + MUNCH_MS)
        if self._age >= self._munched_at.get(seat, -math.inf) + MUNCH_MS:
            self._munched_at[seat] = self._age
            self._stage.audio.effect("munch")
            top = shifted(FIRE, SEATS[seat][0] / 3, -420)
            self._effects.fly(
                Flight("ui/sparkle", shifted(FIRE, 0, -120), top, 50, ms=900, arc=0, fades=True)
            )

    def update(self, ms: float) -> None:
        self._age += ms
        self._effects.update(ms)
        self._script.update(ms)
        if self._age >= self._leaves_at:
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("trek/night")
        self._draw_tomorrow(canvas)
        for index in range(self._treasure):
            at = STAGE.centre[0] + CHEST * (index - (self._treasure - 1) / 2), CHESTS_Y
            canvas.sprite(
                "trek/chest",
                at,
                CHEST,
                scale=overshoot(progress(self._age - self._counted_at - 150 * index, 400)),
            )
        flicker = (
            0
            if self._stage.settings.calm
            else 0.05 * math.sin(self._age / 130) + 0.03 * math.sin(self._age / 77)
        )
        canvas.sprite("ui/halo", shifted(FIRE, 0, -60), 600, scale=1.7 + flicker)
        canvas.sprite(
            "trek/flame", shifted(FIRE, 0, -110 * (1 + flicker)), 180, scale=(1 - flicker, 1 + flicker)
        )
        canvas.sprite("trek/logs", shifted(FIRE, 0, 10), 260)
        for seat, player in enumerate(self._players):
            feet, on_right = shifted(FIRE, *SEATS[seat]), SEATS[seat][0] > 0
            munch = progress(self._age - self._munched_at.get(seat, -math.inf), MUNCH_MS)
            draw_explorer(canvas, player, feet, FIGURE, "cheer" if munch < 1 else "idle", mirror=on_right)
            draw_key(canvas, self._players, seat, shifted(feet, 0, 10))
            side = -1 if on_right else 1
            tilt = side * (-14 - 50 * bump(munch))
            canvas.sprite(
                "trek/marshmallow", shifted(feet, side * 170, -170), 200, angle=tilt, mirror=on_right
            )
        self._effects.draw(canvas)

    def _play(self) -> Steps:
        audio = self._stage.audio
        audio.effect("fire")
        yield 600
        self._stretched_at = self._age
        audio.effect("slide-up")
        audio.say("rescue-longer-day", at_once=True)
        yield lambda: not audio.speaking
        if self._treasure:
            self._counted_at = self._age
            audio.effect("coins")
            audio.say("rescue-kept", at_once=True)
            yield lambda: not audio.speaking
        if not people(self._players):
            self._leave()

    def _draw_tomorrow(self, canvas: Canvas) -> None:
        """The sun backs away from the moon."""
        half = mix(SHORT_DAY, LONG_DAY, ease(progress(self._age - self._stretched_at, STRETCH_MS)))
        dawn, dusk = (STAGE.centre[0] - half, SKY_Y), (STAGE.centre[0] + half, SKY_Y)
        draw_arc(canvas, dawn, dusk, half / 3, round(2 * half / DOT_GAP))
        canvas.sprite("trek/moon", dusk, 190)
        draw_sun(canvas, dawn, 230, "yawning" if half == SHORT_DAY else "happy", self._stage.sway_s)

    def _leave(self) -> None:
        self.finished = True
