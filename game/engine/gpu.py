"""Draws with a GPU, through pygame's experimental Renderer."""

from collections.abc import Sequence

import pygame
from pygame import Surface
from pygame._sdl2.video import Texture

from game.engine.marks import Mark, Ready
from game.engine.window import Window

UNTINTED = pygame.Color("white")


class GpuScreen:
    def __init__(self, window: Window) -> None:
        self._window = window

    def ready(self, picture: Surface) -> Ready:
        return Ready(picture, Texture.from_surface(self._window.renderer, picture))

    def draw(self, marks: Sequence[Mark], live: bool) -> None:
        renderer, last_clip, left, top = self._window.renderer, None, 0, 0
        for picture, part, (x, y, w, h), angle, flip_x, flip_y, alpha, colour, clip in marks:
            if not clip[2] or not clip[3]:
                continue
            if clip != last_clip:
                renderer.set_viewport(clip)  # pygame offers no clipping but this, which moves the origin
                last_clip, left, top = clip, clip[0], clip[1]
            blend_mode = pygame.BLENDMODE_BLEND if alpha < 255 else pygame.BLENDMODE_NONE
            if picture is None:
                renderer.draw_blend_mode = blend_mode
                renderer.draw_color = (*pygame.Color(colour)[:3], alpha)
                renderer.fill_rect((x - left, y - top, w, h))
                continue
            texture: Texture = picture.held
            texture.alpha, texture.color = alpha, pygame.Color(colour) if colour else UNTINTED
            if picture.opaque:
                texture.blend_mode = blend_mode
            texture.draw(part, (x - left, y - top, w, h), angle, None, flip_x, flip_y)
        renderer.set_viewport(None)

    def present(self) -> None:
        self._window.present()

    def snapshot(self) -> Surface:
        return self._window.renderer.to_surface()

    def spoil(self) -> None:
        """Every frame is drawn whole anyway."""
