"""Choices, as big pictured buttons."""

from dataclasses import dataclass, replace

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, shifted
from game.rules.lost_city.odds import Hint
from game.scenes.lost_city.options import Option
from game.scenes.lost_city.rebus import draw_rebus
from game.ui import theme
from game.ui.targets import Look

HINT_HEIGHT = 136


@dataclass(frozen=True)
class OptionButton:
    option: Option
    box: Box
    look: Look = "wood"
    default: bool = False
    priced: bool = False  # it wears a coin
    hints: tuple[Hint, ...] = ()

    def moved(self, dy: float) -> "OptionButton":
        return replace(self, box=self.box.moved(0, dy))


def draw_option(canvas: Canvas, tile: OptionButton, scale: float) -> None:
    box, option = tile.box, tile.option
    colour = theme.INK if tile.look in ("paper", "gold") else theme.WHITE
    if tile.default:
        canvas.frame("ui/glow", box.inset(-14), scale=scale)
    canvas.frame(f"ui/button-{tile.look}", box, corner=min(40, box.h * 0.3), scale=scale)
    rim = 20 if min(box.w, box.h) > 200 else 11
    face = Box(box.x + rim, box.y + rim, box.w - 2 * rim, box.h - rim - 16 - HINT_HEIGHT * len(tile.hints))
    height = 74 if face.h > 170 else 40 if face.h > 90 else 30
    words, room = (
        face._replace(y=face.bottom - height, h=height),
        face._replace(h=face.h - height).inset(6, 1),
    )
    # A narrow tile stands its pictures one above the other.
    rows = [(part,) for part in option.rebus] if room.w < room.h else [option.rebus]
    for index, rebus in enumerate(rows):
        step = room.h / len(rows)
        draw_rebus(canvas, rebus, room._replace(y=room.y + index * step, h=step), colour, scale)
    style = theme.NAME._replace(size=34, colour=colour)
    canvas.text(option.label, words, style, scale=scale)
    if tile.priced:
        canvas.sprite("items/coin", (box.right - box.w / 9, box.y + box.w / 9), box.w / 4, scale=scale)
    for index, hint in enumerate(tile.hints):
        _draw_hint(
            canvas, hint, Box(face.x + 8, face.bottom + index * HINT_HEIGHT, face.w - 16, HINT_HEIGHT - 8)
        )


def _draw_hint(canvas: Canvas, hint: Hint, box: Box) -> None:
    """Behind this door, the weapon beats this trial."""
    canvas.frame("ui/tray", box, corner=24)
    picture = around((box.x + 112, box.centre[1]), 156, 104)
    canvas.sprite(f"scenes/{hint.trial.picture}", picture.centre, picture.w)
    canvas.sprite(f"oracle/eye-{hint.door}", (picture.x + 4, box.centre[1]), 72)
    canvas.sprite("icons/tick", shifted(picture.centre, 62, 34), 48)
    words = Box(picture.right + 12, box.y + 12, box.right - picture.right - 26, box.h - 24)
    canvas.text(hint.trial.title, words, theme.LIGHT_BODY._replace(size=28))
