"""A board as the lobby shows it: its picture, its name and its playing time."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.content.boards import load_shipped, shipped_boards
from game.content.stories import Stories
from game.engine.canvas import Canvas, Painting
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.rules.lost_city.board import Board
from game.scenes.entry import AnyEntry
from game.scenes.lost_city.painter import paint
from game.ui import theme
from game.ui.layout import FILL, columns, left_of, rows

MAP_SHAPE = 1.6
NEW_FAMILY = 1.6  # times as long as a simulated game, by tools.pace: they hear every story whole


def time_range(game: AnyEntry, board: Board, players: int) -> str:
    minutes = game.playing_minutes(board, players)
    return f"{minutes}-{5 * round(minutes * NEW_FAMILY / 5)} min"


def card_parts(card: Box) -> tuple[Box, Box]:
    """Where a large card has its picture and its words."""
    inner = card.inset(24)
    picture, words = rows(inner, inner.w / MAP_SHAPE, FILL, gap=16)
    return picture, words.inset(16, 3)


def draw_words(
    canvas: Canvas,
    box: Box,
    title: str,
    note: str,
    icon: str = "icons/clock",
    styles: tuple[Style, Style] = (theme.LARGE_BODY, theme.QUIET_LABEL),
) -> None:
    upper, lower = rows(box, 0.62 * box.h, FILL)
    canvas.text(title, upper, styles[0])
    written = canvas.text(note, lower.inset(24, 0).moved(22, 0), styles[1])
    canvas.sprite(icon, left_of(written, lower.h, gap=2).centre, 0.9 * lower.h)


@dataclass(frozen=True)
class Offer:
    file: Path
    board: Board

    def painting(self, canvas: Canvas, width: float) -> Painting:
        pixels_per_unit = width * canvas.scale / self.board.size[0]
        return Painting((self.board, width), partial(paint, self.board, pixels_per_unit))

    def draw_small(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box, corner=34)
        picture, words = columns(box.inset(18, 14), 166, FILL, gap=10)
        canvas.painting(*self.painting(canvas, picture.w), picture.inset(0, 4))
        time = time_range(game, self.board, players)
        draw_words(canvas, words, self.board.title, time, styles=(theme.BODY, theme.NOTE))

    def draw_large(self, canvas: Canvas, box: Box, game: AnyEntry, players: int) -> None:
        canvas.frame("ui/panel", box)
        picture, words = card_parts(box)
        canvas.painting(*self.painting(canvas, picture.w), picture)
        draw_words(canvas, words, self.board.title, time_range(game, self.board, players))


def shipped_offers(stories: Stories) -> list[Offer]:
    return [Offer(file, load_shipped(file, stories.perils)) for file in shipped_boards()]
