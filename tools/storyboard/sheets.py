"""Contact sheets: a story beside its words, and a puppet's parts, looks and acts."""

import math
from functools import partial

import pygame
from pygame import Surface

from game.content.staging.cast import IDLE
from game.content.staging.rigs import PLAIN
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, around
from game.puppets.show import Show
from game.puppets.toy import TOY, Toy
from tools.storyboard.camera import Camera

Cell = tuple[Surface, str]

ACROSS, LABEL_PX, GAP_PX = 4, 40, 4
STORY_FRAMES, ENDING_FRAMES = 12, 4
LATELY_S = 1.6  # the words under a frame are those just said
BACKING, PIVOT = "#7f948c", "#ff00c8"
MID_ACT_S = 0.55


def story_sheet(camera: Camera, show: Show, weapon: str, span: tuple[float, float] | None) -> Surface:
    """The story and both its endings or, with a span of seconds, only that."""
    first, last = span or (show.story_s / STORY_FRAMES / 2, show.story_s)
    cells = []
    for index in range(STORY_FRAMES):
        show.seek(first + (last - first) * index / (STORY_FRAMES - 1))
        said = [word.text for word in show.staging.words if show.time - LATELY_S < word.start <= show.time]
        cells.append((camera.of(show), f"{show.time:.1f}  {' '.join(said)}"))
    for success in (True, False) if show.staging.endings_written and not span else ():
        show.seek(show.story_s)
        show.end(success, weapon if success else None)
        start = show.time
        for index in range(1, ENDING_FRAMES + 1):
            show.time = start + (show.play.end - start) * index / ENDING_FRAMES
            cells.append((camera.of(show), f"{'SUCCESS' if success else 'FAILURE'} +{show.time - start:.1f}"))
    return _laid_out(cells, ACROSS)


def puppet_sheet(camera: Camera, stories: Stories, names: list[str]) -> Surface:
    """One puppet in every look and act, or several as they stand. Dots mark the pivots."""
    poses = [(name, "") for name in names]
    if len(names) == 1:
        rig = stories.rigs[names[0]]
        looks = dict.fromkeys(look for part in rig.parts.values() for look in part.looks if look != PLAIN)
        poses += [(names[0], f"swap {look}") for look in looks]
        poses += [(names[0], f"do {act}") for act in rig.acts if act != IDLE and " " not in act]
    cells = []
    for name, direction in poses:
        toy = Toy(stories, name)
        toy.direct(f"{TOY} {direction}")
        toy.update(MID_ACT_S * 1000)
        picture = camera.take(partial(_draw_puppet, toy, pivots=not direction))
        box = toy.extent
        label = f"{name}  x {box.x:.0f} to {box.right:.0f}, y {box.y:.0f} to {box.bottom:.0f}"
        cells.append((picture, direction or label))
    return _laid_out(cells, min(len(cells), ACROSS if len(cells) < 17 else 6))


def _draw_puppet(toy: Toy, canvas: Canvas, pivots: bool) -> None:
    spot = STAGE.inset(160, 90)
    canvas.fill(canvas.view, BACKING)
    toy.draw(canvas, spot)
    for point in toy.pivots(spot) if pivots else ():
        canvas.fill(around(point, 16), PIVOT)


def _laid_out(cells: list[Cell], across: int) -> Surface:
    font = pygame.Font(None, 24)
    w, h = cells[0][0].width + GAP_PX, cells[0][0].height + LABEL_PX
    sheet = Surface((w * across, h * math.ceil(len(cells) / across)))
    sheet.fill("white")
    for index, (picture, label) in enumerate(cells):
        x, y = index % across * w, index // across * h
        sheet.blit(picture, (x, y))
        sheet.blit(font.render(label, True, "black", None, w - GAP_PX), (x + 2, y + picture.height + 2))
    return sheet
