"""Takes a puppet's SVG apart, into its parts and the runs of shapes that each one moves."""

import math
import re
from copy import deepcopy
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring, tostring

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.staging.rigs import WHOLE, Part

Needs = tuple[tuple[str, tuple[str, ...]], ...]
Matrix = NDArray[np.float64]

UNSEEN = ("defs", "clipPath", "mask", "filter", "pattern", "linearGradient", "radialGradient", "style")
ROOMY = {"filterUnits": "userSpaceOnUse", "x": "-600", "y": "-600", "width": "1800", "height": "1400"}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")


@dataclass
class Run:
    """Shapes that lie next to each other in the pile, and move and show together."""

    part: str
    needs: Needs
    shapes: list[str] = field(default_factory=list)


@dataclass
class Drawing:
    root: Element
    parts: dict[str, Part] = field(default_factory=dict)
    unpinned: set[str] = field(default_factory=set)  # these turn about their middles
    runs: list[Run] = field(default_factory=list)
    acts: dict[str, str] = field(default_factory=dict)

    def svg(self, run: Run, box: tuple[float, float, float, float]) -> str:
        """The whole drawing goes into the definitions, as the run may use any of it."""
        x, y, w, h = box
        everything = "".join(tostring(child, "unicode") for child in self.root if child.tag != "act")
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="{x} {y} {w} {h}" '
            f'stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{everything}</defs>{''.join(run.shapes)}</svg>"
        )


def take_apart(svg: str) -> Drawing:
    root = fromstring(re.sub(r'\sxmlns="[^"]*"', "", svg))
    _make_room_for_strokes(root)
    drawing = Drawing(root)
    drawing.parts[WHOLE] = Part(pivot=_pivot(root, np.identity(3)))
    _gather(drawing, root, [], WHOLE, (), np.identity(3))
    return drawing


def _make_room_for_strokes(root: Element) -> None:
    """A filter covers a shape's box and a share more, which would clip a line that is nearly straight."""
    filters = {f"url(#{each.get('id')})": each for each in root.iter("filter")}
    roomy: dict[str, Element] = {}
    for element in (each for child in root if child.tag != "defs" for each in child.iter()):
        used = filters.get(element.get("filter", ""))
        if used is not None and "stroke-width" in element.attrib:
            name = f"{used.get('id')}-roomy"
            roomy[name] = deepcopy(used)
            roomy[name].attrib |= {"id": name, **ROOMY}
            element.set("filter", f"url(#{name})")
    root.extend(roomy.values())


def _gather(
    drawing: Drawing, group: Element, wrappers: list[Element], part: str, needs: Needs, matrix: Matrix
) -> None:
    for child in group:
        if child.tag == "act":
            drawing.acts[child.get("name", "")] = re.sub(r"\s*\n\s*", "\n", (child.text or "").strip())
        elif child.tag in UNSEEN:
            continue
        elif any("data-part" in each.attrib or "data-look" in each.attrib for each in child.iter()):
            _enter(drawing, child, wrappers, part, needs, matrix @ _matrix(child.get("transform", "")))
        else:
            _add_shape(drawing, child, wrappers, part, needs)


def _enter(
    drawing: Drawing, element: Element, wrappers: list[Element], part: str, needs: Needs, matrix: Matrix
) -> None:
    if name := element.get("data-part"):
        if name in drawing.parts:
            raise ValueError(f"there are two parts called {name}")
        drawing.parts[name] = _part(element, part, matrix)
        if "data-pivot" not in element.attrib:
            drawing.unpinned.add(name)
        part = name
    if looks := tuple(element.get("data-look", "").split()):
        known = drawing.parts[part].looks
        drawing.parts[part] = replace(drawing.parts[part], looks=tuple(dict.fromkeys(known + looks)))
        needs = (*needs, (part, looks))
    if element.tag == "g":
        _gather(drawing, element, [*wrappers, element], part, needs, matrix)
    else:
        _add_shape(drawing, element, wrappers, part, needs)


def _part(element: Element, parent: str, matrix: Matrix) -> Part:
    layer = element.get("data-layer")
    return Part(
        parent,
        _pivot(element, matrix),
        hidden="data-hidden" in element.attrib,
        upright="data-upright" in element.attrib,
        layer=float(layer) if layer else None,
        walk=float(element.get("data-walk", 0)),
        talk=float(element.get("data-talk", 0)),
        gaze=round(float(element.get("data-gaze", 0)) * math.hypot(*matrix[:2, 0]), 1),
    )


def _add_shape(drawing: Drawing, shape: Element, wrappers: list[Element], part: str, needs: Needs) -> None:
    wrapped = deepcopy(shape)
    for wrapper in reversed(wrappers):
        inner, wrapped = wrapped, Element("g", wrapper.attrib)
        wrapped.append(inner)
    for element in wrapped.iter():
        if element.tag not in UNSEEN:
            element.attrib.pop("id", None)
    if not drawing.runs or (drawing.runs[-1].part, drawing.runs[-1].needs) != (part, needs):
        drawing.runs.append(Run(part, needs))
    drawing.runs[-1].shapes.append(tostring(wrapped, "unicode"))


def _pivot(element: Element, matrix: Matrix) -> tuple[float, float]:
    x, y = map(float, _NUMBER.findall(element.get("data-pivot", "0 0")))
    moved = matrix @ (x, y, 1)
    return round(float(moved[0]), 1), round(float(moved[1]), 1)


def _matrix(transform: str) -> Matrix:
    matrix = np.identity(3)
    for name, text in re.findall(r"(\w+)\s*\(([^)]*)\)", transform):
        first, *rest = map(float, _NUMBER.findall(text))
        if name == "translate":
            step = _shift(first, rest[0] if rest else 0)
        elif name == "scale":
            step = np.diag([first, rest[0] if rest else first, 1])
        elif name == "rotate":
            (x, y), sin, cos = rest or (0, 0), math.sin(math.radians(first)), math.cos(math.radians(first))
            step = _shift(x, y) @ np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]) @ _shift(-x, -y)
        else:
            raise ValueError(f"a group that holds parts can be moved, turned and scaled, but not by {name}")
        matrix = matrix @ step
    return matrix


def _shift(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)
