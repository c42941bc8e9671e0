"""Draws shaped glyphs. SDL's own drawing cannot choose among a file's fonts, or scale most colour emoji."""

import io

import pygame
import uharfbuzz as hb
from pygame import Surface

from game.engine.lettering.shaping import Glyph, Shaped


def draw(shaped: Shaped, em: int, colour: str, size: tuple[int, int], origin: tuple[int, int]) -> Surface:
    """`em` is the letters' size in pixels, and `origin` is the left end of the baseline."""
    outlines = hb.RasterDraw()
    outlines.extents = _extents(size)
    pictures = []
    for glyph in shaped.glyphs:
        face = glyph.font.face
        scale, x, y = em / face.upem, origin[0] + glyph.x * em, origin[1] - glyph.y * em
        # HarfBuzz's rows run upwards, so drawing upside down puts them in pygame's order.
        transform = (scale, 0, 0, -scale, x, y)
        if face.glyph_has_color_paint(glyph.number) or face.get_glyph_color_layers(glyph.number):
            pictures.append((_painted(glyph, transform, size), (0, 0)))
        elif png := glyph.font.get_glyph_color_png(glyph.number).data:
            pictures.append(_bitmap(glyph, png, scale, x, y))
        else:
            outlines.transform = transform
            outlines.draw_glyph(glyph.font, glyph.number)
    pixels = bytearray(tuple(pygame.Color(colour))) * (size[0] * size[1])
    pixels[3::4] = outlines.render().buffer
    result = pygame.image.frombytes(bytes(pixels), size, "RGBA")
    result.blits(pictures)
    return result


def _extents(size: tuple[int, int]) -> hb.RasterExtents:
    return hb.RasterExtents(0, 0, *size, stride=size[0])


def _painted(glyph: Glyph, transform: tuple[float, ...], size: tuple[int, int]) -> Surface:
    """An emoji made of coloured shapes, as Windows' are."""
    paint = hb.RasterPaint()
    paint.transform = transform
    paint.extents = _extents(size)._replace(stride=4 * size[0])
    paint.paint_glyph(glyph.font, glyph.number)
    return pygame.image.frombytes(paint.render().buffer, size, "BGRA")


def _bitmap(glyph: Glyph, png: bytes, scale: float, x: float, y: float) -> tuple[Surface, tuple[int, int]]:
    """An emoji that is a small picture, as macOS's and most of Linux's are, and where it goes."""
    loaded = pygame.image.load(io.BytesIO(png))
    picture = Surface(loaded.size, pygame.SRCALPHA)  # a picture with a palette cannot be scaled smoothly
    picture.blit(loaded)
    left, top, width, height = (round(n * scale) for n in glyph.font.get_glyph_extents(glyph.number))
    return pygame.transform.smoothscale(picture, (abs(width), abs(height))), (round(x) + left, round(y) - top)
