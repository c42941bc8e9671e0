"""The Temple's six doors, which stand in an arch round the Oracle."""

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, around, shifted, towards
from game.rules.lost_city.tracks import COLOURS, Colour
from game.scenes.lost_city.places import MAP

ARCH, ARCH_RADIUS = shifted(MAP.centre, 0, 40), 500
BEARINGS = dict(zip(COLOURS, (-112, -82, -52, 52, 82, 112), strict=True))
DOOR_WIDTH, FRAME = 258, (286, 198)


def door_place(colour: Colour) -> Point:
    return towards(ARCH, BEARINGS[colour], ARCH_RADIUS)


def door_pictures() -> list[Picture]:
    return [Sprite(f"scenes/door-{colour}", DOOR_WIDTH) for colour in COLOURS]


def draw_doors(canvas: Canvas, chosen: Colour | None, alpha: float) -> None:
    for colour in COLOURS:
        box = around(door_place(colour), *FRAME)
        if colour == chosen:
            canvas.frame("ui/glow", box.inset(-17))
        canvas.frame("ui/button-gold" if colour == chosen else "ui/tray", box, corner=22)
        dimmed = chosen not in (None, colour)
        canvas.sprite(f"scenes/door-{colour}", box.centre, DOOR_WIDTH, alpha=alpha * 0.4 if dimmed else alpha)
