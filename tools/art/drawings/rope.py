"""The rope tile: slanted strands laid one by one along a loose coil."""

import cmath
import math
from collections.abc import Callable

PITCH = 5.6
STEPS = 600

Curve = Callable[[float], complex]


def _loop(centre: complex, tilt: float) -> Curve:
    def at(t: float) -> complex:
        angle = math.tau * t
        return centre + complex(27 * math.sin(angle), -39 * math.cos(angle)) * cmath.rect(1, tilt)

    return at


def _tail(t: float) -> complex:
    return complex(80 + 46 * t, 36 - 22 * math.sin(math.pi * t) * (1 - t) + 62 * t**2.4 + 8 * t)


def _length(curve: Curve) -> str:
    strands = []
    last = curve(0)
    for step in range(1, STEPS + 1):
        here = curve(step / STEPS)
        if abs(here - last) >= PITCH:
            slant = math.degrees(cmath.phase(here - last)) + 48
            place = f"translate({here.real:.1f} {here.imag:.1f}) rotate({slant:.0f})"
            strands.append(f'<use href="#strand" transform="{place}"/>')
            last = here
    return f'<g filter="url(#cut)">{"".join(strands)}</g>'


def drawings() -> dict[str, str]:
    curves = (_tail, _loop(61 + 77j, 0.36), _loop(86 + 80j, -0.22), _loop(73 + 86j, 0.08))
    return {
        "tiles/rope": f"""<svg xmlns="http://www.w3.org/2000/svg" width="160" height="160"
          viewBox="0 0 160 160" data-parts="ui/_props tiles/_tile" data-zoom="3">
          <defs><g id="strand">
            <ellipse rx="7" ry="3.3" fill="#e8bc6c" stroke="#8a5426" stroke-width="1.1"/>
            <path class="line" d="M-3-.6H2" stroke="#fff0c0" stroke-width="1.4"/>
          </g></defs>
          <use href="#counter" fill="#8fd0c0"/>
          <path class="line" d="M126 103 121 116M126 103 127 118M126 103 132 114"
            stroke="#c8964a" stroke-width="3.5"/>
          {"".join(map(_length, curves))}
          <g fill="#d5453a" filter="url(#bevel)">
            <rect x="69" y="28" width="8" height="28" rx="4"/>
            <rect x="77.5" y="28" width="8" height="28" rx="4"/>
          </g>
        </svg>"""
    }
