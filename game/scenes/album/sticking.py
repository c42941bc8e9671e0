"""The new stickers are stuck in, one by one."""

from collections.abc import Callable, Iterable

from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import clamp
from game.scenes.album.book import BOOK, BOOK_PICTURE, Book, cells, draw_panel, place
from game.scenes.album.contents import Spread, Sticker
from game.scenes.menus.menu import draw_heading
from game.storage.family import Family
from game.ui.effects import Effects
from game.ui.motion import Script, Steps, between, bump, ease, mix, overshoot
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Target

ALL_MS, QUICKEST_MS, SLOWEST_MS = 7000, 420, 1600  # for all the stickers, and the limits for each
TURN_MS, ADMIRE_MS = 300, 1100
HELD_UP = 0.55  # of each one's time
ZOOM = 2.2
HURRY = 6  # times as fast


class Sticking(Scene):
    """It leaves by itself, and `then` follows."""

    def __init__(
        self, stage: Stage, family: Family, spreads: list[Spread], then: Callable[[], None] = lambda: None
    ) -> None:
        self.stage, self.audio = stage, stage.audio
        self._family, self._then = family, then
        self._book = Book(stage.stories, family)
        self._spreads = [spread for spread in spreads if self._loose_on(spread)] or spreads[:1]
        self._spread = self._spreads[0]
        self._count = sum(len(self._loose_on(spread)) for spread in self._spreads)
        self._flying: Sticker | None = None
        self._effects = Effects(stage.settings)
        self._script = Script(self._play())
        self._hurried = False

    @property
    def busy(self) -> bool:
        return True

    def pictures(self) -> Iterable[Picture]:
        return [Backdrop("backdrops/camp"), BOOK_PICTURE, *self._pictures(self._spread)]

    def targets(self) -> list[Target]:
        return []

    def hurry(self) -> None:
        self._hurried = True

    def back(self) -> None:
        self._family.loose.clear()  # also of any with no place, such as a temple whose file has gone
        self.audio.hush()
        self.stage.pop()
        self._then()

    def update(self, ms: float) -> None:
        if not self.stage.settled:  # the curtain may be waiting for the pictures
            return
        ms *= self.stage.speed * (HURRY if self._hurried else 1)
        self._effects.update(ms)
        self._script.update(ms)
        if not self._script.running:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "camp", self.stage.sway_s, fronds=False)
        self._book.draw(canvas, self._spread, lambda name: 1)
        draw_heading(canvas, "A new sticker!" if self._count == 1 else "New stickers!")
        for spread in self._spreads[self._spreads.index(self._spread) :][:2]:
            canvas.preload(self._pictures(spread))

    def draw_over(self, canvas: Canvas) -> None:
        if sticker := self._flying:
            self._draw_flying(canvas, sticker, self._script.t)
        self._effects.draw(canvas)

    def _draw_flying(self, canvas: Canvas, sticker: Sticker, t: float) -> None:
        home, large = self._home(sticker), self._book.panel(sticker, found=True, zoom=ZOOM)
        if self.stage.settings.calm:
            draw_panel(canvas, large, home, ease(t) / ZOOM)
        elif t < HELD_UP:
            canvas.sprite("ui/rays", BOOK.centre, 800, alpha=bump(t / HELD_UP))
            draw_panel(canvas, large, BOOK.centre, overshoot(min(1, 2 * t / HELD_UP)))
        else:
            way = ease((t - HELD_UP) / (1 - HELD_UP))
            draw_panel(canvas, large, between(BOOK.centre, home, way, arc=80), mix(1, 1 / ZOOM, way))

    def _play(self) -> Steps:
        if not self._count:
            return
        self.audio.say("album-one-new" if self._count == 1 else "album-new", at_once=True)
        for spread in self._spreads:
            self._spread = spread
            self.audio.effect("paper")
            yield TURN_MS
            for sticker in self._loose_on(spread):
                self._flying = sticker
                yield clamp(ALL_MS / self._count, QUICKEST_MS, SLOWEST_MS)
                self._flying = None
                self._family.loose.remove(sticker.name)
                self.audio.effect("pop")
                self._effects.sparkle(self._home(sticker), 170)
            if all(map(self._book.holds, spread.section.stickers)):
                self.audio.effect("fanfare")
                self.audio.say("album-page-full", at_once=True)
                self._effects.confetti(BOOK.centre)
                yield 2 * ADMIRE_MS
            yield TURN_MS
            self._effects.clear()
        yield ADMIRE_MS

    def _loose_on(self, spread: Spread) -> list[Sticker]:
        return [sticker for sticker in spread.stickers if sticker.name in self._family.loose]

    def _home(self, sticker: Sticker) -> tuple[float, float]:
        return place(sticker, cells(self._spread)[sticker])[0].centre

    def _pictures(self, spread: Spread) -> list[Picture]:
        new = [self._book.panel(each, True, zoom) for each in self._loose_on(spread) for zoom in (ZOOM, 1)]
        return [*self._book.pictures(spread), *new]
