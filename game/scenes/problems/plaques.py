"""The row of plaques: who plays, how many cards each has, their keys and their vines."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, around, shifted
from game.rules.players import Player
from game.scenes.keycap import draw_keycap, keycap_picture
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import PLAQUES
from game.scenes.problems.snatch_key import press_key
from game.scenes.seats import key_label, kind_picture, people
from game.ui import theme
from game.ui.layout import FILL, anchored, columns
from game.ui.motion import bump, chase, progress
from game.ui.targets import Target

WIDTH, GAP, CORNER = 440, 8, 34
FACE, KEY, VINE, BADGE = 108, 80, 72, 56
MOOD_MS = 1600


class Plaque(NamedTuple):
    box: Box
    face: Box
    words: Box
    key: Box

    @classmethod
    def within(cls, box: Box) -> "Plaque":
        face, words, key = columns(box.inset(14, 16), FACE, FILL, KEY + 12, gap=6)
        return cls(box, face, words._replace(w=words.w + 6), around(key.centre, KEY))

    @property
    def cards(self) -> list[Box]:
        """A picture and a count of cards, and the same of stars, under the name."""
        return columns(anchored(self.words, "bottom", FILL, 48), 48, FILL, 40, FILL, gap=4)


class Plaques:
    def __init__(self, context: TableContext) -> None:
        self._context = context
        seats = len(context.players)
        self.boxes = columns(PLAQUES, *[WIDTH] * seats, gap=GAP)
        self._plaques = [Plaque.within(box) for box in self.boxes]
        self._moods = [("", 0.0)] * seats  # and for how much longer
        self._vines = [float(vines) for vines in context.table.vines]

    @property
    def busy(self) -> bool:
        return any(left for _, left in self._moods)

    def cards_at(self, seat: int) -> Point:
        return self._plaques[seat].cards[0].centre

    def react(self, seat: int, mood: str) -> None:
        self._moods[seat] = (f"-{mood}", MOOD_MS)

    def targets(self) -> list[Target]:
        """A key cap is its key, for a touch screen."""
        if not self._context.table.card or self._context.stage.focus.by_keys:
            return []
        return [
            Target(
                f"key-{seat}", self._plaques[seat].key, partial(press_key, self._context, seat), sound=None
            )
            for seat in people(self._context.players)
        ]

    def update(self, ms: float) -> None:
        self._moods = [(mood, left - ms) if left > ms else ("", 0.0) for mood, left in self._moods]
        self._vines = [chase(a, b, ms) for a, b in zip(self._vines, self._context.table.vines, strict=True)]

    def pictures(self) -> Iterator[Picture]:
        box = self.boxes[0]
        yield from (Frame(panel, box, CORNER) for panel in ("ui/panel", "ui/panel-dark"))
        yield from (Frame("ui/glow", box.inset(-16)), keycap_picture(self.key_box(0)))
        yield from (Sprite("table/vine", VINE), Sprite("cast/adventurer", BADGE))
        for player in self._context.players:
            for mood in ("", "-cheer", "-groan"):
                yield Sprite(f"cast/{player.character}-face{mood}", FACE)

    def call_box(self, seat: int) -> Box:
        return around(shifted(self._plaques[seat].face.centre, 22, 62), 84)

    def key_box(self, seat: int) -> Box:
        return self._plaques[seat].key

    def stars_at(self, seat: int) -> Point:
        return self._plaques[seat].cards[2].centre

    def draw(
        self,
        canvas: Canvas,
        cards: list[int] | None = None,
        stars: Sequence[int] = (),
        snatching: bool = False,
    ) -> None:
        """While the keys are for `snatching`, the adventurer stands by each."""
        context = self._context
        for seat, (player, plaque) in enumerate(zip(context.players, self._plaques, strict=True)):
            mood, left = self._moods[seat]
            hop, hunting = 10 * bump(progress(MOOD_MS - left, 350)), seat == context.table.hunter
            canvas.kept(_draw_player, plaque, player, hunting, mood, hop, bool(cards))
            if cards:
                canvas.kept(_draw_counts, plaque, hunting, cards[seat], stars[seat] if stars else 0)
            self._draw_key(canvas, seat)
            if snatching and not player.bot:
                canvas.sprite("cast/adventurer", shifted(plaque.key.centre, 42, 22), BADGE)

    def _draw_key(self, canvas: Canvas, seat: int) -> None:
        context, box = self._context, self._plaques[seat].key
        if bot := context.players[seat].bot:
            canvas.sprite(kind_picture(bot), box.centre, KEY)
        else:
            label, scale = key_label(context.players, seat), context.stage.focus.scale(f"key-{seat}")
            canvas.kept(draw_keycap, label, box, scale)
        for vine in (0, 1):
            grown = min(1, self._vines[seat] - vine)
            canvas.sprite(
                "table/vine", (box.centre[0] - 62 * vine, box.bottom + 22), VINE, scale=max(0, grown)
            )


def _draw_player(
    canvas: Canvas, plaque: Plaque, player: Player, hunting: bool, mood: str, hop: float, counted: bool
) -> None:
    if hunting:
        canvas.frame("ui/glow", plaque.box.inset(-16))
    canvas.frame("ui/panel" if hunting else "ui/panel-dark", plaque.box, corner=CORNER)
    canvas.sprite(f"cast/{player.character}-face{mood}", shifted(plaque.face.centre, 0, -hop), FACE)
    name = anchored(plaque.words, "top", FILL, 48) if counted else plaque.words
    canvas.text(player.title, name, theme.NAME if hunting else theme.LIGHT_NAME, "left")


def _draw_counts(canvas: Canvas, plaque: Plaque, hunting: bool, cards: int, stars: int) -> None:
    picture, count, star, star_count = plaque.cards
    style = theme.LABEL if hunting else theme.LIGHT_LABEL
    canvas.sprite("icons/cards", picture.centre, picture.w)
    canvas.text(str(cards), count, style, "left")
    if stars:
        canvas.sprite("icons/star", star.centre, star.w)
        canvas.text(str(stars), star_count, style, "left")
