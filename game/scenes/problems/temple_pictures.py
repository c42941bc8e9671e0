"""What is drawn round a temple's blocks: its card, the site, the builder's marks and the celebration."""

import math
from collections.abc import Iterable, Iterator

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, shifted
from game.rules.problems import blocks
from game.rules.problems.blocks import SITE_HEIGHT, TURNS, Placed, Site
from game.rules.problems.temple import Temple
from game.scenes.guide import draw_arrow
from game.scenes.problems.antics import Antic
from game.scenes.problems.site import (
    CELL,
    PLINTH,
    SITE,
    SKY,
    TRAY,
    TRAY_CELL,
    block_picture,
    cell_box,
    centre,
    draw_block,
)
from game.scenes.problems.view import Print
from game.ui.motion import bump, ease_out, progress

ON_CARD = Box(-124, -176, 248, 268)  # the room for the temple, standing on its plinth
LARGEST_ON_CARD = 44
SUN, PARROT = 620, 190
# The parrot swoops in and lands on the finished roof.
LANDING = Antic(
    x=(-380, -170, 0, 0, 0, 0),
    y=(-40, -90, 0, 0, -30, 0),
    turn=(35, 20, -12, 0, 0, 0),
    tall=(1, 1, 1, 0.75, 1.1, 1),
)


def card_face(card: Temple) -> list[Print]:
    cells = blocks.filled(card.plan)
    left, right = min(x for x, _ in cells), max(x for x, _ in cells) + 1
    cell = min(LARGEST_ON_CARD, ON_CARD.w // (right - left), ON_CARD.h // (max(y for _, y in cells) + 1))
    prints = [Print("table/plinth", (0, ON_CARD.bottom + 12), ON_CARD.w + 6)]
    for block in card.plan:
        w, h = blocks.extent(block.shape, block.turn)
        at = (block.x + w / 2 - (left + right) / 2) * cell, ON_CARD.bottom - (block.y + h / 2) * cell
        picture = block_picture(block.shape, block.turn, cell)
        prints.append(Print(picture.name, at, picture.width, picture.turns))
    return prints


def site_pictures() -> Iterator[Picture]:
    yield from (Sprite("table/site", SKY.w), Sprite("table/plinth", PLINTH.w), Frame("ui/tray", TRAY, 36))
    yield from (Sprite("ui/rays", SUN), Sprite("found/parrot", PARROT))
    for shape, turns in TURNS.items():
        yield block_picture(shape, 0, TRAY_CELL)
        yield from (block_picture(shape, turn, CELL) for turn in range(turns))


def draw_site(canvas: Canvas, offset: Point, moment: float | None) -> None:
    """`offset` is how far the plinth has slid and the panel has dropped. The sun rises in the `moment`."""
    drop = offset[1]
    canvas.sprite("table/site", shifted(SKY.centre, 0, drop), SKY.w)
    if moment is not None:
        with canvas.clipped(SKY):
            canvas.sprite("ui/rays", shifted(SITE.centre, 0, 260 * (1 - ease_out(moment))), SUN)
    canvas.sprite("table/plinth", shifted(PLINTH.centre, *offset), PLINTH.w)
    draw_tray(canvas, drop)


def draw_tray(canvas: Canvas, drop: float, alpha: float = 1) -> None:
    canvas.frame("ui/tray", TRAY.moved(0, drop), corner=36, alpha=alpha)


def draw_ghost(canvas: Canvas, block: Placed, offset: Point, alpha: float, angle: float = 0) -> None:
    picture = block_picture(block.shape, block.turn, CELL)
    draw_block(canvas, picture, shifted(centre(block), *offset), alpha=alpha, angle=angle)


def draw_wanted(canvas: Canvas, block: Placed, offset: Point, sway_s: float) -> None:
    """Marks the place to fill next."""
    at, height = shifted(centre(block), *offset), blocks.extent(block.shape, block.turn)[1] * CELL
    canvas.sprite("ui/halo", at, 300)
    draw_ghost(canvas, block, offset, 0.55)
    draw_arrow(canvas, shifted(at, 0, -height / 2), sway_s)


def draw_landing(canvas: Canvas, site: Site, aimed: Placed, slide: float, sway_s: float) -> None:
    """Where the block in hand would come to rest. It wobbles if it would fall from there."""
    rest = blocks.landing(site, aimed)
    if blocks.on_site(rest):
        wobble = 0 if blocks.stands(site, rest) else 5 * math.sin(sway_s * 9)
        draw_ghost(canvas, rest, (slide, 0), 0.5, wobble)


def draw_crosses(canvas: Canvas, wrong: Iterable[Placed], offset: Point) -> None:
    for block in wrong:
        canvas.sprite("icons/cross", shifted(centre(block), *offset), 1.2 * CELL)


def wave_height(block: Placed, moment: float) -> float:
    """The finished temple does a wave, from the roof down."""
    return (14 + 9 * block.y) * bump(progress(moment - 0.12 + 0.02 * block.y, 0.25))


def draw_parrot(canvas: Canvas, site: Site, slide: float, moment: float) -> None:
    """It lands on the highest roof that leaves it room."""
    tops = dict(sorted(blocks.filled(site)))
    roof = cell_box(*max(tops.items(), key=lambda top: (top[1] < SITE_HEIGHT - 2, top[1])))
    perch = roof.centre[0] + slide, roof.y - 0.25 * PARROT
    LANDING.draw(canvas, "found/parrot", perch, PARROT, moment, size=progress(moment, 0.1))
