"""The album's hall of fame: everybody's faces, and a page of awards and records for each."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, around, shifted
from game.host.game import Award
from game.rules.players import LEVEL_NAMES
from game.scenes.album.book import BODIES, BOOK, BOOK_PICTURE, HEADS, PAGES, draw_book
from game.scenes.entry import AnyEntry
from game.scenes.menus.menu import Menu
from game.scenes.menus.pages import Pages
from game.scenes.menus.practice import seconds
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Family, Person, Records
from game.ui import theme
from game.ui.hats import wearing
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.stage import Stage
from game.ui.targets import Target

FAME = "Hall of fame"
PORTRAIT, AWARDS_HEAD, AWARDS = rows(PAGES[0], 270, 52, FILL)
WINS_HEAD, WINS, TITLES, ICONS, *LINES = rows(PAGES[1].inset(0, 4), 48, 176, 48, 70, *[FILL] * 5)
AWARD_ROWS, MOST_TITLED = 6, 18  # with more, an award is only its picture and its count


def by_fame(family: Family) -> list[Person]:
    return sorted(family.people, key=lambda person: (-person.all_wins, -person.most_gold))


def draw_faces(
    canvas: Canvas, family: Family, faces: list[tuple[Person, Box]], scale: Callable[[str], float]
) -> None:
    draw_book(canvas)
    canvas.text(FAME, HEADS[0], theme.HEADING)
    for person, cell in faces:
        face, name, wins = rows(cell, 190, 54, 52)
        size = scale(f"person-{family.people.index(person)}")
        canvas.frame("ui/button-paper", around(face.centre, face.h), scale=size)
        with wearing(canvas, person.player):
            canvas.sprite(
                f"cast/{person.player.character}-face", shifted(face.centre, 0, -6), 160, scale=size
            )
        if _is_crowned(family, person):
            canvas.sprite("ui/crown", shifted(face.centre, -78, -80), 90, angle=-25)
        canvas.text(person.player.title, name.inset(8, 4), theme.NAME)
        cup, count = columns(wins, 48, 70, gap=6)
        canvas.sprite("icons/trophy", cup.centre, cup.w)
        canvas.text(str(person.all_wins), count, theme.LABEL, "left")
    if len(faces) <= 6:
        crown, words = rows(BODIES[1].inset(60, 0), 260, 200, gap=20)
        canvas.sprite("ui/crown", crown.centre, crown.h)
        played = any(person.games or person.records for person in family.people)
        invitation = "Tap a face!" if played else "Finish a game, and your name goes up here!"
        canvas.text(invitation, words, theme.HEADING)


def _is_crowned(family: Family, person: Person) -> bool:
    return person.all_wins > 0 and person.all_wins == max(each.all_wins for each in family.people)


class RecordsPage(Menu):
    heading = FAME

    def __init__(self, stage: Stage, family: Family, person: Person, games: Mapping[str, AnyEntry]) -> None:
        super().__init__(stage)
        self._family, self._games, self._people = family, games, by_fame(family)
        self._awards = {award.deed: award for entry in games.values() for award in entry.game.awards}
        self._pages = Pages(1)
        self._pages.turn_to(self._people.index(person))
        self.line = f"hello.{person.player.character}"

    @property
    def _person(self) -> Person:
        return self._pages.shown(self._people)[0]

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), BOOK_PICTURE]

    def menu_targets(self) -> list[Target]:
        awards = [
            Target(f"award-{award.deed}", box, partial(self.audio.say, f"award-{award.deed}", at_once=True))
            for award, box in self._honours()
        ]
        return [*awards, *self._pages.arrows(len(self._people), BOOK.inset(-102, 0))]

    def draw_menu(self, canvas: Canvas) -> None:
        draw_book(canvas)
        self._draw_portrait(canvas)
        self._draw_awards(canvas)
        self._draw_wins(canvas)
        self._draw_records(canvas)

    def _honours(self) -> list[tuple[Award, Box]]:
        counts = self._person.awards
        deeds = sorted((deed for deed in self._awards if deed in counts), key=lambda deed: -counts[deed])
        boxes = grid(AWARDS, max(2, math.ceil(len(deeds) / AWARD_ROWS)), AWARD_ROWS)
        return [(self._awards[deed], box) for deed, box in zip(deeds, boxes, strict=False)]

    def _draw_portrait(self, canvas: Canvas) -> None:
        person = self._person
        figure, words = columns(PORTRAIT, 240, FILL, gap=10)
        with wearing(canvas, person.player):
            canvas.sprite(f"cast/{person.player.character}-cheer", figure.centre, 210)
        if _is_crowned(self._family, person):
            canvas.sprite("ui/crown", (figure.x + 36, figure.y + 44), 84, angle=-25)
        name, games, wins = rows(words, 96, 52, 52)
        canvas.text(person.player.title, name.inset(0, 6), theme.TYPED, "left")
        canvas.text(f"Games played: {person.games}", games, theme.QUIET_LABEL, "left")
        canvas.text(f"Games won: {person.all_wins}", wins, theme.QUIET_LABEL, "left")

    def _draw_awards(self, canvas: Canvas) -> None:
        canvas.text("Awards", AWARDS_HEAD, theme.QUIET_LABEL)
        honours = self._honours()
        titled = len(honours) <= MOST_TITLED
        if not honours:
            canvas.sprite("ui/medal", AWARDS.centre, 180, alpha=0.25)
        for award, box in honours:
            scale = self.stage.focus.scale(f"award-{award.deed}")
            picture, title, count = columns(box.inset(6, 2), box.h - 18, FILL if titled else 0, 48, gap=4)
            canvas.fill(box.inset(4, 3), theme.GOLD, 0.16)
            canvas.sprite(award.picture, picture.centre, picture.w, scale=scale**3)
            if titled:
                canvas.text(award.title, title, theme.NOTE)
            canvas.text(str(self._person.awards[award.deed]), count, theme.LABEL)

    def _draw_wins(self, canvas: Canvas) -> None:
        canvas.text("Wins", WINS_HEAD, theme.QUIET_LABEL)
        for game, box in zip(self._games, columns(WINS, *[176] * len(self._games), gap=12), strict=True):
            cover, count = rows(box, 120, FILL)
            canvas.sprite(f"title/{game}", cover.centre, cover.w)
            canvas.text(str(self._person.wins.get(game, "·")), count, theme.SUBHEADING)

    def _draw_records(self, canvas: Canvas) -> None:
        """The level at which they play now comes first. Version 1's records have none."""
        person, now = self._person, self._person.player.level
        _, gold, times = _record_columns(TITLES)
        canvas.text("Gold", gold, theme.QUIET_LABEL)
        canvas.text("Best times", times, theme.QUIET_LABEL)
        _, gold, times = _record_columns(ICONS)
        canvas.sprite("table/sack", gold.centre, 60)
        for kind, cell in zip(PROBLEMS.values(), grid(times, len(PROBLEMS), 1), strict=True):
            canvas.sprite(kind.icon, cell.centre, 56)
        levels = sorted(person.records, key=lambda level: level != now) or [now]
        for level, line in zip(levels, LINES, strict=False):
            records, (badge, gold, times) = person.records.get(level, Records()), _record_columns(line)
            canvas.fill(anchored(line, "top", FILL, 2), theme.WOOD, 0.4)
            if level in LEVEL_NAMES:
                canvas.sprite(f"cast/level-{level}", badge.centre, 66)
            canvas.text(str(records.most_gold or "·"), gold, theme.SUBHEADING)
            for name, cell in zip(PROBLEMS, grid(times, len(PROBLEMS), 1), strict=True):
                best = records.best_ms.get(name)
                canvas.text("·" if best is None else seconds(best), cell.inset(5, 18), theme.LABEL)


def _record_columns(line: Box) -> list[Box]:
    """A level, the gold and the times."""
    return columns(line, 72, 96, FILL, gap=4)
