"""Ready-made `<eyes/>` and `<mouth/>`, with a look for every mood."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, fromstring

from tools.art.drawings.cast.markup import at, line, mirrored, oval, shape

INK, WHITE, THROAT, TONGUE = "#1c1220", "#fffaf0", "#6a1c24", "#f0707a"
SPIRAL = "M0 0c4-3 7 4 1 6c-9 2-12-10-3-13c12-4 19 10 10 18c-8 7-22 2-22-10"
# Of the right eye: the edge of its lid, and its brow.
LIDS = {"cross": "M-21-2L19-13", "sad": "M-19-13L21-2", "sly": "M-21-1L21-1"}
BROWS = {
    "plain shut": "M-14-28Q0-36 15-28",
    "happy dizzy": "M-14-26Q0-36 15-26",
    "scared surprised": "M-14-39Q2-43 16-32",
    "cross": "M-19-17L16-31",
    "sad": "M-15-33Q2-30 18-21",
    "sly": "M-15-25Q0-28 16-27",
}


def with_faces(svg: str) -> str:
    makers = {"eyes": _eyes, "mouth": _mouth}
    return re.sub(r"<(eyes|mouth)\s[^>]*/>", lambda found: makers[found[1]](fromstring(found[0])), svg)


def look(names: str, body: str) -> str:
    return f'<g data-look="{names}">{body}</g>'


def part(name: str, x: float, y: float, body: str = "", more: str = "") -> str:
    return f'<g data-part="{name}" data-pivot="{x:.1f} {y:.1f}" {more}>{body}</g>'


def _eyes(tag: Element) -> str:
    spots = [(float(x), float(y)) for x, y in (spot.split(",") for spot in tag.get("at", "0,0").split())]
    sizes = [float(size) for size in tag.get("size", "1").split()]
    sizes += sizes[-1:] * (len(spots) - len(sizes))
    name, iris, lid = tag.get("name", "eyes"), tag.get("iris", "#5a3418"), tag.get("lid", "#8a7a70")
    x, y = (sum(each) / len(spots) for each in zip(*spots, strict=True))

    def each(body: str, left: Callable[[str], str] = str) -> str:
        return "".join(
            at(*spot, left(body) if spot[0] < x else body, size)
            for spot, size in zip(spots, sizes, strict=True)
        )

    white = oval(0, -0.8, 21.2, 22.6, INK, 0.55) + oval(0, 0, 20, 21.5, WHITE)
    pupil = oval(0, 0, 13, 13, iris) + oval(0, 0, 9.2, 9.2, INK) + oval(-4, -5, 4.2, 4.2, "#fff")
    pupil += oval(4.5, 4.5, 1.8, 1.8, "#fff")
    pupils = part(name.replace("eye", "pupil"), x, y, each(pupil), f'data-gaze="{6 * min(sizes):.1f}"')
    closed = oval(0, 0, 20, 21.5, lid)
    looks = look("plain cross sad sly", each(white) + pupils)
    for mood, edge in LIDS.items():
        looks += look(
            mood,
            each(shape(f"{edge}C22-29-22-29 {edge[1:].split('L')[0]}Z", lid) + line(edge, INK, 3), mirrored),
        )
    looks += look("scared surprised", each(at(0, -2, white, 1.2) + at(0, -2, pupil, 0.6)))
    looks += look("shut", each(closed + line("M-17 3Q0 16 17 3", INK, 4)))
    looks += look("happy", each(closed + line("M-16 7Q0-17 16 7", INK, 6)))
    looks += look("dizzy", each(white + line(SPIRAL, INK, 3.2), mirrored))
    if brow := tag.get("brow"):
        looks += "".join(look(moods, each(line(path, brow, 5.5), mirrored)) for moods, path in BROWS.items())
    return part(name, x, y, looks)


def _mouth(tag: Element) -> str:
    x, y = map(float, tag.get("at", "0,0").split(","))
    lip = tag.get("line", THROAT)
    laugh = shape("M-30-6Q0 2 30-6C28 34-28 34-30-6Z", THROAT) + oval(0, 18, 13, 6, TONGUE)
    laugh += shape("M-26-5Q0 2 26-5L24 3Q0 9-24 3Z", WHITE)
    looks = {
        "plain": line("M-24-2Q0 16 24-2", lip, 4.5),
        "talk": shape("M-20-3Q0 1 20-3C17 19-17 19-20-3Z", THROAT) + oval(0, 10, 9, 3.6, TONGUE),
        "wide happy": laugh,
        "sad": line("M-20 12Q0-6 20 12", lip, 4.5),
        "cross": shape("M-24 14Q-24-6 0-6T24 14Q0 9-24 14Z", THROAT)
        + shape("M-19 9Q-18-2 0-2T19 9Q0 5-19 9Z", WHITE),
        "scared": shape("M-22 20C-26-16 26-16 22 20Q0 14-22 20Z", THROAT) + oval(0, 13, 10, 4, TONGUE),
        "surprised": oval(0, 7, 11, 14, THROAT) + oval(0, 15, 6, 4, TONGUE),
        "sly": line("M-20 5Q8 12 26-6", lip, 4.5),
        "dizzy": line("M-24 6q6-9 12 0t12 0t12 0t12 0", lip, 4.5),
    }
    body = "".join(look(names, drawn) for names, drawn in looks.items())
    return at(x, y, part(tag.get("name", "mouth"), 0, 0, body), float(tag.get("size", "1")))
