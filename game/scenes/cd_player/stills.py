"""Still pictures of sets, puppets and whole cards, each painted once on the loader's thread."""

from functools import partial

import pygame
from pygame import Surface

from game.content.cards.box import extent, plain_pieces, stance
from game.content.cards.card import Card
from game.content.staging.rigs import STAGE_H, STAGE_W, Rigs
from game.engine.canvas import Panel
from game.engine.geometry import Box, Point
from game.engine.pictures import sheets
from game.rules.players import CHARACTERS

Size = tuple[int, int]


def set_picture(rigs: Rigs, name: str, box: Box) -> Panel:
    return Panel(("set", name), box.w, box.h, partial(_paint_set, rigs, name))


def puppet_picture(rigs: Rigs, name: str, box: Box) -> Panel:
    return Panel(("puppet", name), box.w, box.h, partial(_paint_puppet, rigs, name))


def card_picture(rigs: Rigs, card: Card, box: Box) -> Panel:
    return Panel(("card", card.set, card.puppets), box.w, box.h, partial(_paint_card, rigs, card))


def _covering(size: Size) -> tuple[Point, float]:
    """Where the stage's corner falls, and its scale."""
    scale = max(size[0] / STAGE_W, size[1] / STAGE_H)
    return ((size[0] - STAGE_W * scale) / 2, (size[1] - STAGE_H * scale) / 2), scale


def _paint_set(rigs: Rigs, name: str, size: Size) -> Surface:
    picture = Surface(size, 0, 32)
    _paste(picture, rigs, name, *_covering(size))
    return picture


def _paint_puppet(rigs: Rigs, name: str, size: Size) -> Surface:
    picture, drawn = Surface(size, pygame.SRCALPHA), extent(rigs[name])
    scale = min(size[0] / drawn.w, size[1] / drawn.h)
    middle = drawn.left + drawn.w / 2, drawn.top + drawn.h / 2
    _paste(picture, rigs, name, (size[0] / 2 - middle[0] * scale, size[1] / 2 - middle[1] * scale), scale)
    return picture


def _paint_card(rigs: Rigs, card: Card, size: Size) -> Surface:
    picture, ((left, top), scale) = _paint_set(rigs, card.set, size), _covering(size)
    for placed in card.puppets:
        at = stance(placed, rigs, CHARACTERS[0])
        _paste(
            picture, rigs, at.puppet, (left + at.x * scale, top + at.y * scale), at.scale * scale, at.mirrored
        )
    return picture


def _paste(
    picture: Surface, rigs: Rigs, name: str, pivot: Point, scale: float, mirrored: bool = False
) -> None:
    for piece in plain_pieces(rigs[name]):
        x, y, w, h = (length * scale for length in piece.box)
        paper = sheets.cut_out(
            piece.sheet(name), piece.area, (max(1, round(w)), max(1, round(h))), piece.opaque
        )
        if mirrored:
            paper, x = pygame.transform.flip(paper, True, False), -x - w
        picture.blit(paper, (round(pivot[0] + x), round(pivot[1] + y)))
