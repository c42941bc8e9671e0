"""Paints a sticker with its white rim, or the silhouette that keeps its place."""

from functools import partial

import pygame
from pygame import Surface

from game.content.stories import Stories
from game.engine import pictures
from game.engine.canvas import Panel
from game.engine.geometry import towards
from game.puppets.show import poster
from game.rules.problems.search import Search
from game.rules.problems.table import kind_of
from game.scenes.album.contents import Sticker
from game.scenes.problems.card import ART_WIDTH
from game.scenes.problems.kinds import PROBLEMS
from game.scenes.problems.view import Print

POSTER_SHAPE = 1.66  # with its rim
SILHOUETTE, BEHIND, SHADOW = "#cbb688", "#ebdcb2", "#3a2a1060"
RIM = 0.03  # of a sticker's height
CLEAR = (255, 255, 255, 0)  # white, or scaling would leave a dark fringe


def sticker_panel(stories: Stories, sticker: Sticker, height: float, found: bool) -> Panel:
    key = "sticker", sticker.name, found
    if sticker.is_poster:
        paint = partial(_paint_poster, poster(stories, sticker.track), found)
        return Panel(key, height * POSTER_SHAPE, height, paint)
    return Panel(key, height, height, partial(_paint_shape, _prints(sticker), found))


def _prints(sticker: Sticker) -> list[Print]:
    if not sticker.card:
        return [Print(f"album/chapter-{sticker.chapter}", (0, 0), 260)]
    if isinstance(sticker.card, Search):
        return [Print(f"found/{sticker.card.tile}", (0, 0), 320)]
    return PROBLEMS[kind_of(sticker.card)].view.face(sticker.card)


def _paint_shape(prints: list[Print], found: bool, size: tuple[int, int]) -> Surface:
    side = size[1]
    unit, sheet = side / ART_WIDTH, _clear((2 * side, 2 * side))
    for each in prints:
        picture = pictures.scaled(each.name, max(1, round(each.width * unit)), each.turns)
        sheet.blit(picture, picture.get_rect(center=(side + each.at[0] * unit, side + each.at[1] * unit)))
    art = sheet.subsurface(sheet.get_bounding_rect(128))
    room = pygame.Rect((0, 0), size).inflate(-5 * RIM * side, -5 * RIM * side)
    art = pygame.transform.smoothscale(art, art.get_rect().fit(room).size)
    return _with_rim(art, size) if found else _centred(_flat(art, SILHOUETTE), size)


def _paint_poster(name: str, found: bool, size: tuple[int, int]) -> Surface:
    margin = round(5 * RIM * size[1])
    art = pictures.covering(name, (size[0] - margin, size[1] - margin))
    if not found:
        art = _two_tone(art)
    corners = _clear((2 * art.width, 2 * art.height))
    pygame.draw.rect(corners, "white", corners.get_rect(), border_radius=size[1] // 6)
    rounded = pygame.transform.smoothscale(corners, art.size)
    rounded.blit(art, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return _with_rim(rounded, size) if found else _centred(rounded, size)


def _two_tone(art: Surface) -> Surface:
    """The darker half of a picture, as a shadow on the page."""
    grey = pygame.transform.gaussian_blur(pygame.transform.grayscale(art), 1)
    middle = pygame.transform.average_color(grey)[0]
    dark = pygame.mask.from_threshold(grey, (0, 0, 0), (middle, middle, middle, 255))
    return pygame.transform.gaussian_blur(dark.to_surface(setcolor=SILHOUETTE, unsetcolor=BEHIND), 1)


def _with_rim(art: Surface, size: tuple[int, int]) -> Surface:
    rim, white, backing = RIM * size[1], _flat(art, "white"), _clear(size)
    middle = backing.get_rect().center
    for degrees in range(0, 360, 20):
        backing.blit(white, white.get_rect(center=towards(middle, degrees, rim)))
    sticker = Surface(size, pygame.SRCALPHA)
    sticker.blit(_flat(backing, SHADOW), (rim / 4, rim / 2))
    sticker.blit(backing)
    sticker.blit(art, art.get_rect(center=middle))
    return sticker


def _flat(art: Surface, colour: str) -> Surface:
    flat = art.copy()
    flat.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    flat.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return flat


def _centred(art: Surface, size: tuple[int, int]) -> Surface:
    sheet = _clear(size)
    sheet.blit(art, art.get_rect(center=sheet.get_rect().center))
    return sheet


def _clear(size: tuple[int, int]) -> Surface:
    sheet = Surface(size, pygame.SRCALPHA)
    sheet.fill(CLEAR)
    return sheet
