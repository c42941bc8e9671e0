"""Turns one SVG into a picture of cut paper."""

import io
import re

import numpy as np
import resvg_py
from font_fredoka_one import FredokaOne
from PIL import Image

from game.paths import DATA

SOURCES = DATA / "assets" / "svg"
DEFAULT_ZOOM = 2.0  # crisp up to a 3840x2160 window
GRAIN = 2.2


def with_parts(svg: str) -> str:
    """The SVG with `_paper.svg`, and the files that its `data-parts` names, as definitions."""
    named = re.search(r'data-parts="([^"]*)"', svg)
    names = ["_paper", *(named[1].split() if named else ())]
    parts = "".join(_inside((SOURCES / f"{name}.svg").read_text(encoding="utf-8")) for name in names)
    start = svg.index(">", svg.index("<svg")) + 1
    return f"{svg[:start]}<defs>{parts}</defs>{svg[start:]}"


def render(svg: str, zoom: float) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        zoom=zoom,
        skip_system_fonts=True,
        font_files=[FredokaOne],
        font_family="Fredoka One",
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def grained(picture: Image.Image) -> Image.Image:
    pixels = np.asarray(picture, dtype=np.float32)
    pixels[..., :3] += np.random.default_rng(0).normal(0, GRAIN, (*pixels.shape[:2], 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def bake(svg: str) -> bytes:
    zoom = re.search(r'data-zoom="([^"]*)"', svg)
    picture = grained(render(svg, float(zoom[1]) if zoom else DEFAULT_ZOOM))
    baked = io.BytesIO()
    if 'data-format="jpg"' in svg:
        picture.convert("RGB").save(baked, "JPEG", quality=86)
    elif quality := re.search(r'data-quality="(\d+)"', svg):
        bleed(picture).save(baked, "WEBP", quality=int(quality[1]), alpha_quality=int(quality[1]), exact=True)
    else:
        bleed(picture).save(baked, "WEBP", quality=90, exact=True)
    return baked.getvalue()


def bleed(picture: Image.Image) -> Image.Image:
    """Clear pixels take their neighbours' colour, or scaling would leave a dark fringe."""
    coarse = picture.reduce(8).resize(picture.size, Image.Resampling.BILINEAR)
    coarse.putalpha(0)
    return Image.composite(picture, coarse, picture.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))


def _inside(svg: str) -> str:
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
