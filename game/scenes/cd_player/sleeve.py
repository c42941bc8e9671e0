"""A track's picture, and the other things that the CD's screens draw alike."""

from game.content.speech import MUSIC_TRACK, TrackKind
from game.content.stories import Stories
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, clamp
from game.ui import theme

KINDS: dict[TrackKind, str] = {
    "intro": "The legend",
    "music": "Music",
    "peril": "A peril",
    "adventure": "An adventure",
    "finale": "In the Temple",
}
CAPTION = Box(130, 972, 1660, 96)


def picture_of(stories: Stories, track: int) -> str:
    if track in stories.tracks:
        return stories.tracks[track].picture
    return "fireflies" if track == MUSIC_TRACK else "legend"


def sleeve_at(x: float, y: float, width: float) -> Box:
    return Box(x, y, width, (width - 2 * _border(width)) / 1.5 + 2 * _border(width))


def draw_sleeve(canvas: Canvas, stories: Stories, track: int, box: Box, scale: float = 1.0) -> None:
    border = _border(box.w)
    canvas.frame("ui/keycap", box.inset(-4)._replace(h=box.h + 14), corner=26, scale=scale)
    canvas.sprite(f"scenes/{picture_of(stories, track)}", box.centre, box.w - 2 * border, scale=scale)
    side = clamp(box.w * 0.2, 62, 104)
    badge = around((box.x + side * 0.42, box.y + side * 0.42), side)
    canvas.frame("ui/button-gold", badge, corner=side * 0.45)
    canvas.text(str(track), badge.inset(7, 6).moved(0, -3), theme.HEADING._replace(size=side * 0.54))


def draw_gauge(canvas: Canvas, box: Box, share: float, colour: str = theme.GOLD) -> None:
    canvas.frame("ui/tray", box, corner=box.h / 2)
    if share > 0:
        groove = box.inset(10, 9)
        canvas.fill(groove._replace(w=groove.w * min(1, share)), colour)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _border(width: float) -> float:
    return 4 + width / 60
