"""The twelve chapters of the Rescue, with the stars won in each and the envelopes still sealed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.rescue import load_chapters
from game.content.speech import load_lines
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box
from game.rules.players import Hat, Player
from game.rules.rescue.chapter import Chapter
from game.rules.rescue.envelopes import MOST_STARS
from game.scenes.menus.menu import BODY, HEADER, Menu
from game.scenes.menus.message import Answer, Message
from game.scenes.rescue.envelope import Envelope
from game.scenes.rescue.gifts import gifts_in
from game.scenes.rescue.interlude import Encore
from game.scenes.rescue.map_view import map_picture
from game.storage.family import Family
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

CARDS = grid(BODY, 4, 3, gap=16)
OPEN_ALL = anchored(HEADER.inset(0, 10), "top-right", 400, 100)
STAR, GIFT = 56, 76


class ChapterChoice(Menu):
    heading = "Which chapter?"
    line = "rescue-chapters"

    def __init__(
        self,
        stage: Stage,
        family: Family,
        players: Sequence[Player],
        chosen: int,
        done: Callable[[int], None],
    ) -> None:
        super().__init__(stage)
        self._family, self._chosen, self._done = family, chosen, done
        self._players = players or [Player("tiger")]
        self._cards = list(zip(load_chapters().values(), CARDS, strict=True))

    def pictures(self) -> Iterable[Picture]:
        maps = [Sprite(map_picture(chapter.number), _parts(box)[0].w) for chapter, box in self._cards]
        return [*super().pictures(), *maps]

    def menu_targets(self) -> list[Target]:
        cards = [
            Target(
                f"chapter-{each.number}", box, partial(self._choose, each.number), each.number == self._chosen
            )
            for each, box in self._cards
        ]
        cards += [
            Target(f"envelope-{each.number}", _corner(box, 1), partial(self._open_again, each.number))
            for each, box in self._cards
            if self._is_opened(each.number)
        ]
        if self._family.opened:
            return [*cards, Button("seal-all", OPEN_ALL, self._seal, label="Seal again", icon="icons/undo")]
        return [
            *cards,
            Button("open-all", OPEN_ALL, self._ask, label="Open everything", icon="icons/settings"),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        for chapter, home in self._cards:
            box = home.moved(0, 160 * (1 - self.stage.focus.scale(f"chapter-{chapter.number}")))
            if chapter.number == self._chosen:
                canvas.frame("ui/glow", box.inset(-16))
            self._draw_card(canvas, chapter, box)

    def _draw_card(self, canvas: Canvas, chapter: Chapter, box: Box) -> None:
        number, (picture, title) = chapter.number, _parts(box)
        if not self._family.may_play(number):
            canvas.frame("ui/panel-dark", box)
            canvas.sprite("rescue/envelope", picture.centre, 1.3 * picture.h)
            canvas.text(str(number), title, theme.LIGHT_SUBHEADING)
            return
        canvas.frame("ui/panel", box)
        with canvas.clipped(picture):
            canvas.sprite(map_picture(number), picture.centre, picture.w)
        canvas.text(f"{number}. {chapter.title}", title.inset(14, 0), theme.LABEL)
        draw_stars(
            canvas, anchored(picture, "bottom-left", 3 * STAR, STAR, 4), self._family.chapters.get(number, 0)
        )
        prizes = (
            [gift.picture for gift in gifts_in(number)] if self._is_opened(number) else ["rescue/envelope"]
        )
        corner = _corner(box, len(prizes))
        canvas.frame("ui/caption", corner, corner=24)
        for prize, place in zip(prizes, columns(corner, *[GIFT] * len(prizes)), strict=True):
            canvas.sprite(prize, place.centre, 0.8 * GIFT)

    def _choose(self, chapter: int) -> None:
        if self._family.may_play(chapter):
            self._done(chapter)
            self.stage.pop()
        else:
            self.audio.effect("nope")
            self.audio.say("rescue-sealed", at_once=True)

    def _is_opened(self, chapter: int) -> bool:
        return self._family.opened or chapter in self._family.chapters

    def _open_again(self, chapter: int) -> None:
        team = list(self._players)

        def try_on(hat: Hat) -> None:
            team[:] = [replace(player, hat=hat) for player in team]

        self.stage.push(Encore(self.stage, Envelope(self.stage, chapter, team, try_on), team))

    def _ask(self) -> None:
        answers = (
            Answer("no", "Keep sealed", "rescue/envelope"),
            Answer("yes", "Open everything", "icons/star", "gold", self._open),
        )
        line = "rescue-open-all"
        words = load_lines()[line].text
        self.stage.push(
            Message(
                self.stage, "For a grown-up", words, line=line, picture="rescue/envelope", answers=answers
            )
        )

    def _open(self) -> None:
        self._family.opened = True

    def _seal(self) -> None:
        self._family.opened = False
        if not self._family.may_play(self._chosen):
            self._chosen = self._family.next_chapter
            self._done(self._chosen)


def draw_stars(canvas: Canvas, box: Box, stars: int) -> None:
    for index, place in enumerate(columns(box, *[box.h] * MOST_STARS)):
        canvas.sprite("trek/star" if index < stars else "trek/no-star", place.centre, box.h)


def draw_small(canvas: Canvas, box: Box, chapter: int, stars: int) -> None:
    """For the lobby."""
    canvas.frame("ui/panel", box, corner=36)
    picture, words = columns(box.inset(22), 170, FILL, gap=10)
    title, won = rows(words, FILL, 44)
    canvas.sprite(map_picture(chapter), picture.centre, picture.w)
    canvas.text(f"Chapter {chapter}", title, theme.SUBHEADING)
    draw_stars(canvas, won, stars)


def _corner(card: Box, gifts: int) -> Box:
    return anchored(_parts(card)[0], "bottom-right", GIFT * gifts, GIFT, margin=4)


def _parts(box: Box) -> list[Box]:
    return rows(box.inset(22, 20), FILL, 50)
