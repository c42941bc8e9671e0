"""The Rescue's cover: the team rafts towards Professor Puddle, and the parrot brings his letter."""

import re
from base64 import b64encode
from random import Random

from tools.art.bake import SOURCES, with_parts
from tools.art.drawings.backdrops.plants import BRIGHT, MIDDLE, canopy, hedge, spaced
from tools.art.drawings.cast import figures
from tools.art.drawings.cast.markup import at, filtered, line, oval, shape, use
from tools.art.drawings.covers import CAST, CENTRE, PARTS, WHOLE, cover

CREW = (("elephant", 10, 104), ("gorilla", 168, 104), ("tiger", 90, 110))


def drawings() -> dict[str, str]:
    rng = Random(4)
    rays = "".join(at(350, 90, shape("M0 0-36-400H36Z", "#fff3b0", 0.16), turn=n * 24) for n in range(15))
    logs = "".join(
        line(f"M{28 - 4 * n} {246 + 13 * n}H{268 + 4 * n}", colour, 16)
        for n, colour in enumerate(("#a86c38", "#c08448", "#96602f"))
    )
    body = (
        shape(WHOLE, "url(#noon)") + rays + oval(350, 90, 130, 130, "url(#glow)"),
        canopy(rng, [(0, 170), (440, 160)], 0.26, ("#3f9868", "#52a668"), 4),
        shape("M0 182H440V300H0Z", "#2fa6d0"),
        line("M290 262q9 6 18 0t18 0M60 292q9 6 18 0t18 0M200 292q9 6 18 0t18 0", "#d8f8f8", 3),
        filtered("lift", shape("M296 226Q304 190 356 186Q400 166 440 172V250Q340 256 296 226Z", "#58ac60")),
        at(364, 218, _professor(), 0.66),
        filtered("lift", logs) + line("M52 240 46 279M244 240 250 279", "#f4e0b0", 5),
        "".join(at(x, y, figures.whole(CAST[name], "cheer"), 0.42) for name, x, y in CREW),
        hedge(rng, spaced([(350, 320), (456, 316), (462, 260)], 18), 70, MIDDLE + BRIGHT, CENTRE),
        hedge(rng, spaced([(-14, 50), (-10, -10), (70, -16)], 16), 76, MIDDLE + BRIGHT, CENTRE),
        at(176, 64, _image((SOURCES / "rescue" / "envelope.svg").read_text("utf-8"), 720, 480), 0.15, -12),
        at(246, 84, _wing() + use("parrot"), 0.42, -8),
    )
    parts = " ".join((PARTS, "title/_parrot", *(f"cast/_{name}" for name in CAST)))
    return {"title/rescue": cover("".join(body), parts)}


def _wing() -> str:
    feathers = "M0 0Q30-90 130-110Q126-84 108-76Q126-66 100-46Q110-32 76-20Q76 0 30 14Z"
    bands = (("#2478d0", 1), ("#ffc533", 0.76), ("#e8382c", 0.54))
    return filtered("cut", "".join(at(14, -80, shape(feathers, colour), size) for colour, size in bands))


def _professor() -> str:
    """His puppet, waving and beaming, with its feet at 0,0."""
    eyes = oval(-17, -185, 16, 16, "#fff", 0.5) + oval(20, -185, 16, 16, "#fff", 0.5)
    eyes += line("M-26-182q9-13 18 0M11-182q9-13 18 0", "#2b1d14", 4.5)
    mouth = shape("M-16-150H20Q18-126 2-126T-16-150Z", "#6a1c24") + oval(2, -131, 8, 5, "#f07880")
    svg = (SOURCES / "puppets" / "professor-puddle.svg").read_text("utf-8")
    svg = re.sub("<eyes [^>]*>", eyes, re.sub("<mouth [^>]*>", mouth, svg))
    svg = re.sub('data-part="arm" data-pivot="([^"]*)"', r'transform="rotate(-110 \1)"', svg)
    svg = svg.replace("<svg ", '<svg viewBox="-120 -300 240 320" stroke-linecap="round" ', 1)
    return at(0, -140, _image(svg, 240, 320))


def _image(svg: str, width: int, height: int) -> str:
    """Centred. As an image, its ids cannot clash with ours."""
    data = b64encode(with_parts(svg).encode()).decode()
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}"'
    return filtered("lift", f'<image {box} href="data:image/svg+xml;base64,{data}"/>')
