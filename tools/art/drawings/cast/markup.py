"""The few pieces of SVG that the cast and its scenery are put together with."""


def picture(width: int, height: int, body: str, parts: str, root: str = "") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" data-parts="{parts}" {root}>{body}</svg>'
    )


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale:.3f})">{body}</g>'


def use(part: str, colour: str = "") -> str:
    paint = f' fill="{colour}" color="{colour}"' if colour else ""
    return f'<use href="#{part}"{paint}/>'


def mirrored(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def filtered(name: str, body: str) -> str:
    return f'<g filter="url(#{name})">{body}</g>'


def line(path: str, colour: str, width: float, dashes: str = "none", cap: str = "round") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
        f'stroke-dasharray="{dashes}" stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def shape(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def oval(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" fill="{colour}" '
        f'opacity="{opacity:.2f}"/>'
    )
