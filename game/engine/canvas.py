"""Drawing in design units. pygame's experimental Renderer stays behind this module and the window."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame._sdl2.video import Texture

from game.engine import lettering, pictures
from game.engine.geometry import HEIGHT, WIDTH, Box, Point, clamp
from game.engine.lettering import Align, Fitted, Style
from game.engine.window import Window

AHEAD_A_FRAME = 4  # textures made ahead of need
LARGE_PX = 400
UNTINTED = pygame.Color("white")
KEPT_SCREENS = 8  # the texture cache holds as many pixels as this many stages


class Written(NamedTuple):
    """Words as they were laid out, for the checks of size, contrast and clipping."""

    fitted: Fitted
    style: Style
    box: Box


class Sprite(NamedTuple):
    name: str
    width: float
    turns: int = 0


class Frame(NamedTuple):
    name: str
    box: Box
    corner: float = 48


class Backdrop(NamedTuple):
    name: str


class Painting(NamedTuple):
    key: Hashable
    paint: Callable[[], Surface]


class Panel(NamedTuple):
    """A picture that is painted to fit, given its size in pixels."""

    key: Hashable
    w: float
    h: float
    paint: Callable[[tuple[int, int]], Surface]


class Cutout(NamedTuple):
    """One of the many pictures on a sheet, cut at a size."""

    sheet: str
    area: tuple[int, int, int, int]
    w: float
    h: float
    opaque: bool = False


class Costumes(NamedTuple):
    sprites: Mapping[str, pictures.Layered]  # drawn in place of the sprite of that name
    hats: Mapping[str, str]  # by puppet


Picture = Sprite | Frame | Backdrop | Painting | Panel | Cutout  # as it will be drawn, for loading ahead


class Canvas:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._textures: OrderedDict[Hashable, Texture] = OrderedDict()
        sys.setswitchinterval(0.001)  # or painting on the loader's thread holds up a frame for 5 ms at a time
        self._loader = ThreadPoolExecutor(1, "pictures")
        self._loading: dict[Hashable, Future[Surface]] = {}
        self._sheets = pictures.Sheets()
        self._kept_pixels = 0
        self._clip: pygame.Rect | None = None
        self._pixels = (0, 0)
        self.text_scale = 1.0
        self.costumes = Costumes({}, {})
        self.written: list[Written] = []
        self.begin()

    @property
    def loading(self) -> bool:
        return bool(self._loading)

    def begin(self) -> None:
        self.written.clear()
        if self._window.pixels != self._pixels:
            self._pixels = width, height = self._window.pixels
            self.scale = min(width / WIDTH, height / HEIGHT)  # pixels a unit
            self._origin = round((width - WIDTH * self.scale) / 2), round((height - HEIGHT * self.scale) / 2)
            # The whole window: more than the stage unless it is 16:9.
            self.view = Box(*(n / self.scale for n in (-self._origin[0], -self._origin[1], width, height)))
            self.forget()
        pixels_ahead = 0
        for key, picture in list(islice(self._loading.items(), AHEAD_A_FRAME)):  # they are loaded in order
            if picture.done() and pixels_ahead < LARGE_PX**2:
                texture = self._texture(key, picture.result)
                pixels_ahead += texture.width * texture.height
        if not self._loading:
            self._sheets.put_away()

    def preload(self, wanted: Iterable[Picture]) -> None:
        """Starts loading pictures on another thread, to spare a stutter when they are first drawn."""
        for key, make in map(self._recipe, wanted):
            if key in self._textures:
                self._textures.move_to_end(key)
            elif key not in self._loading:
                self._loading[key] = self._loader.submit(make)

    def has(self, wanted: Iterable[Picture]) -> bool:
        """Whether they can be drawn without waiting. Any that are missing start to load."""
        missing = [each for each in wanted if self._recipe(each)[0] not in self._textures]
        self.preload(missing)
        return not missing

    def forget(self) -> None:
        while self._loading:
            self._loading.popitem()[1].cancel()
        self._textures.clear()
        self._kept_pixels = 0

    def discard(self, key: Hashable) -> None:
        """A painting that will not be drawn again, and would push others out of the cache."""
        if loading := self._loading.pop(key, None):
            loading.cancel()
        if texture := self._textures.pop(key, None):
            self._kept_pixels -= texture.width * texture.height

    def close(self) -> None:
        """And the window with it, after the textures that belong to its renderer."""
        self.forget()
        self._loader.shutdown()
        self._window.close()

    def present(self) -> None:
        self._window.renderer.present()

    def snapshot(self) -> Surface:
        """What has been drawn since `begin`."""
        return self._window.renderer.to_surface()

    def from_pointer(self, at: Point) -> Point:
        width, height = self._window.points
        return self.view.x + at[0] / width * self.view.w, self.view.y + at[1] / height * self.view.h

    def to_pointer(self, at: Point) -> Point:
        width, height = self._window.points
        return (at[0] - self.view.x) / self.view.w * width, (at[1] - self.view.y) / self.view.h * height

    def backdrop(self, name: str) -> None:
        texture = self._texture(*self._recipe(Backdrop(name)))
        texture.draw()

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
        texture = self._texture(*self._recipe(Sprite(name, width, turns)))
        self._draw(texture, at, scale, angle, alpha, mirror)

    def frame(
        self, name: str, box: Box, *, corner: float = 48, scale: float = 1.0, alpha: float = 1.0
    ) -> None:
        """A nine-slice picture. Each size is cached, so animate its place and `scale` instead."""
        texture = self._texture(*self._recipe(Frame(name, box, corner)))
        self._draw(texture, box.centre, scale, 0, alpha, False)

    def painting(self, key: Hashable, paint: Callable[[], Surface], box: Box, alpha: float = 1.0) -> None:
        """A picture that `paint` makes once for this window size, stretched over the box."""
        texture = self._texture(key, paint)
        texture.alpha = round(255 * clamp(alpha, 0, 1))
        if alpha < 1:
            texture.blend_mode = pygame.BLENDMODE_BLEND
        whole = self._rect(box)
        shown = whole.clip((0, 0), self._pixels)
        if shown:
            across, down = texture.width / whole.w, texture.height / whole.h
            x, y = (shown.x - whole.x) * across, (shown.y - whole.y) * down
            texture.draw([round(n) for n in (x, y, shown.w * across, shown.h * down)], shown)

    def panel(self, panel: Panel, box: Box) -> None:
        texture = self._texture(*self._recipe(panel))
        texture.draw(None, self._rect(box))

    def cutout(
        self, cutout: Cutout, at: Point, size: Point, angle: float, alpha: float, tint: str = ""
    ) -> None:
        """Centred on `at`, and mirrored where its size is negative."""
        w, h = round(abs(size[0]) * self.scale), round(abs(size[1]) * self.scale)
        if not w or not h:
            return
        if texture := self._textures.get(cutout):  # a story draws a hundred of these a frame
            self._textures.move_to_end(cutout)
        else:
            texture = self._texture(*self._recipe(cutout))
        x, y = at[0] * self.scale + self._origin[0] - w / 2, at[1] * self.scale + self._origin[1] - h / 2
        whole, source = pygame.Rect(round(x), round(y), w, h), None
        if w > LARGE_PX and not angle and min(size) > 0 and (w, h) != (texture.width, texture.height):
            source, whole = _in_view(texture.get_rect(), whole, self._window.renderer.get_viewport().size)
        texture.alpha = round(255 * min(1, alpha))
        texture.color = pygame.Color(tint) if tint else UNTINTED
        if cutout.opaque:
            texture.blend_mode = pygame.BLENDMODE_BLEND if alpha < 1 else pygame.BLENDMODE_NONE
        if whole:
            texture.draw(source, whole, angle, None, size[0] < 0, size[1] < 0)

    def fill(self, box: Box, colour: str, alpha: float = 1.0) -> None:
        self._window.renderer.draw_blend_mode = pygame.BLENDMODE_BLEND if alpha < 1 else pygame.BLENDMODE_NONE
        self._window.renderer.draw_color = (*pygame.Color(colour)[:3], round(255 * clamp(alpha, 0, 1)))
        self._window.renderer.fill_rect(self._rect(box))

    def darken(self, hole: Panel, at: Point, colour: str, alpha: float) -> None:
        """Fills the window, all but a picture that is centred on `at` and fades to the same colour."""
        texture, (width, height) = self._texture(*self._recipe(hole)), self._pixels
        lit = texture.get_rect(center=self._rect(Box(*at, 0, 0)).topleft)
        texture.alpha = round(255 * alpha)
        texture.draw(None, lit)
        self._window.renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._window.renderer.draw_color = (*pygame.Color(colour)[:3], texture.alpha)
        for x, y, w, h in (
            (0, 0, width, lit.top),
            (0, lit.bottom, width, height - lit.bottom),
            (0, lit.top, lit.left, lit.h),
            (lit.right, lit.top, width - lit.right, lit.h),
        ):
            if w > 0 and h > 0:
                self._window.renderer.fill_rect((x, y, w, h))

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
        x = box.x + (box.w - fitted.width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        covered = Box(x, box.y + (box.h - fitted.height) / 2, fitted.width, fitted.height)
        key, render = (fitted, style, align), partial(lettering.render, fitted, style, align, self.scale)
        self._draw(self._texture(key, render), covered.centre, scale, 0, alpha, False)
        self.written.append(Written(fitted, style, covered))
        return covered

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Draws only inside the box, and inside any clip that is already in force."""
        outer, origin = self._clip, self._origin
        corner = outer.topleft if outer else (0, 0)
        rect = self._rect(box).move(corner)
        self._clip = rect = rect.clip(outer) if outer else rect
        self._origin = origin[0] + corner[0] - rect.x, origin[1] + corner[1] - rect.y
        self._window.renderer.set_viewport(rect)
        try:
            yield
        finally:
            self._clip, self._origin = outer, origin
            self._window.renderer.set_viewport(outer)

    def _px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _rect(self, box: Box) -> pygame.Rect:
        x, y = round(box.x * self.scale) + self._origin[0], round(box.y * self.scale) + self._origin[1]
        return pygame.Rect(x, y, self._px(box.w), self._px(box.h))

    def _recipe(self, picture: Picture) -> tuple[Hashable, Callable[[], Surface]]:
        """The picture's key in the cache, and how to make it at this window's size."""
        if isinstance(picture, Cutout):
            cut = picture.sheet, picture.area, (self._px(picture.w), self._px(picture.h)), picture.opaque
            return picture, partial(self._sheets.cut_out, *cut)
        if isinstance(picture, Panel):
            size = self._px(picture.w), self._px(picture.h)
            return (picture.key, size), partial(picture.paint, size)
        if isinstance(picture, Sprite) and picture.name in self.costumes.sprites:
            dressed = self.costumes.sprites[picture.name], self._px(picture.width)
            return dressed, partial(pictures.layered, *dressed)
        if isinstance(picture, Sprite):
            sprite = picture.name, self._px(picture.width), picture.turns
            return sprite, partial(pictures.scaled, *sprite)
        if isinstance(picture, Frame):
            frame = picture.name, (self._px(picture.box.w), self._px(picture.box.h)), self._px(picture.corner)
            return frame, partial(pictures.framed, *frame)
        if isinstance(picture, Backdrop):
            return (picture.name, "cover"), partial(pictures.covering, picture.name, self._pixels)
        return picture.key, picture.paint

    def _texture(self, key: Hashable, make: Callable[[], Surface]) -> Texture:
        if key in self._textures:
            self._textures.move_to_end(key)
            return self._textures[key]
        loading = self._loading.pop(key, None)
        picture = loading.result() if loading and not loading.cancel() else make()
        texture = self._textures[key] = Texture.from_surface(self._window.renderer, picture)
        self._kept_pixels += texture.width * texture.height
        while (
            self._kept_pixels > KEPT_SCREENS * self._pixels[0] * self._pixels[1] and len(self._textures) > 1
        ):
            _, oldest = self._textures.popitem(last=False)
            self._kept_pixels -= oldest.width * oldest.height
        return texture

    def _draw(
        self, texture: Texture, at: Point, scale: float | Point, angle: float, alpha: float, mirror: bool
    ) -> None:
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        w, h = round(texture.width * across), round(texture.height * down)
        if w < 1 or h < 1 or alpha <= 0:
            return
        x, y = at[0] * self.scale + self._origin[0] - w / 2, at[1] * self.scale + self._origin[1] - h / 2
        texture.alpha = round(255 * min(1, alpha))
        if alpha < 1:
            texture.blend_mode = pygame.BLENDMODE_BLEND
        texture.draw(None, (round(x), round(y), w, h), angle, None, mirror)


def _in_view(
    source: pygame.Rect, whole: pygame.Rect, view: tuple[int, int]
) -> tuple[pygame.Rect, pygame.Rect]:
    """The part of a stretched picture that shows, and where. Software drawing would stretch all of it."""
    across, down = whole.w / source.w, whole.h / source.h
    seen = pygame.Rect(-whole.x / across, -whole.y / down, view[0] / across + 2, view[1] / down + 2).clip(
        source
    )
    x, y = whole.x + seen.x * across, whole.y + seen.y * down
    return seen, pygame.Rect(round(x), round(y), round(seen.w * across), round(seen.h * down))
