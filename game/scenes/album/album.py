"""The album: the family's stickers, and then the hall of fame."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.narration.takes import TakeStore
from game.rules.problems.table import kind_of
from game.scenes.album.book import BOOK, BOOK_PICTURE, CELLS, Book, cells
from game.scenes.album.contents import Spread, Sticker, load_spreads
from game.scenes.album.fame import FAME, RecordsPage, by_fame, draw_faces
from game.scenes.album.sticking import Sticking
from game.scenes.cd_player.player import CdPlayer
from game.scenes.entry import AnyEntry
from game.scenes.menus.menu import BACK, Menu
from game.scenes.menus.practice import Practice
from game.storage.family import Person
from game.storage.store import Store
from game.ui.layout import FILL, anchored, columns, right_of
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

TABS = right_of(BACK, 1746, gap=16)
FAME_TAB_WIDTH = 350
EARLIER, MORE = (anchored(BOOK.inset(-102, 0), side, 110, 200) for side in ("left", "right"))


class Album(Menu):
    line: str | None = "album"

    def __init__(self, stage: Stage, store: Store, takes: TakeStore, games: Mapping[str, AnyEntry]) -> None:
        super().__init__(stage)
        self._family, self._takes, self._games = store.family, takes, games
        self._book = Book(stage.stories, store.family)
        self._spreads = load_spreads(stage.stories, store.folder)
        # The spread that lies open. The hall of fame's come after the stickers'.
        self._at = min(self._with_stickers, default=0)

    @property
    def _spread(self) -> Spread | None:
        return self._spreads[self._at] if self._at < len(self._spreads) else None

    @property
    def _with_stickers(self) -> list[int]:
        return [at for at, spread in enumerate(self._spreads) if any(map(self._book.holds, spread.stickers))]

    @property
    def _last(self) -> int:
        return len(self._spreads) + max(0, len(self._family.people) - 1) // len(CELLS)

    def pictures(self) -> Iterable[Picture]:
        return [*super().pictures(), BOOK_PICTURE, *self._stickers_at(self._at)]

    def enter(self) -> None:
        super().enter()
        self.line = None
        self.audio.play_music("title")

    def update(self, ms: float) -> None:
        if loose := self._family.loose:
            with_new = (
                at
                for at, spread in enumerate(self._spreads)
                for each in spread.stickers
                if each.name in loose
            )
            self._at = max(with_new, default=self._at)
            self.stage.push(Sticking(self.stage, self._family, self._spreads))

    def menu_targets(self) -> list[Target]:
        targets: list[Target] = []
        at_an_end = self._at in (0, self._last)  # between the ends, the keys stay on their arrow
        if spread := self._spread:
            for sticker, cell in cells(spread).items():
                press = partial(self._press, sticker, spread)
                targets.append(Target(sticker.name, cell, press, default=at_an_end and not targets))
        else:
            for person, cell in self._faces():
                name = f"person-{self._family.people.index(person)}"
                targets.append(
                    Target(name, cell, partial(self._visit, person), default=at_an_end and not targets)
                )
        turn = partial(Button, rapid=True, sound="paper")
        if self._at > 0:
            targets.append(turn("earlier", EARLIER, partial(self._open, self._at - 1), icon="icons/back"))
        if self._at < self._last:
            targets.append(turn("more", MORE, partial(self._open, self._at + 1), icon="icons/next"))
        return [*targets, *self._tabs()]

    def draw(self, canvas: Canvas) -> None:
        """The tabs take the heading's place."""
        draw_scenery(canvas, self.backdrop, self.stage.sway_s, fronds=False)
        self.draw_menu(canvas)

    def draw_menu(self, canvas: Canvas) -> None:
        if spread := self._spread:
            self._book.draw(canvas, spread, self.stage.focus.scale)
            self._book.draw_titles(canvas, spread)
        else:
            draw_faces(canvas, self._family, self._faces(), self.stage.focus.scale)
        pointed = (at for at, each in enumerate(self._spreads) if each.section.name == self.stage.focus.name)
        canvas.preload(self._stickers_at(next(pointed, self._at + 1)))

    def _stickers_at(self, at: int) -> Sequence[Picture]:
        return self._book.pictures(self._spreads[at]) if at < len(self._spreads) else ()

    def _faces(self) -> list[tuple[Person, Box]]:
        first = (self._at - len(self._spreads)) * len(CELLS)
        return list(zip(by_fame(self._family)[first:], CELLS, strict=False))

    def _tabs(self) -> list[Button]:
        tabs: dict[str, tuple[str, str, int]] = {}
        for at, spread in enumerate(self._spreads):
            tabs.setdefault(spread.section.name, (spread.section.title, spread.section.icon, at))
        for at in reversed(self._with_stickers):  # so that a tab does not open on blanks
            section = self._spreads[at].section
            tabs[section.name] = section.title, section.icon, at
        boxes = columns(TABS, *[FILL] * len(tabs), FAME_TAB_WIDTH, gap=6)
        tabs["people"] = FAME, "icons/trophy", len(self._spreads)
        current = self._spread.section.name if self._spread else "people"
        return [
            Button(
                name,
                box,
                partial(self._open, at),
                sound="paper",
                label=label,
                icon=icon,
                look="gold" if name == current else "wood",
            )
            for (name, (label, icon, at)), box in zip(tabs.items(), boxes, strict=True)
        ]

    def _open(self, at: int) -> None:
        self._at = at
        if at == len(self._spreads):
            played = any(person.games or person.records for person in self._family.people)
            self.audio.say("fame" if played else "no-fame", at_once=True)

    def _press(self, sticker: Sticker, spread: Spread) -> None:
        family = self._family
        if not self._book.holds(sticker):
            self.audio.say(spread.section.hint, at_once=True)
        elif sticker.card:
            self.audio.hush()
            player = family.last_to_play().player
            self.stage.push(Practice(self.stage, player, kind_of(sticker.card), family, sticker.card))
        else:
            met = family.met(self.stage.stories.recordings)
            self.stage.push(Story(self.stage, self._takes, met, sticker.track))

    def _visit(self, person: Person) -> None:
        self.stage.push(RecordsPage(self.stage, self._family, person, self._games))


class Story(CdPlayer):
    """The CD player, already playing a sticker's story."""

    def __init__(self, stage: Stage, takes: TakeStore, met: set[int], track: int) -> None:
        super().__init__(stage, takes, {*met, track})
        self._load(track)
        self.line, self._begun = None, False

    def enter(self) -> None:
        super().enter()
        if not self._begun:
            self._begun = True
            self.deck.play()
