"""Choosing a board from its picture and its playing time. A map is read only when its page is near."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.content import own
from game.content.boards import load_board, shipped_boards
from game.content.files import ContentError
from game.content.trails.draft import Draft
from game.content.trails.file import open_draft
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.scenes.entry import AnyEntry
from game.scenes.menus.board_offer import Offer, card_parts, draw_words
from game.scenes.menus.board_surprise import BoardSurprise
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import OKAY, Answer, Message, map_fault
from game.scenes.menus.pages import Pages
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ON_A_PAGE = 2
CHOICES, _BELOW = rows(BODY, 680, 92, gap=10)
SURPRISE = anchored(_BELOW, "centre", 560, FILL)
CARD_WIDTH = 800
PICTURE_WIDTH = card_parts(CHOICES._replace(w=CARD_WIDTH))[0].w
SKETCH_SPACE = 32
SKETCHED = 160  # spaces, at most


@dataclass(frozen=True)
class Unready:
    """A map that cannot be played yet. It has a draft if the workshop can open it."""

    file: Path
    fault: ContentError
    draft: Draft | None

    @property
    def is_unfinished(self) -> bool:
        return self.draft is not None and all(space.kind != "temple" for space in self.draft.spaces)

    def draw_large(self, canvas: Canvas, box: Box) -> None:
        canvas.frame("ui/panel", box)
        picture, words = card_parts(box)
        if self.draft:
            scale = picture.w / self.draft.size[0]
            for space in self.draft.spaces[:SKETCHED]:
                x, y = self.draft.inside(space.at)
                at = (picture.x + x * scale, picture.y + y * scale)
                canvas.sprite(f"board/space-{space.kind}", at, SKETCH_SPACE)
        else:
            canvas.sprite("board/unknown-peril", picture.centre, picture.h * 0.8)
        title = self.draft.title if self.draft else ""
        if self.is_unfinished:
            draw_words(canvas, words, title or self.file.stem, "Not finished yet", "icons/pencil")
        else:
            draw_words(canvas, words, title or self.file.stem, "Needs mending", "icons/warning")


class BoardChoice(Menu):
    heading = "Choose a trail"
    line = "choose-board"

    def __init__(
        self,
        stage: Stage,
        folder: Path | None,
        game: AnyEntry,
        players: int,
        done: Callable[[Offer], None],
        edit: Callable[[Path], None] | None = None,
    ) -> None:
        """`edit` opens a map in the workshop."""
        super().__init__(stage)
        self._folder, self._game, self._players, self._done, self._edit = folder, game, players, done, edit
        self._files: list[Path] = []
        self._cards: dict[Path, Offer | Unready] = {}
        self._pages = Pages(ON_A_PAGE)

    def enter(self) -> None:
        """Also after the workshop or a surprise, which may have changed the folder."""
        super().enter()
        self._files = shipped_boards() + (own.map_files(self._folder, "board") if self._folder else [])
        self._cards.clear()

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), *self._paintings(self._pages.shown(self._files))]

    def update(self, ms: float) -> None:
        """Gets the next page ready, a map at a time."""
        if self.stage.settled:
            start = self._files.index(self._pages.shown(self._files)[-1]) + 1
            unread = [file for file in self._files[start : start + ON_A_PAGE] if file not in self._cards]
            self.stage.canvas.preload(self._paintings(unread[:1]))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(f"board-{card.file.stem}", box, partial(self._press, card), default=not number)
            for number, (card, box) in enumerate(self._shown())
        ]
        targets += self._pages.arrows(len(self._files), CHOICES)
        if self._folder:
            press = partial(self._surprise, self._folder)
            targets.append(
                Button("surprise", SURPRISE, press, label="Surprise me", icon="items/die-5", look="gold")
            )
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        for card, box in self._shown():
            lift = self.stage.focus.scale(f"board-{card.file.stem}") - 1
            lifted = box.moved(0, -240 * lift)
            canvas.frame("ui/glow", lifted.inset(-18), alpha=lift * 20)
            if isinstance(card, Offer):
                card.draw_large(canvas, lifted, self._game, self._players)
            else:
                card.draw_large(canvas, lifted)

    def _shown(self) -> list[tuple[Offer | Unready, Box]]:
        cards = [self._card(file) for file in self._pages.shown(self._files)]
        return list(zip(cards, columns(CHOICES, *[CARD_WIDTH] * len(cards), gap=30), strict=True))

    def _card(self, file: Path) -> Offer | Unready:
        if file not in self._cards:
            self._cards[file] = self._read(file)
        return self._cards[file]

    def _read(self, file: Path) -> Offer | Unready:
        perils = self.stage.stories.perils
        try:
            return Offer(file, load_board(file, perils))
        except ContentError as fault:
            try:
                return Unready(file, fault, open_draft(file, perils))
            except ContentError:
                return Unready(file, fault, None)

    def _paintings(self, files: Sequence[Path]) -> list[Picture]:
        cards = map(self._card, files)
        return [card.painting(self.stage.canvas, PICTURE_WIDTH) for card in cards if isinstance(card, Offer)]

    def _press(self, card: Offer | Unready) -> None:
        if isinstance(card, Offer):
            self._choose(card)
        elif not (card.draft and self._edit):
            self.stage.push(map_fault(self.stage, card.fault))
        elif card.is_unfinished:
            self._edit(card.file)
        else:
            told = map_fault(self.stage, card.fault)
            mend = Answer("mend", "Mend it", "icons/pencil", then=partial(self._edit, card.file))
            answers = (mend, Answer(OKAY.name, "Not now", "icons/back", "wood"))
            heading = "A map needs mending"
            self.stage.push(
                Message(
                    self.stage, heading, told.words, line="map-fault", detail=told.detail, answers=answers
                )
            )

    def _surprise(self, folder: Path) -> None:
        self.stage.push(BoardSurprise(self.stage, folder, self._game, self._players, self._choose))

    def _choose(self, offer: Offer) -> None:
        self._done(offer)
        self.stage.pop()
