"""Draws each run of a puppet's shapes by itself, and packs them on as few sheets as will do."""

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
LARGEST_SHEET = 1_500_000  # pixels, unless one piece has more. Decoding takes up to 9 bytes for each.
LARGE_ALPHA_QUALITY = 80  # with fewer levels of transparency, a sheet takes a third less memory to decode

Cut = tuple[Piece, Image.Image]


def bake_sheets(drawing: Drawing, zoom: float, is_set: bool) -> tuple[Rig, list[bytes]]:
    cut = [found for run in drawing.runs if (found := _cut(drawing, run, zoom, is_set))]
    if not cut:
        raise ValueError("nothing is drawn")
    pages = _pages(cut)
    pieces: tuple[Piece, ...] = ()
    sheets = []
    for number, page in enumerate(pages, 1):
        size, areas = _pack([picture.size for _, picture in page])
        sheet = Image.new("RGBA", size)
        for (piece, picture), area in zip(page, areas, strict=True):
            sheet.paste(picture, area[:2])
            pieces += (replace(piece, area=area, page=number),)
        sheets.append(_encoded(sheet, LARGE_ALPHA_QUALITY if len(pages) > 1 else 100))
    parts = {name: _pinned(drawing, name, pieces) for name in drawing.parts}
    return Rig(parts, pieces, drawing.acts, drawing.root.get("data-faces") == "left", is_set), sheets


def _pages(cut: list[Cut]) -> list[list[Cut]]:
    """In the order in which the game asks for the pieces, so that it decodes each sheet once."""
    pages = [cut[:1]]
    for each in cut[1:]:
        size, _ = _pack([picture.size for _, picture in (*pages[-1], each)])
        if math.prod(size) > LARGEST_SHEET:
            pages.append([])
        pages[-1].append(each)
    return pages


def _encoded(sheet: Image.Image, alpha_quality: int) -> bytes:
    baked = io.BytesIO()
    bake.bleed(bake.grained(sheet)).save(
        baked, "WEBP", quality=QUALITY, alpha_quality=alpha_quality, exact=True, method=3
    )
    return baked.getvalue()


def _cut(drawing: Drawing, run: Run, zoom: float, is_set: bool) -> Cut | None:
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
