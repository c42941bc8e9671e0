"""The sheet that a board is painted on, addressed in board units."""

from itertools import pairwise, product

import pygame
from pygame import FRect, Surface, Vector2

from game.lull import give_way
from game.rules.lost_city.board import Point
from game.scenes.lost_city.painter.cutouts import Cutouts
from game.scenes.lost_city.painter.ways import Ribbon


class Sheet:
    def __init__(self, size: Point, cutouts: Cutouts, bleed: float) -> None:
        self.bounds = FRect((0, 0), size).inflate(2 * bleed, 2 * bleed)
        self.cutouts = cutouts
        self._scale = cutouts.pixels_per_unit
        self.surface = Surface([round(side * self._scale) for side in self.bounds.size], depth=32)

    def stamp(self, name: str, at: Point, width: float, *, mirrored: bool = False, angle: float = 0) -> None:
        give_way()
        sprite = self.cutouts.cut(name, width, mirrored)
        if angle:
            sprite = pygame.transform.rotozoom(sprite, -angle, 1)
        self.surface.blit(sprite, sprite.get_rect(center=round(self._pixel(at))))

    def cover_with(self, name: str, width: float) -> None:
        sprite = self.cutouts.cut(name, width)
        for x in range(0, self.surface.width, sprite.width):
            give_way()
            for y in range(0, self.surface.height, sprite.height):
                self.surface.blit(sprite, (x, y))

    def ribbon(self, ribbon: Ribbon, colour: str, grow: float = 0, drop: float = 0) -> None:
        """A smooth-edged band with round ends, `grow` wider on each side and `drop` lower."""
        if len(ribbon) < 2:
            return
        give_way()
        ink = pygame.Color(colour)
        middle = [self._pixel((x, y + drop)) for (x, y), _ in ribbon]
        radii = [max(radius + grow, 0.5) * self._scale for _, radius in ribbon]
        across = list(zip(middle, normals(middle), radii, strict=True))

        def edge(side: int, inset: float) -> list[Vector2]:
            give_way()
            return [at + normal * side * max(radius - inset, 0) for at, normal, radius in across]

        # In pieces, as one long polygon takes quadratic time. Smooth lines then cover its jagged edges.
        for (a, b), (d, c) in pairwise(zip(edge(1, 1), edge(-1, 1), strict=True)):
            give_way()
            pygame.draw.polygon(self.surface, ink, (round(a), round(b), round(c), round(d)))
        for side, inset in product((1, -1), (0, 0.7, 1.4)):
            pygame.draw.aalines(self.surface, ink, False, edge(side, inset))
        for end in (0, -1):
            pygame.draw.aacircle(self.surface, ink, round(middle[end]), round(radii[end]) + 1)

    def _pixel(self, at: Point) -> Vector2:
        return (Vector2(at) - self.bounds.topleft) * self._scale


def normals(line: list[Vector2]) -> list[Vector2]:
    """The direction straight across a line at each of its points."""
    padded = [line[0], *line, line[-1]]
    ways = (after - before for before, after in zip(padded, padded[2:], strict=False))
    return [way.rotate(90) / (way.length() or 1) for way in ways]
