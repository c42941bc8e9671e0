"""The last step: the card's title, and the pile that it joins."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.content.cards.card import ADVENTURES, LONGEST_TITLE
from game.content.cards.folder import clean_title
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box
from game.rules.lost_city.tracks import Challenge
from game.scenes.menus.naming import Titling
from game.scenes.workshop.card.places import GAP, INSIDE, STRIP
from game.scenes.workshop.card.step import Step, draw_tick, draw_tile, face_of
from game.scenes.workshop.parrot import Advice
from game.ui import theme
from game.ui.layout import FILL, columns, grid, rows
from game.ui.targets import Button, Target

ADVENTURE_CELL, _PERILS = rows(INSIDE, 150, FILL, gap=8)
PERIL_CELLS = grid(_PERILS, 3, 3, gap=8)
NUMBER, TITLE = columns(STRIP, 200, FILL, gap=GAP)
DISC, FIGURES = columns(NUMBER.inset(14), 64, FILL, gap=4)
TOKEN, BACK, WORDS = columns(face_of(ADVENTURE_CELL).inset(30, 0), 100, 100, FILL, gap=GAP)
TOKEN_SPRITE, BACK_SPRITE = Sprite("board/token", 90), Sprite("cards/adventure", 80)
LANDMARK_WIDTH, FADED = 132, 0.25


class CardStep(Step):
    name, label, icon = "card", "Card", "icons/cards"
    fields = ("title", "pile")

    def advice(self) -> Advice:
        return Advice("maker-card", ADVENTURE_CELL.centre)

    def pictures(self) -> Iterable[Picture]:
        yield from (Sprite(f"board/{peril}", LANDMARK_WIDTH) for peril in self._perils())
        yield from (TOKEN_SPRITE, BACK_SPRITE)

    def targets(self) -> list[Target]:
        cells = {ADVENTURES: ADVENTURE_CELL, **(self._perils() if self._may_be_peril() else {})}
        piles = [
            Target(f"pile-{pile}", cell, partial(self._choose, pile), sound="shuffle")
            for pile, cell in cells.items()
        ]
        title = Button(
            "title", TITLE, self._type, label=self.card.name, icon="icons/pencil", look="paper", face="text"
        )
        return [*piles, title]

    def draw(self, canvas: Canvas) -> None:
        cells, able = {ADVENTURES: ADVENTURE_CELL, **self._perils()}, self._may_be_peril()
        for pile, cell in cells.items():
            scale = self.stage.focus.scale(f"pile-{pile}")
            if pile == ADVENTURES or able:
                draw_tile(canvas, cell, scale, chosen=pile == self.card.pile)
            if pile != ADVENTURES:
                alpha = 1 if able else FADED
                canvas.sprite(f"board/{pile}", face_of(cell).centre, LANDMARK_WIDTH, scale=scale, alpha=alpha)
        canvas.sprite(TOKEN_SPRITE.name, TOKEN.centre, TOKEN_SPRITE.width)
        canvas.sprite(BACK_SPRITE.name, BACK.centre, BACK_SPRITE.width)
        canvas.text("Adventures", WORDS, theme.HEADING)
        draw_tick(canvas, cells.get(self.card.pile, ADVENTURE_CELL))
        canvas.frame("ui/caption", NUMBER, corner=30)
        canvas.sprite("ui/disc", DISC.centre, DISC.w)
        canvas.text(str(self.card.number), FIGURES, theme.LIGHT_SUBHEADING)

    def _perils(self) -> dict[str, Box]:
        return dict(zip(self.stage.stories.perils, PERIL_CELLS, strict=False))

    def _may_be_peril(self) -> bool:
        return isinstance(self.stage.stories.tracks[self.card.challenge].instruction, Challenge)

    def _choose(self, pile: str) -> None:
        self.bench.change(replace(self.card, pile=pile))

    def _type(self) -> None:
        self.bench.stop_watching()
        untitled = replace(self.card, title="").name
        self.stage.push(Titling(self.stage, self.card.title, untitled, LONGEST_TITLE, self._retitle))

    def _retitle(self, title: str) -> None:
        self.bench.change(replace(self.card, title=clean_title(title)))
