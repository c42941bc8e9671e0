"""One picture inside another. As an image, its ids cannot clash with the other's."""

from base64 import b64encode

from tools.art.bake import SOURCES, with_parts


def fitted(svg: str, x: float, y: float, size: float) -> str:
    """Centred, and fitted to a square."""
    data = b64encode(with_parts(svg).encode()).decode()
    return (
        f'<image x="{x - size / 2}" y="{y - size / 2}" width="{size}" height="{size}" '
        f'href="data:image/svg+xml;base64,{data}"/>'
    )


def prop(name: str, x: float, y: float, size: float) -> str:
    return fitted((SOURCES / f"{name}.svg").read_text(encoding="utf-8"), x, y, size)
