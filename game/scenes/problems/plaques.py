"""The row of plaques: who plays, how many cards each has, their keys and their vines."""

from functools import partial

from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, row
from game.rules.problems.actions import Snatch
from game.scenes.problems.context import TableContext
from game.scenes.seats import kind_picture, people, snatch_keys
from game.ui import theme
from game.ui.motion import bump, chase, progress
from game.ui.targets import Target

WIDTH, HEIGHT, GAP = 440, 128, 8
FACE = 108
MOOD_MS = 1600


class Plaques:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        seats = len(context.players)
        self.boxes = row((907, 72), seats, WIDTH, HEIGHT, GAP)
        self._moods = [("", 0.0)] * seats  # and for how much longer
        self._vines = [float(vines) for vines in context.table.vines]

    @property
    def busy(self) -> bool:
        return any(left for _, left in self._moods)

    def cards_at(self, seat: int) -> Point:
        return self.boxes[seat].x + 152, self.boxes[seat].y + 88

    def react(self, seat: int, mood: str) -> None:
        self._moods[seat] = (f"-{mood}", MOOD_MS)

    def targets(self) -> list[Target]:
        """A key cap is its key, for a touch screen."""
        if not self._context.table.card or self._context.stage.focus.by_keys:
            return []
        return [
            Target(f"key-{seat}", self._key_box(seat), partial(self._context.act, Snatch(seat)), sound=None)
            for seat in people(self._context.players)
        ]

    def update(self, ms: float) -> None:
        self._moods = [(mood, left - ms) if left > ms else ("", 0.0) for mood, left in self._moods]
        self._vines = [chase(a, b, ms) for a, b in zip(self._vines, self._context.table.vines, strict=True)]

    def draw(self, canvas: Canvas, cards: list[int] | None = None) -> None:
        context = self._context
        for seat, (player, box) in enumerate(zip(context.players, self.boxes, strict=True)):
            hunting = seat == context.table.hunter
            if hunting:
                canvas.frame("ui/glow", box.inset(-16))
            canvas.frame("ui/panel" if hunting else "ui/panel-dark", box, corner=34)
            mood, left = self._moods[seat]
            face = box.x + 68, box.centre[1] - 10 * bump(progress(MOOD_MS - left, 350))
            canvas.sprite(f"cast/{player.character}-face{mood}", face, FACE)
            colour = theme.INK if hunting else theme.PAPER
            name = Box(box.x + 128, box.y + 16, 206, 48 if cards else 96)
            canvas.text(player.title, name, theme.NAME._replace(colour=colour), "left")
            if cards:
                x, y = self.cards_at(seat)
                canvas.sprite("icons/cards", (x, y), 48)
                canvas.text(
                    str(cards[seat]), Box(x + 32, y - 24, 90, 48), theme.LABEL._replace(colour=colour), "left"
                )
            self._draw_key(canvas, seat)

    def rehearse(self, canvas: Canvas) -> None:
        for player in self._context.players:
            for mood in ("cheer", "groan"):
                canvas.sprite(f"cast/{player.character}-face-{mood}", (0, 0), FACE)

    def _key_box(self, seat: int) -> Box:
        return around((self.boxes[seat].right - 60, self.boxes[seat].centre[1]), 80)

    def _draw_key(self, canvas: Canvas, seat: int) -> None:
        context, box = self._context, self._key_box(seat)
        if bot := context.players[seat].bot:
            canvas.sprite(kind_picture(bot), box.centre, 80)
        else:
            scale = context.stage.focus.scale(f"key-{seat}")
            canvas.frame("ui/keycap", box, corner=30, scale=scale)
            label = keys.label(snatch_keys(context.players)[seat])
            canvas.text(label, box.inset(10).moved(0, -5), theme.NAME._replace(size=46), scale=scale)
        for vine in (0, 1):
            grown = min(1, self._vines[seat] - vine)
            canvas.sprite(
                "table/vine", (box.centre[0] - 62 * vine - 66, box.bottom - 4), 72, scale=max(0, grown)
            )
