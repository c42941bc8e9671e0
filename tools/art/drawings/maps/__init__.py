"""The Rescue's twelve maps: the routes of levels/rescue/maps.toml, through the places of places.toml."""

from base64 import b64encode

from game.content.rescue import load_maps
from tools.art.bake import SOURCES, with_parts
from tools.art.drawings import board_scenery
from tools.art.drawings.backdrops.plants import ruled_leaves
from tools.art.drawings.cast.markup import at, picture
from tools.art.drawings.maps.painter import HEIGHT, WIDTH, Painter
from tools.art.drawings.maps.places import Place, load_places

PARTS = "foliage/_leaves board/_parts maps/_scenery"
STANCES = {"board/tree": (40, 1), "board/palm": (40, 1), "board/bush": (20, 0.7)}  # lift and scale


def drawings() -> dict[str, str]:
    scenery = board_scenery.drawings()
    found = {}
    for route, place in zip(load_maps().values(), load_places(), strict=True):
        points = [route.start, *route.stops, route.camp]
        body = ruled_leaves() + _borrowed(place, scenery) + Painter(place, points, route.chapter).paint()
        root = 'data-zoom="1" data-quality="80"'
        found[f"maps/chapter-{route.chapter:02}"] = picture(WIDTH, HEIGHT, body, PARTS, root)
    return found


def _borrowed(place: Place, scenery: dict[str, str]) -> str:
    """Defines each `board/NAME` that the place uses, with its foot at 0,0."""
    things = [*place.things, *place.behind, *place.above]
    names = {*place.trees, *place.accents, *place.afloat, *(thing[0] for thing in things)}
    parts = ""
    for name in sorted(name for name in names if name.startswith("board/")):
        if svg := scenery.get(name):
            lift, scale = STANCES.get(name.partition("-")[0], (0, 1))
            body = at(0, -lift, svg[svg.index(">") + 1 : svg.rindex("</svg>")], scale)
        else:
            # As an image, a landmark's ids cannot clash with ours.
            data = b64encode(with_parts((SOURCES / f"{name}.svg").read_text(encoding="utf-8")).encode())
            box = 'x="-100" y="-160" width="200" height="170"'
            body = f'<image {box} href="data:image/svg+xml;base64,{data.decode()}"/>'
        parts += f'<g id="{name}">{body}</g>'
    return f"<defs>{parts}</defs>"
