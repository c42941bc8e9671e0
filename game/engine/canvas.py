"""Drawing in design units."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, Literal, ParamSpec

from pygame import Rect, Surface

from game.engine import lettering, pictures
from game.engine.geometry import HEIGHT, WIDTH, Box, Point, around, clamp
from game.engine.last_frame import Drawing, Drawings, LastFrame, Written
from game.engine.lettering import SHARE_ON_LEFT, Align, Fitted, Style
from game.engine.marks import Area, Mark, Ready
from game.engine.recipes import Backdrop, Costumes, Cutout, Frame, Painting, Panel, Picture, Recipes, Sprite
from game.engine.screen import screen_of
from game.engine.textures import Textures
from game.engine.window import Window

__all__ = [
    "Backdrop",
    "Canvas",
    "Costumes",
    "Cutout",
    "Frame",
    "Painting",
    "Panel",
    "Picture",
    "Sprite",
    "Written",
]

# Degrees times pixels across and down. No corner moves by much over a pixel, and turning is slow.
UNSEEN_TURN = 160

# A screenshot must be whole. In play, a picture that is not ready comes late instead of holding up the
# frame. Words and frames are quick to make, so they come late only when many are new at once.
# Behind a veil, nothing stands in for what is late.
Haste = Literal["whole", "live", "veiled"]
Arguments = ParamSpec("Arguments")


class Canvas:
    def __init__(self, window: Window) -> None:
        self._window, self._screen = window, screen_of(window)
        self._textures = Textures(window, self._screen)
        self._recipes = Recipes()
        self._marks: list[Mark] = []
        self._last_frame = LastFrame()
        self._drawings: Drawings = {}  # those that are kept, in this frame
        self._late = 0  # a count of the pictures and words that were not ready for this frame
        self._issued = False
        self._pixels = (0, 0)
        self.text_scale = 1.0
        self.written: list[Written] = []
        self.begin()

    @property
    def costumes(self) -> Costumes:
        return self._recipes.costumes

    @costumes.setter
    def costumes(self, costumes: Costumes) -> None:
        self._recipes.costumes = costumes

    @property
    def loading(self) -> bool:
        """Whether a later frame will have a picture, or words, that this one lacks."""
        return self._textures.loading or self._late > 0

    def begin(self, haste: Haste = "whole") -> None:
        self.written.clear()
        self._last_frame, self._marks, self._drawings = LastFrame(self._marks, self._drawings), [], {}
        self._haste, self._issued, self._late = haste, False, 0
        if (pixels := self._window.pixels) != self._pixels:
            self._pixels = width, height = pixels
            self.scale = min(width / WIDTH, height / HEIGHT)  # pixels a unit
            self._origin = round((width - WIDTH * self.scale) / 2), round((height - HEIGHT * self.scale) / 2)
            # The whole window: more than the stage unless it is 16:9.
            self.view = Box(*(n / self.scale for n in (-self._origin[0], -self._origin[1], width, height)))
            self._clip: Area = (0, 0, width, height)
            self._recipes.resize(self.scale, self._pixels)
            self.forget()
        self._textures.begin_frame()
        if not self.loading:
            pictures.sheets.put_away()

    def finish(self) -> None:
        """Hands the frame to the screen, which draws its pixels when it is presented."""
        if not self._issued:
            self._issued = True
            self._screen.draw(self._marks, live=self._haste != "whole")

    def present(self) -> None:
        self.finish()
        self._screen.present()

    def snapshot(self) -> Surface:
        """What has been drawn since `begin`."""
        if not self._issued:
            self._screen.draw(self._marks, live=False)
        return self._screen.snapshot()

    def spoil(self) -> None:
        """The desktop may have wiped the window."""
        self._screen.spoil()

    def preload(self, wanted: Iterable[Picture]) -> None:
        """Starts loading pictures on another thread, to spare a stutter when they are first drawn."""
        self.has(wanted)

    def has(self, wanted: Iterable[Picture]) -> bool:
        """Whether they can be drawn without waiting. Any that are missing start to load."""
        all_there = True
        for picture in wanted:
            if not self._textures.find(key := self._recipes.key(picture)):
                self._load(key, picture)
                all_there = False
        return all_there

    def can_draw(self, wanted: Iterable[Picture]) -> bool:
        """Whether none of them would come late in this frame. Any that would start to load."""
        if self._haste == "whole" or self.has(wanted):
            return True
        self._late += 1
        return False

    def discard(self, key: Hashable) -> None:
        """A painting that will not be drawn again, and would push others out of the cache."""
        self._textures.discard(key)

    def forget(self) -> None:
        self._last_frame, self._drawings = LastFrame(), {}
        self._textures.clear()
        self._screen.spoil()

    def close(self) -> None:
        """And the window with it, after the textures that belong to its renderer."""
        self._marks.clear()
        self.forget()
        self._textures.close()
        self._window.close()

    def from_pointer(self, at: Point) -> Point:
        width, height = self._window.points
        return self.view.x + at[0] / width * self.view.w, self.view.y + at[1] / height * self.view.h

    def to_pointer(self, at: Point) -> Point:
        width, height = self._window.points
        return (at[0] - self.view.x) / self.view.w * width, (at[1] - self.view.y) / self.view.h * height

    def kept(
        self,
        draw: Callable[Concatenate["Canvas", Arguments], object],
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        """Calls `draw`, or in play repeats what it drew in the last frame. Its arguments must settle that."""
        calls = self._drawings.setdefault(draw, [])
        given = args, options, self._clip, self.text_scale, self._recipes.costumes
        if self._haste == "whole":
            hash((args, *options.values()))  # refuses a list or the like, which could change unseen
            drawing = None
        else:
            drawing = self._last_frame.drawing(draw, len(calls))
        if drawing and drawing.given == given and self._textures.use_all(drawing.pictures):
            self._marks += drawing.marks
            self.written += drawing.written
        else:
            first_mark, first_words, late = len(self._marks), len(self.written), self._late
            draw(self, *args, **options)
            marks = self._marks[first_mark:]
            used = {mark[0] for mark in marks if mark[0]}
            drawing = Drawing(given, marks, self.written[first_words:], used) if self._late == late else None
        calls.append(drawing)

    def backdrop(self, name: str) -> None:
        if not self._textures.find(Backdrop(name)):
            self.fill(self.view, "black")
        if ready := self._find(Backdrop(name), self.view):
            self._stretch(ready, None, (0, 0, *self._pixels))

    def sprite(
        self,
        name: str,
        at: Point,
        width: float,
        *,
        scale: float | Point = 1.0,
        angle: float = 0.0,
        alpha: float = 1.0,
        mirror: bool = False,
        turns: int = 0,
    ) -> None:
        """A picture centred on `at`. Each `width` is cached at its own size, so animate `scale` instead.

        `angle` is in degrees clockwise. Lasting quarter `turns` are cheaper and crisper than an angle.
        """
        key = self._recipes.sprite_key(name, width, turns)
        if ready := self._textures.find(key) or self._find(Sprite(name, width, turns), around(at, width)):
            self._centre(ready, at, scale, angle, alpha, mirror)

    def frame(
        self, name: str, box: Box, *, corner: float = 48, scale: float = 1.0, alpha: float = 1.0
    ) -> None:
        """A nine-slice picture. Each size is cached, so animate its place and `scale` instead."""
        if alpha <= 0:
            return
        key = self._recipes.frame_key(name, box, corner)
        if ready := self._textures.find(key) or self._find(Frame(name, box, corner), box):
            self._centre(ready, box.centre, scale, 0, alpha, False)

    def painting(
        self,
        key: Hashable,
        paint: Callable[[], Surface],
        box: Box,
        alpha: float = 1.0,
        *,
        at_once: bool = False,
    ) -> None:
        """A picture that `paint` makes once for this window size, stretched over the box.

        One that is quick to make, and must not come a frame late, is made `at_once`.
        """
        if at_once and not self._textures.find(key):
            self._textures.make(key, paint)
        whole = Rect(self._area(box))
        shown = whole.clip(self._clip)
        if shown and (
            ready := self._textures.find(key) or self._find(Painting(key, paint), self._box(shown))
        ):
            across, down = ready.w / whole.w, ready.h / whole.h
            x, y = round((shown.x - whole.x) * across), round((shown.y - whole.y) * down)
            part = x, y, round(shown.w * across), round(shown.h * down)
            self._stretch(ready, part, (shown.x, shown.y, shown.w, shown.h), alpha)

    def turned(self, painting: Painting, at: Point, angle: float) -> None:
        """A small painting, made at once, and centred on `at` pixel for pixel."""
        ready = self._textures.find(painting.key) or self._textures.make(*painting)
        self._centre(ready, at, 1, angle, 1, False)

    def panel(self, panel: Panel, box: Box) -> None:
        if ready := self._find(panel, box):
            self._stretch(ready, None, self._area(box))

    def cutout(
        self,
        cutout: Cutout,
        x: float,
        y: float,
        w: float,
        h: float,
        angle: float,
        alpha: float,
        tint: str = "",
    ) -> Mark | None:
        """Centred on `x` and `y`, and mirrored where its size is negative."""
        scale, (left, top) = self.scale, self._origin
        wide, tall = round(abs(w) * scale), round(abs(h) * scale)
        if not wide or not tall:
            return None
        ready = self._textures.find(cutout) or self._find(cutout, around((x, y), abs(w)))
        if not ready:
            return None
        if angle:
            angle = (angle + 180) % 360 - 180
            if abs(angle) * (wide + tall) < UNSEEN_TURN:
                angle = 0
        place = round(x * scale + left - wide / 2), round(y * scale + top - tall / 2), wide, tall
        shade = 255 if alpha >= 1 else round(255 * alpha)
        mark: Mark = ready, None, place, angle, w < 0, h < 0, shade, tint, self._clip
        self._marks.append(mark)
        return mark

    def repeat(self, mark: Mark) -> bool:
        """Draws what `cutout` returned in an earlier frame, if that can still be done."""
        if mark[8] != self._clip or not mark[0] or not self._textures.use(mark[0]):
            return False
        self._marks.append(mark)
        return True

    def fill(self, box: Box, colour: str, alpha: float = 1.0) -> None:
        self._stretch(None, None, self._area(box), alpha, colour)

    def darken(self, hole: Panel, at: Point, colour: str, alpha: float) -> None:
        """Fills the window, all but a picture that is centred on `at` and fades to the same colour."""
        key, (width, height) = self._recipes.key(hole), self._pixels
        ready = self._textures.find(key) or self._textures.make(key, self._recipes.maker(hole))
        lit = Rect(0, 0, ready.w, ready.h).move_to(center=self._area(Box(*at, 0, 0))[:2])
        self._stretch(ready, None, (lit.x, lit.y, lit.w, lit.h), alpha)
        for area in (
            (0, 0, width, lit.top),
            (0, lit.bottom, width, height - lit.bottom),
            (0, lit.top, lit.left, lit.h),
            (lit.right, lit.top, width - lit.right, lit.h),
        ):
            if area[2] > 0 and area[3] > 0:
                self._stretch(None, None, area, alpha, colour)

    def fit(self, text: str, box: Box, style: Style) -> Fitted:
        return lettering.fit(text, style.face, style.size * self.text_scale, round(box.w), round(box.h))

    def text(
        self,
        text: str,
        box: Box,
        style: Style,
        align: Align = "centre",
        *,
        scale: float = 1,
        alpha: float = 1,
    ) -> Box:
        """Words in the middle of the box's height, wrapped and if need be shrunk. Returns what they cover."""
        fitted = self.fit(text, box, style)
        w, h = fitted.width, fitted.height
        covered = Box(box.x + (box.w - w) * SHARE_ON_LEFT[align], box.y + (box.h - h) / 2, w, h)
        ready = self._textures.find(key := (fitted, style, align))
        # Made here or not at all, as fonts are for this thread alone.
        if not ready and (self._textures.has_time or self._haste == "whole"):
            ready = self._textures.make(key, partial(lettering.render, fitted, style, align, self.scale))
        if ready:
            self._centre(ready, covered.centre, scale, 0, alpha, False)
        else:
            self._come_late(covered)
        self.written.append(Written(fitted, style, covered))
        return covered

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Draws only inside the box, and inside any clip that is already in force."""
        outer = self._clip
        x, y, w, h = Rect(self._area(box)).clip(outer)
        self._clip = x, y, w, h
        try:
            yield
        finally:
            self._clip = outer

    def _area(self, box: Box) -> Area:
        x, y = round(box.x * self.scale) + self._origin[0], round(box.y * self.scale) + self._origin[1]
        return x, y, max(1, self._recipes.px(box.w)), max(1, self._recipes.px(box.h))

    def _box(self, rect: Rect) -> Box:
        return Box(*(n / self.scale for n in rect.move(-self._origin[0], -self._origin[1])))

    def _find(self, picture: Picture, place: Box) -> Ready | None:
        key = self._recipes.key(picture)
        if ready := self._textures.find(key):
            return ready
        if self._haste == "whole" or (
            isinstance(picture, Frame) and self._haste == "live" and self._textures.has_time
        ):
            return self._textures.make(key, self._recipes.maker(picture))
        if isinstance(picture, Backdrop | Painting | Panel | Cutout):  # slow: they would hold up every icon
            self._load(key, picture)
        ready = self._textures.fetch(key, self._recipes.maker(picture))
        if not ready:
            self._come_late(place)
        return ready

    def _load(self, key: Hashable, picture: Picture) -> None:
        px = self._recipes.px
        pixels = px(picture.w) * px(picture.h) if isinstance(picture, Panel) else 0
        self._textures.load(key, self._recipes.maker(picture), pixels)

    def _come_late(self, place: Box) -> None:
        """Until it comes, whatever was in its place stays there, so that a face does not vanish to smile."""
        self._late += 1
        before = self._last_frame.shown_at(Rect(self._area(place))) if self._haste == "live" else None
        if before and before[0] and self._textures.use(before[0]):
            self._marks.append(before)

    def _stretch(
        self, ready: Ready | None, part: Area | None, place: Area, alpha: float = 1.0, colour: str = ""
    ) -> None:
        if shade := round(255 * clamp(alpha, 0, 1)):
            self._marks.append((ready, part, place, 0, False, False, shade, colour, self._clip))

    def _centre(
        self, ready: Ready, at: Point, scale: float | Point, angle: float, alpha: float, mirror: bool
    ) -> None:
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        w, h = round(ready.w * across), round(ready.h * down)
        if w < 1 or h < 1 or alpha <= 0:
            return
        x, y = at[0] * self.scale + self._origin[0] - w / 2, at[1] * self.scale + self._origin[1] - h / 2
        shade = 255 if alpha >= 1 else round(255 * alpha)
        place = round(x), round(y), w, h
        self._marks.append((ready, None, place, angle, mirror, False, shade, "", self._clip))
