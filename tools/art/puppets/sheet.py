"""Draws each run of a puppet's shapes by itself, and packs them all on one sheet."""

import io
import math

from msgspec.structs import replace
from PIL import Image

from game.content.staging.rigs import STAGE_H, STAGE_W, WHOLE, Part, Piece, Rig
from tools.art import bake
from tools.art.puppets.drawing import Drawing, Run

Area = tuple[int, int, int, int]

ROOM = (-1000, -1000, 2800, 2400)  # anything drawn beyond this is lost
GLANCE = 0.125  # pixels a unit, for finding where a run lies
MARGIN = 12
FAINTEST = 3  # of 255
GAP = 2
QUALITY = 80
# With fewer levels of transparency, a large sheet takes a third less memory to decode.
LARGE_SHEET, ITS_ALPHA_QUALITY = 3_000_000, 80


def bake_sheet(drawing: Drawing, zoom: float, is_set: bool) -> tuple[Rig, bytes]:
    cut = [found for run in drawing.runs if (found := _cut(drawing, run, zoom, is_set))]
    if not cut:
        raise ValueError("nothing is drawn")
    size, areas = _pack([picture.size for _, picture in cut])
    sheet = Image.new("RGBA", size)
    for (_, picture), area in zip(cut, areas, strict=True):
        sheet.paste(picture, area[:2])
    baked = io.BytesIO()
    alpha_quality = ITS_ALPHA_QUALITY if size[0] * size[1] > LARGE_SHEET else 100
    bake.bleed(bake.grained(sheet)).save(
        baked, "WEBP", quality=QUALITY, alpha_quality=alpha_quality, exact=True, method=3
    )
    pieces = tuple(replace(piece, area=area) for (piece, _), area in zip(cut, areas, strict=True))
    parts = {name: _pinned(drawing, name, pieces) for name in drawing.parts}
    return Rig(
        parts, pieces, drawing.acts, drawing.root.get("data-faces") == "left", is_set
    ), baked.getvalue()


def _cut(drawing: Drawing, run: Run, zoom: float, is_set: bool) -> tuple[Piece, Image.Image] | None:
    if is_set and run.part == WHOLE:
        x, y, w, h = 0, 0, STAGE_W, STAGE_H
    elif seen := bake.render(drawing.svg(run, ROOM), GLANCE).getchannel("A").getbbox():
        left, top, right, bottom = (round(edge / GLANCE) for edge in seen)
        x, y = ROOM[0] + left - MARGIN, ROOM[1] + top - MARGIN
        w, h = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
    else:
        return None
    picture = bake.render(drawing.svg(run, (x, y, w, h)), zoom)
    inked = picture.getchannel("A").point([0] * FAINTEST + [255] * (256 - FAINTEST)).getbbox()
    if not inked:
        return None
    picture = picture.crop(inked)
    left_x, top_y = round(x + inked[0] / zoom, 2), round(y + inked[1] / zoom, 2)
    box = left_x, top_y, round(picture.width / zoom, 2), round(picture.height / zoom, 2)
    opaque = not any(picture.getchannel("A").histogram()[:250])
    return Piece(run.part, box, (0, 0, 0, 0), run.needs, opaque), picture


def _pack(sizes: list[tuple[int, int]]) -> tuple[tuple[int, int], list[Area]]:
    """In rows, the tallest first."""
    width = max(*(w for w, _ in sizes), round(math.sqrt(sum(w * h for w, h in sizes))))
    areas: dict[int, Area] = {}
    x = y = bottom = 0
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        w, h = sizes[index]
        if x + w > width:
            x, y = 0, bottom + GAP
        areas[index] = x, y, w, h
        x, bottom = x + w + GAP, max(bottom, y + h)
    return (width, bottom), [areas[index] for index in range(len(sizes))]


def _pinned(drawing: Drawing, name: str, pieces: tuple[Piece, ...]) -> Part:
    part = drawing.parts[name]
    box = next((piece.box for piece in pieces if piece.part == name), None)
    if name not in drawing.unpinned or not box:
        return part
    return replace(part, pivot=(round(box[0] + box[2] / 2, 1), round(box[1] + box[3] / 2, 1)))
