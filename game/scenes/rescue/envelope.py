"""Everybody tugs at the seal until it bursts, and out come the gifts."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.canvas import Backdrop, Canvas, Picture, Sprite
from game.engine.geometry import STAGE, Point, around, shifted
from game.rules.players import Hat, Player
from game.scenes.rescue.explorers import Pose, bounce, draw_explorer, draw_key, explorer
from game.scenes.rescue.gifts import Gift, gifts_in
from game.scenes.seats import people
from game.ui.effects import Effects, Flight
from game.ui.motion import Script, Steps, between, bump, ease, ease_out, overshoot, progress
from game.ui.ribbon import draw_ribbon
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

WIDTH, HEIGHT, FLAP = 720, 480, 300
SEALED, OPENED = (STAGE.centre[0], 520), (STAGE.centre[0], 800)
GIFT, GIFTS_Y, GIFTS_APART = 320, 230, 640
FIGURE, FLOOR = 250, 940
STANDS = (-520, 520, -780, 780)  # from the middle, by seat
ONWARD = around((STAGE.centre[0], 880), 380, 120)
TUGS, TUGS_EACH, TUG_MS = 3, 2, 260
ARRIVE_MS, OPEN_MS, RISE_MS = 700, 600, 700
LAYERS = ("rescue/envelope-back", "rescue/envelope-front", "rescue/envelope-flap")


class Envelope:
    def __init__(
        self, stage: Stage, chapter: int, players: Sequence[Player], wear: Callable[[Hat], None]
    ) -> None:
        """`wear` puts a hat on the whole team."""
        self._stage, self._audio = stage, stage.audio
        self._players, self._wear, self._gifts = players, wear, gifts_in(chapter)
        self._effects = Effects(stage.settings)
        self._needed, self._tugs = TUGS + TUGS_EACH * len(people(players)), 0
        self._age = 0.0
        self._tugged_at: dict[int, float] = {}  # by seat
        self._opened_at = math.inf
        self._risen_at: list[float] = []  # by gift
        self._script = Script(self._play())
        self.finished = False

    def pictures(self) -> Iterator[Picture]:
        yield Backdrop("backdrops/camp")
        yield from (Sprite(layer, WIDTH) for layer in LAYERS)
        yield from (Sprite(gift.picture, GIFT) for gift in self._gifts)
        for player in self._players:
            yield from (explorer(player, "idle", FIGURE), explorer(player, "cheer", FIGURE))

    def targets(self) -> list[Target]:
        if self._tugs < self._needed:
            tug = partial(self.press, next(iter(people(self._players)), 0))
            return [
                Target("envelope", around(SEALED, WIDTH, HEIGHT), tug, default=True, rapid=True, sound=None)
            ]
        if self._script.running:
            return []
        return [
            Button(
                "onward", ONWARD, self._leave, default=True, label="Hooray!", icon="icons/next", look="green"
            )
        ]

    def press(self, seat: int) -> None:
        self._tugged_at[seat] = self._age
        if self._tugs < self._needed:
            self._tugs += 1
            self._audio.effect("paper")
            self._effects.sparkle(shifted(SEALED, 0, 40), 140 + 30 * self._tugs, 5)
        elif not self._script.running:
            self._leave()

    def update(self, ms: float) -> None:
        self._age += ms
        self._effects.update(ms)
        self._script.update(ms)

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        draw_scenery(canvas, "camp", stage.sway_s, fronds=False)
        opened = progress(self._age - self._opened_at, OPEN_MS)
        at, scale, angle = self._pose(opened)
        canvas.sprite("ui/halo", at, 600, scale=1.2 + self._tugs / self._needed)
        back, front, _ = LAYERS
        canvas.sprite(back, at, WIDTH, scale=scale, angle=angle)
        fold = 1 - 2 * ease(opened)  # from shut at 1 to open at -1
        if fold < 0:
            self._draw_flap(canvas, at, scale, fold)
        for index, risen_at in enumerate(self._risen_at):
            self._draw_gift(canvas, index, progress(self._age - risen_at, RISE_MS))
        canvas.sprite(front, at, WIDTH, scale=scale, angle=angle)
        if not opened:
            canvas.sprite("rescue/envelope", at, WIDTH, scale=scale, angle=angle)
        elif fold >= 0:
            self._draw_flap(canvas, at, scale, fold)
        for seat, player in enumerate(self._players):
            tug = progress(self._age - self._tugged_at.get(seat, -math.inf), TUG_MS)
            lift = bounce(self._age, seat, 26) if self._risen_at else 60 * bump(tug)
            pose: Pose = "cheer" if self._risen_at or tug < 1 else "idle"
            draw_explorer(canvas, player, _feet(seat), FIGURE, pose, 0 if stage.settings.calm else lift)
            if not opened:
                draw_key(canvas, self._players, seat, shifted(_feet(seat), 80, -30))
        self._effects.draw(canvas)

    def _play(self) -> Steps:
        audio, watched = self._audio, not people(self._players)
        audio.play_music(None)
        audio.effect("whoosh")
        audio.say("rescue-envelope", at_once=True)
        yield ARRIVE_MS
        for tug in range(self._needed if watched else 0):
            yield 2 * TUG_MS
            self.press(tug % len(self._players))
        yield lambda: self._tugs >= self._needed
        audio.hush()
        audio.effect("pop")
        audio.effect("drumroll")
        self._opened_at = self._age
        self._effects.fly(
            Flight("rescue/seal", SEALED, shifted(SEALED, 700, 700), 150, ms=900, arc=520, spin=500)
        )
        yield OPEN_MS + 700
        for gift in self._gifts:
            yield from self._bring_out(gift)
        if watched:
            self._leave()

    def _bring_out(self, gift: Gift) -> Steps:
        place = self._place(len(self._risen_at))
        self._risen_at.append(self._age)
        self._audio.effect("fanfare")
        self._effects.confetti(place)
        yield RISE_MS
        self._audio.say(f"rescue-gift-{gift.name}", at_once=True)
        if gift.hat:
            yield 500
            for seat in range(len(self._players)):
                head = shifted(_feet(seat), 0, -1.1 * FIGURE)
                self._effects.fly(Flight(gift.picture, place, head, 150, ms=800, arc=200, spin=360))
            yield 800
            self._wear(gift.hat)
            self._audio.effect("boing")
        yield lambda: not self._audio.speaking

    def _leave(self) -> None:
        self.finished = True

    def _pose(self, opened: float) -> tuple[Point, float, float]:
        """It drops in, swells and wriggles with each tug, and sinks to make room."""
        at = between(SEALED, OPENED, ease(opened))
        swell = 0.12 * self._tugs / self._needed * (1 - opened) - 0.2 * opened
        if self._stage.settings.calm or opened:
            return at, 1 + swell, 0
        since = self._age - max(self._tugged_at.values(), default=-math.inf)
        wriggle = 7 * math.sin(since / 35) * (1 - since / TUG_MS) if since < TUG_MS else 0
        drop = -900 * (1 - overshoot(progress(self._age, ARRIVE_MS)))
        return shifted(at, 0, drop), 1 + swell, wriggle + 1.5 * math.sin(self._age / 400)

    def _draw_flap(self, canvas: Canvas, at: Point, scale: float, fold: float) -> None:
        middle = shifted(at, 0, scale * (FLAP * fold - HEIGHT) / 2)
        canvas.sprite(LAYERS[2], middle, WIDTH, scale=(scale, scale * abs(fold)), turns=2 if fold < 0 else 0)

    def _draw_gift(self, canvas: Canvas, index: int, risen: float) -> None:
        gift, at = self._gifts[index], between(OPENED, self._place(index), ease_out(risen))
        canvas.sprite("ui/rays", at, 700, scale=risen, angle=6 * self._stage.sway_s)
        canvas.sprite(gift.picture, at, GIFT, scale=0.4 + 0.6 * overshoot(risen))
        if risen == 1:
            draw_ribbon(canvas, gift.title, shifted(at, 0, 0.68 * GIFT), 560)

    def _place(self, index: int) -> Point:
        return STAGE.centre[0] + GIFTS_APART * (index - (len(self._gifts) - 1) / 2), GIFTS_Y


def _feet(seat: int) -> Point:
    return STAGE.centre[0] + STANDS[seat], FLOOR
