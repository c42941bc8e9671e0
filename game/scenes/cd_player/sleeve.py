"""A track's picture and number, and the other things that the CD's screens draw alike."""

from game.content.speech import MUSIC_TRACK
from game.content.stories import Stories
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box
from game.puppets.show import poster
from game.scenes.cd_player.stills import card_picture
from game.ui import theme
from game.ui.layout import anchored

SHAPE = 16 / 9
BORDER, LIP = 12, 8
NUMBER_SIDE, FIGURE_WIDTH = 76, 30


def sleeve_in(box: Box) -> Box:
    """Across the top of the box."""
    room = box.inset(BORDER)
    return anchored(room, "top", room.w, room.w / SHAPE)


def sleeve_picture(stories: Stories, track: int, box: Box) -> Picture:
    if track in stories.own:
        return card_picture(stories.rigs, stories.own[track], box)
    return Sprite(poster(stories, track), box.w)


def draw_sleeve(canvas: Canvas, stories: Stories, track: int, box: Box, scale: float = 1.0) -> None:
    draw_border(canvas, box, scale)
    if track not in stories.own:
        with canvas.clipped(box):
            canvas.sprite(poster(stories, track), box.centre, box.w, scale=max(1, scale))
    elif canvas.has([picture := card_picture(stories.rigs, stories.own[track], box)]):
        canvas.panel(picture, box)
    if track == MUSIC_TRACK:  # it has no play, and borrows the legend's picture
        canvas.fill(box, theme.NIGHT, 0.6)
        canvas.sprite("icons/music", box.centre, 0.7 * box.h, scale=scale)
    draw_number(canvas, track, box)


def draw_border(canvas: Canvas, box: Box, scale: float = 1.0) -> None:
    outer = box.inset(-BORDER)
    canvas.frame("ui/keycap", Box(outer.x, outer.y, outer.w, outer.h + LIP), corner=26, scale=scale)


def draw_number(canvas: Canvas, track: int, picture: Box) -> None:
    width = max(NUMBER_SIDE, FIGURE_WIDTH * len(str(track)))
    badge = anchored(picture, "top-left", width, NUMBER_SIDE, margin=-BORDER)
    canvas.frame("ui/button-gold", badge, corner=NUMBER_SIDE * 0.45)
    canvas.text(str(track), badge.inset(7, 6).moved(0, -3), theme.SUBHEADING)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
