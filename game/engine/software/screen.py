"""Draws with the processor, and only what differs from the last frame."""

import time
from collections.abc import Sequence

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, SRCALPHA, Color, Rect, Surface

from game import lull
from game.engine.marks import Mark, Ready
from game.engine.software.bending import Bent, Finish, Shape, affordable, bend, shape_of
from game.engine.software.damage import Damage, Laid, patches
from game.engine.window import Window

LONG_PAINT_S = 0.009
# The budget for smoothing is regained slowly, or large pictures would flicker between rough and smooth.
KEPT_AFTER_LONG, REGAINED = 0.5, 0.02


class SoftwareScreen:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._damage = Damage()
        self._unpainted: list[Rect] = []
        self._unshown = self._live = self._improvable = False
        self._shapes: dict[Laid, tuple[Shape, tuple[int, int]] | None] = {}
        self._bent: dict[Shape, Bent] = {}
        self._share = 1.0  # of the budget for smoothing, which a slow machine cannot afford whole

    def ready(self, picture: Surface) -> Ready:
        return Ready(picture, [picture])  # smaller copies join it

    def draw(self, marks: Sequence[Mark], live: bool) -> None:
        changes = self._damage.changes(marks, Rect((0, 0), self._window.pixels))
        self._unpainted, self._live = patches(self._unpainted + changes), live

    def present(self) -> None:
        start = time.perf_counter()
        with lull.short_turns():
            self._paint()
        was_long = self._live and time.perf_counter() - start > LONG_PAINT_S
        self._share = self._share * KEPT_AFTER_LONG if was_long else min(1, self._share + REGAINED)
        if self._unshown:
            self._unshown = False
            self._window.present()

    def snapshot(self) -> Surface:
        self._paint()
        return self._window.surface.copy()

    def spoil(self) -> None:
        self._damage, self._shapes, self._bent = Damage(), {}, {}

    def _paint(self) -> None:
        laid, surface = self._damage.laid, self._window.surface
        if self._live and not self._unpainted and not self._improvable:
            return
        unpainted, self._unpainted = patches(self._unpainted + self._bend(laid)), []
        covered = [each.covered for each in laid]
        for patch in unpainted:
            self._unshown = True
            reaching = patch.collidelistall(covered)
            hiding = [n for n in reaching if covered[n].contains(patch) and _is_solid(laid[n].mark)]
            for number in reaching[reaching.index(hiding[-1]) if hiding else 0 :]:
                surface.set_clip(patch.clip(covered[number]))
                self._lay(laid[number], surface)
        surface.set_clip(None)

    def _bend(self, laid: list[Laid]) -> list[Rect]:
        """Makes the copies that are missing. Returns the places of any that there was time to improve."""
        known = self._shapes
        self._shapes = {
            each: known[each] if each in known else shape_of(each.mark) for each in laid if each.covered
        }
        shapes = {placed[0]: self._bent.get(placed[0]) for placed in self._shapes.values() if placed}
        self._bent = {shape: bent for shape, bent in shapes.items() if bent}
        made = {
            shape: bent.finish if bent else None
            for shape, bent in shapes.items()
            if shape.pixels and not (bent and bent.finish is Finish.SMOOTH)
        }
        chosen = affordable(made, self._share) if self._live else dict.fromkeys(made, Finish.SMOOTH)
        improved = chosen.keys() & self._bent.keys()
        for shape, finish in chosen.items():
            self._bent[shape] = bend(shape, finish)
        # The next frame may have time to do better.
        self._improvable = bool(chosen or (made and self._share < 1))
        if not improved:
            return []
        return [each.covered for each, placed in self._shapes.items() if placed and placed[0] in improved]

    def _lay(self, laid: Laid, surface: Surface) -> None:
        picture, part, (x, y, _, _), _, _, _, alpha, colour, _ = laid.mark
        if picture is None:
            _fill(surface, colour, alpha)
            return
        source: Surface = picture.held[0]
        if placed := self._shapes[laid]:
            shape, (x, y) = placed
            if not shape.pixels:
                return
            source, (dx, dy), _ = self._bent[shape]
            x, y, part = x + dx, y + dy, None
        if alpha == 255:
            surface.blit(source, (x, y), part)
        else:
            blends = source.get_flags() & SRCALPHA
            source.set_alpha(alpha)
            surface.blit(source, (x, y), part)
            source.set_alpha(255 if blends else None)


def _fill(surface: Surface, colour: str, alpha: int) -> None:
    """All of its clip. pygame has no translucent fill, so what is there is dimmed and the colour added."""
    area, left = surface.get_clip(), 255 - alpha
    if left:
        surface.fill((left, left, left), area, BLEND_RGB_MULT)
        surface.fill(Color("black").lerp(colour, alpha / 255), area, BLEND_RGB_ADD)
    else:
        surface.fill(colour, area)


def _is_solid(mark: Mark) -> bool:
    picture, _, _, angle, _, _, alpha, _, _ = mark
    return alpha == 255 and not angle and (picture is None or picture.opaque)
