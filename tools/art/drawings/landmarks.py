"""The board's landmarks taken apart: each `data-part` alone, and all the rest."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.landmarks import SHADOW, Part, load_landmarks, part_picture
from tools.art.bake import SOURCES

SVG = "http://www.w3.org/2000/svg"
PART_ZOOM = "4"  # they swell when they are touched


def drawings() -> dict[str, str]:
    ElementTree.register_namespace("", SVG)
    found = {}
    for picture, art in load_landmarks().items():
        source = (SOURCES / "board" / f"{picture}.svg").read_text(encoding="utf-8")
        if art.parts:
            found[part_picture(picture)] = _still(source)
        found |= {part_picture(picture, name): _alone(source, name, part) for name, part in art.parts.items()}
    return found


def _still(source: str) -> str:
    drawing = ElementTree.fromstring(source)
    for parent in [*drawing.iter()]:
        parent[:] = [child for child in parent if "data-part" not in child.attrib]
    return ElementTree.tostring(drawing, "unicode")


def _alone(source: str, name: str, part: Part) -> str:
    drawing = ElementTree.fromstring(source)
    _keep_only(drawing, name)
    x, y, w, h = part.box
    w, h = w + 2 * SHADOW, h + 2 * SHADOW
    drawing.attrib |= {"viewBox": f"{x - SHADOW} {y - SHADOW} {w} {h}", "width": str(w), "height": str(h)}
    drawing.set("data-zoom", PART_ZOOM)
    return ElementTree.tostring(drawing, "unicode")


def _keep_only(parent: Element, name: str) -> None:
    for child in [*parent]:
        if child.get("data-part") == name:
            child.attrib.pop("display", None)  # a part may be hidden until its joke
        elif child.find(f".//*[@data-part='{name}']") is not None:
            _keep_only(child, name)
        elif child.tag != f"{{{SVG}}}defs":
            parent.remove(child)
