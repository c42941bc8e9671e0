"""Temples, as the workshop's hub knows them."""

from collections.abc import Iterable
from pathlib import Path

from game.content.temple_maps import TempleMap
from game.content.temples import plan_of
from game.creations.maps import Temples
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point
from game.rules.problems import blocks
from game.rules.problems.blocks import SITE_WIDTH, Site
from game.scenes.menus.navigation import Navigation
from game.scenes.problems.site import block_picture, draw_block
from game.scenes.workshop.craft import Craft, Thumbnail
from game.scenes.workshop.temple.builder import TempleBuilder
from game.scenes.workshop.temple.trial import try_temple
from game.ui.scene import Scene

SQUARES_UP = 8.6  # in a thumbnail, with the plinth and some sky
PLINTH_DEPTH = 1.14  # squares


class TempleThumbnail(Thumbnail):
    def __init__(self, title: str, site: Site) -> None:
        plan = plan_of(site)
        self.title, self.playable = title, plan is not None
        self._blocks = plan or tuple(filter(None, site))

    def pictures(self, box: Box) -> Iterable[Picture]:
        return [picture for picture, _ in self._layers(box)]

    def draw(self, canvas: Canvas, box: Box) -> None:
        with canvas.clipped(box):
            for picture, at in self._layers(box):
                draw_block(canvas, picture, at)

    def _layers(self, box: Box) -> list[tuple[Sprite, Point]]:
        cell, middle = box.h / SQUARES_UP, box.centre[0]
        ground = box.bottom - PLINTH_DEPTH * cell
        layers = [
            (Sprite("table/site", 1.2 * box.w), box.centre),
            (Sprite("table/plinth", (SITE_WIDTH + 1) * cell), (middle, ground + PLINTH_DEPTH * cell / 2)),
        ]
        for block in self._blocks:
            w, h = blocks.extent(block.shape, block.turn)
            at = middle + (block.x + (w - SITE_WIDTH) / 2) * cell, ground - (block.y + h / 2) * cell
            layers.append((block_picture(block.shape, block.turn, cell), at))
        return layers


class TempleCraft(Craft):
    kind: Temples

    def __init__(self, flow: Navigation, folder: Path) -> None:
        self._flow, self.kind = flow, Temples(folder)

    def new(self) -> Scene:
        return TempleBuilder(self._flow, self.kind, None)

    def open(self, path: Path) -> Scene:
        return TempleBuilder(self._flow, self.kind, path)

    def thumbnail(self, path: Path) -> Thumbnail:
        return TempleThumbnail(path.stem, TempleMap(path).site)

    def play(self, path: Path) -> None:
        if plan := plan_of(TempleMap(path).site):
            try_temple(self._flow, plan)
