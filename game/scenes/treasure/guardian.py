"""The jungle guardian, who hides the hourglass in both hands."""

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.rules.players import Character
from game.scenes.problems.hourglass import draw_hourglass, hourglass_pictures

CORNER, CORNER_WIDTH = (1738, 832), 250
PAW = 0.31  # of the guardian's width
TALLER = 1.24  # the hourglass's wooden ends show above and below the paws


def guardian_pictures(character: Character, width: float) -> list[Sprite]:
    return [
        *(Sprite(f"cast/{character}-guard{mood}", width) for mood in ("", "-idle", "-cheer", "-groan")),
        Sprite(f"cast/{character}-cover", PAW * width),
        *hourglass_pictures(PAW * width * TALLER),
    ]


def draw_guardian(
    canvas: Canvas,
    character: Character,
    at: Point,
    width: float,
    opened: float = 0.0,
    sand: float = 1.0,
    scale: float = 1.0,
    mood: str = "",
) -> None:
    """Until the hands start to open, the picture does not depend on the sand at all."""
    canvas.sprite(
        f"cast/{character}-guard-{mood}" if mood else f"cast/{character}-guard", at, width, scale=scale
    )
    glass, size = shifted(at, 0, 0.41 * width * scale), PAW * width
    if opened:
        draw_hourglass(canvas, glass, size * TALLER, sand)
    else:
        canvas.sprite("table/hourglass-front", glass, size * TALLER, scale=scale)
    for side in (-1, 1):
        paw = shifted(glass, side * (0.32 + 0.8 * opened) * size * scale, (0.03 + 0.14 * opened) * size)
        angle = side * 24 * opened
        canvas.sprite(f"cast/{character}-cover", paw, size, scale=scale, angle=angle, mirror=side > 0)
