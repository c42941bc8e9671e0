"""Puts a frame on the screen. With no GPU, it redraws only what differs from the last frame."""

import math
from collections.abc import Sequence
from itertools import product

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Texture

from game.engine.marks import Mark
from game.engine.stand_ins import StandIns
from game.engine.window import Window

ALIKE = 0.15  # of a picture's width
TILE = 256
UNTINTED = pygame.Color("white")


class _Laid:
    """A mark, worked out once for as long as it stays. These are far quicker to compare than marks."""

    __slots__ = ("bent", "covered", "mark")

    def __init__(self, mark: Mark) -> None:
        self.mark, self.covered, self.bent = mark, _covered_by(mark), _is_bent(mark)


class _Known(dict[Mark, _Laid]):
    def __missing__(self, mark: Mark) -> _Laid:
        laid = self[mark] = _Laid(mark)
        return laid


class Screen:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._shown: Sequence[Mark] = ()
        self._laid: list[_Laid] = []  # the same, in software
        self._known = _Known()
        self._tiles: dict[str, Texture] = {}  # by colour
        self._stand_ins = StandIns(window)

    def spoil(self) -> None:
        """The next frame is drawn whole."""
        self._shown, self._laid, self._known, self._tiles = (), [], _Known(), {}
        self._stand_ins.clear()

    def shown_at(self, place: Rect) -> list[Mark]:
        """The last frame's topmost picture of about this width at about this place, if any."""
        centre, width = place.center, place.w
        as_wide = [mark for mark in self._shown if abs(mark[2][2] - width) < ALIKE * width]
        near = [
            mark
            for mark in as_wide
            if mark[0] and abs(mark[2][2] - width) + math.dist(Rect(mark[2]).center, centre) < ALIKE * width
        ]
        return near[-1:]

    def draw(self, marks: Sequence[Mark], live: bool = False) -> None:
        """From back to front. A `live` frame may give up a little smoothness to be in time."""
        whole = Rect((0, 0), self._window.pixels)
        if not self._window.in_software:
            self._issue([mark for mark in marks if mark[8][2] and mark[8][3]], whole)
            self._shown = tuple(marks)
            return
        laid = [self._known[mark] for mark in marks]
        covered = [each.covered for each in laid]
        before, now = set(self._laid), set(laid)
        stayed = [each for each in laid if each in before]
        gone = before - now
        if stayed and stayed == [each for each in self._laid if each in now]:
            changed = [each.covered for each in laid if each not in before] + [each.covered for each in gone]
            patches = _patches(changed, [each.covered for each in laid if each.bent])
        else:
            patches = [whole]
        for each in gone:
            del self._known[each.mark]
        drawn = marks
        if live:
            drawn = self._stand_ins.put_in(
                marks, [n for each in patches for n in each.collidelistall(covered)]
            )
        for patch in patches:
            reaching = patch.collidelistall(covered)
            hiding = [n for n in reaching if covered[n].contains(patch) and _is_solid(marks[n])]
            first = max(hiding, default=0)
            self._issue([drawn[n] for n in reaching if n >= first], patch)
        self._shown, self._laid = tuple(marks), laid

    def _issue(self, marks: Sequence[Mark], patch: Rect) -> None:
        renderer, last_clip, left, top = self._window.renderer, None, 0, 0
        for picture, part, (x, y, w, h), angle, flip_x, flip_y, alpha, colour, clip in marks:
            if clip != last_clip:
                viewport = patch.clip(clip)  # pygame offers no clipping but this, which moves the origin
                renderer.set_viewport(viewport)
                last_clip, left, top = clip, viewport.x, viewport.y
            if picture is None and alpha < 255 and self._window.in_software:
                self._shade(patch.clip(clip).clip(x, y, w, h).move(-left, -top), colour, alpha)
                continue
            if picture is None:
                renderer.draw_blend_mode = pygame.BLENDMODE_BLEND if alpha < 255 else pygame.BLENDMODE_NONE
                renderer.draw_color = (*pygame.Color(colour)[:3], alpha)
                renderer.fill_rect((x - left, y - top, w, h))
                continue
            texture = picture.texture
            texture.alpha, texture.color = alpha, pygame.Color(colour) if colour else UNTINTED
            if picture.opaque:
                texture.blend_mode = pygame.BLENDMODE_BLEND if alpha < 255 else pygame.BLENDMODE_NONE
            texture.draw(part, (x - left, y - top, w, h), angle, None, flip_x, flip_y)
        renderer.set_viewport(None)

    def _shade(self, area: Rect, colour: str, alpha: int) -> None:
        """SDL lays a translucent picture over an area in under half the time that it takes to fill it."""
        if colour not in self._tiles:
            tile = Surface((TILE, TILE), 0, 32)
            tile.fill(colour)
            self._tiles[colour] = Texture.from_surface(self._window.renderer, tile)
        texture = self._tiles[colour]
        texture.alpha, texture.blend_mode = alpha, pygame.BLENDMODE_BLEND
        for x, y in product(range(area.x, area.right, TILE), range(area.y, area.bottom, TILE)):
            size = min(TILE, area.right - x), min(TILE, area.bottom - y)
            texture.draw((0, 0, *size), (x, y, *size))


def _covered_by(mark: Mark) -> Rect:
    place, angle = Rect(mark[2]), mark[3]
    if angle or mark[4] or mark[5]:
        w, h, radians = place.w, place.h, math.radians(angle)
        sin, cos = abs(math.sin(radians)), abs(math.cos(radians))
        place.inflate_ip(w * cos + h * sin - w + 8, w * sin + h * cos - h + 8)  # SDL rounds outwards
    return place.clip(mark[8])


def _is_bent(mark: Mark) -> bool:
    """Stretched, turned or flipped. SDL does that to all of a picture, and a cut in it could show."""
    picture, part, place, angle, flip_x, flip_y, _, _, _ = mark
    if picture is None:
        return False
    return angle != 0 or flip_x or flip_y or place[2:] != (part[2:] if part else (picture.w, picture.h))


def _is_solid(mark: Mark) -> bool:
    return mark[6] == 255 and not any(mark[3:6]) and (mark[0] is None or mark[0].opaque)


def _patches(changed: list[Rect], uncut: list[Rect]) -> list[Rect]:
    """Areas that do not overlap, that hold all the changes, and that cut through none of the `uncut`."""
    patches: list[Rect] = []
    for patch in filter(None, changed):
        if patches and patches[-1].contains(patch):
            continue
        while True:
            met = [patches.pop(n) for n in reversed(patch.collidelistall(patches))]
            grown = patch.unionall([patch, *met, *(uncut[n] for n in patch.collidelistall(uncut))])
            if grown == patch:
                break
            patch = grown
        patches.append(patch)
    return patches
