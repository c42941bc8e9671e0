"""Each tile's animal or thing without its counter, so that it can leap out when it is found."""

import re

from game.rules.problems.pieces import TILES
from tools.art import bake
from tools.art.drawings import rope

_COUNTER = re.compile(r'<use href="#counter"[^>]*/>|<path [^>]*clip-path="url\(#window\)"/>')


def drawings() -> dict[str, str]:
    by_rule = rope.drawings()
    found = {}
    for tile in TILES:
        svg = by_rule.get(f"tiles/{tile}") or (bake.SOURCES / "tiles" / f"{tile}.svg").read_text(
            encoding="utf-8"
        )
        found[f"found/{tile}"] = _COUNTER.sub("", svg).replace('data-zoom="3"', 'data-zoom="4"')
    return found
