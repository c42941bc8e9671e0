"""The painter's pictures, each scaled once. Decoding them is most of the time that a painting takes."""

import pygame
from pygame import Surface

from game.lull import give_way
from game.paths import ART


class Cutouts:
    def __init__(self, pixels_per_unit: float, *, lasting: bool = False) -> None:
        """`lasting` ones are kept for the next painting, which is then much quicker."""
        self.pixels_per_unit = pixels_per_unit
        self._lasting = lasting
        self._cut: dict[tuple[str, float, bool], Surface] = {}
        self._last_decoded: tuple[str, Surface] | None = None

    def cut(self, name: str, width: float, mirrored: bool = False) -> Surface:
        """A name with no folder is one of the board's pictures."""
        key = (name, width, mirrored)
        if key not in self._cut:
            self._cut[key] = (
                pygame.transform.flip(self.cut(name, width), True, False)
                if mirrored
                else self._scaled(name, width)
            )
        return self._cut[key]

    def end_layer(self) -> None:
        """The pictures of all the layers together would outweigh the sheet."""
        self._last_decoded = None
        if not self._lasting:
            self._cut.clear()

    def _scaled(self, name: str, width: float) -> Surface:
        decoded = self._last_decoded  # another thread may change it
        if not decoded or decoded[0] != name:
            file = ART / (f"{name}.webp" if "/" in name else f"board/{name}.webp")
            decoded = self._last_decoded = name, pygame.image.load(file)
        give_way()
        original = decoded[1]
        zoom = width * self.pixels_per_unit / original.width
        size = [max(1, round(side * zoom)) for side in original.size]
        sprite = Surface(size, pygame.SRCALPHA)  # in the sheet's own byte order, which blits much faster
        sprite.blit(pygame.transform.smoothscale(original, size))
        return sprite
