"""The pieces that follow a grid: the temple's blocks, and the faces of the die."""

from typing import NamedTuple

CELL = 80


class Block(NamedTuple):
    rows: tuple[str, ...]
    outline: str
    colours: tuple[str, str, str, str]  # light, face, shade, edge
    carving: str  # one cell's, about its centre
    turns: tuple[int, ...] = (0,)  # after which it must look the same


BLOCKS = {
    "pillar": Block(
        ("#", "#", "#"),
        "M4 0H76L80 4V236L76 240H4L0 236V4Z",
        ("#ffe596", "#ecb64c", "#cf8a1c", "#80500e"),
        "M0-22 22 0 0 22-22 0ZM0-7 7 0 0 7-7 0ZM-20-20h.1M20-20h.1M20 20h.1M-20 20h.1",
        (0, 180),
    ),
    "beam": Block(
        ("#####",),
        "M4 0H396L400 4V76L396 80H4L0 76V4Z",
        ("#a5e0f2", "#4ca6c8", "#2479aa", "#144868"),
        "M-22 0Q0-28 22 0Q0 28-22 0ZM-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0M-16-17-19-21M16-17 19-21"
        "M-16 17-19 21M16 17 19 21",
        (0, 180),
    ),
    "cube": Block(
        ("#",),
        "M4 0H76L80 4V76L76 80H4L0 76V4Z",
        ("#d2b4f4", "#9670cc", "#643ca4", "#3a2068"),
        "M-8-8C-16-26 16-26 8-8C26-16 26 16 8 8C16 26-16 26-8 8C-26 16-26-16-8-8ZM0 0h.1",
        (0, 90, 180, 270),
    ),
    "arch": Block(
        ("###", "#.#"),
        "M4 0H236L240 4V156L236 160H164L160 156V80H80V156L76 160H4L0 156V4Z",
        ("#cdeea0", "#7cbc4c", "#529234", "#2c5a1e"),
        "M-19 19V-19H19V19H-7V-7H7V7",
    ),
    "steps": Block(
        (".#.", "###"),
        "M84 0H156L160 4V80H236L240 84V156L236 160H4L0 156V84L4 80H80V4Z",
        ("#ffb49a", "#dc6448", "#ac342a", "#681a16"),
        "M-19-18H-6V-6H-19ZM19-18H6V-6H19ZM0 1v2M-17 10H17L10 20H-10Z",
    ),
}

# Each face of the die, read as a square of three by three.
FACES = ("....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o")


def _svg(width: int, height: int, body: str) -> str:
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
      viewBox="0 0 {width} {height}" data-parts="ui/_props">{body}</svg>"""


def _block(block: Block) -> str:
    """The game turns blocks, so they are lit evenly from the front."""
    light, face, shade, edge = block.colours
    cells = "".join(
        f'<use href="#cell" x="{(column + 0.5) * CELL}" y="{(row + 0.5) * CELL}"/>'
        for row, marks in enumerate(block.rows)
        for column, mark in enumerate(marks)
        if mark == "#"
    )
    width, height = CELL * len(block.rows[0]), CELL * len(block.rows)
    wear = "".join(
        f'<use href="#wear" transform="rotate({turn} {width / 2} {height / 2})"/>' for turn in block.turns
    )
    return _svg(
        width,
        height,
        f"""<clipPath id="inside"><path id="outline" d="{block.outline}"/></clipPath>
        <filter id="pitted" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
          <feTurbulence type="fractalNoise" baseFrequency=".07" numOctaves="4"/>
          <feComponentTransfer result="pits">
            <feFuncA type="discrete" tableValues="0 0 0 0 0 .2 .5 1 1"/>
          </feComponentTransfer>
          <feComposite in="SourceGraphic" in2="pits" operator="in"/>
        </filter>
        <defs>
          <rect id="wear" width="{width}" height="{height}" fill="{edge}" filter="url(#pitted)"
            opacity="{0.4 / len(block.turns) ** 0.7:.2f}"/>
          <g id="cell">
            <rect x="-40" y="-40" width="80" height="80" fill="none" stroke="{shade}" stroke-width="2"/>
            <rect x="-29" y="-29" width="58" height="58" rx="8" fill="{shade}"
              stroke="{edge}" stroke-width="3" stroke-opacity=".55"/>
            <path class="line" d="{block.carving}" stroke="{edge}" stroke-width="10" opacity=".55"/>
            <path class="line" d="{block.carving}" stroke="{face}" stroke-width="6.5"/>
            <path class="line" d="{block.carving}" stroke="{light}" stroke-width="3"/>
          </g>
        </defs>
        <g clip-path="url(#inside)">
          <use href="#outline" fill="{face}"/>{cells}
          <use href="#outline" fill="none" stroke="{light}" stroke-width="11" opacity=".7"/>{wear}
          <use href="#outline" fill="none" stroke="{edge}" stroke-width="4.5"/>
        </g>""",
    )


def _die(face: str) -> str:
    pips = "".join(
        f'<circle cx="{46 + place % 3 * 34}" cy="{41 + place // 3 * 34}" r="13"/>'
        for place, mark in enumerate(face)
        if mark == "o"
    )
    return _svg(
        160,
        160,
        f"""<radialGradient id="bone" cx=".35" cy=".3" r=".9">
          <stop stop-color="#fffffa"/><stop offset="1" stop-color="#f3e4be"/>
        </radialGradient>
        <rect x="10" y="8" width="140" height="144" rx="32" fill="#c4a56c" stroke="#74562e"
          stroke-width="2.5" filter="url(#seat)"/>
        <rect x="12.5" y="10.5" width="135" height="129" rx="30" fill="url(#bone)"
          stroke="#fffdf4" stroke-width="2.5"/>
        <g fill="#3a2618" filter="url(#sunk)">{pips}</g>""",
    )


def drawings() -> dict[str, str]:
    blocks = {f"blocks/{name}": _block(block) for name, block in BLOCKS.items()}
    return blocks | {f"items/die-{face.count('o')}": _die(face) for face in FACES}
