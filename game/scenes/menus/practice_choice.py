"""Choosing who practises which problem."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.treasure import load_box
from game.creations import own_temples
from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.rules.players import CHARACTERS, LEVEL_NAMES, LevelName, Player
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.pages import Pages
from game.scenes.menus.practice import Practice, seconds
from game.scenes.menus.practice_together import PracticeTogether
from game.scenes.problems.card import draw_card
from game.scenes.problems.hourglass import draw_hourglass
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Person
from game.storage.store import Store
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, grid, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

_WHO, CARDS, _BESTS = rows(BODY.inset(36, 0), 196, 448, 110, gap=14)
PEOPLE, LEVELS = columns(anchored(_WHO, "top", FILL, 144), FILL, 140 * len(LEVEL_NAMES), gap=30)
FACES, FACE_WIDTH, NAME_WIDTH = 5, 160, 320
CARD_WIDTH, GAP = 320, 30


class PracticeChoice(Menu):
    heading = "Practice"
    line = "practice"

    def __init__(self, stage: Stage, store: Store, hunt: Callable[[Player], None]) -> None:
        super().__init__(stage)
        self._hunt = hunt
        self._store = store
        self._family = family = store.family
        box = load_box()
        self._cards = {name: kind.cards(box)[0] for name, kind in PROBLEMS.items()}
        width = min(CARD_WIDTH, CARDS.w / (len(PROBLEMS) + 2) - GAP)
        *boxes, self._hunt_box, self._team_box = columns(
            anchored(CARDS, "centre", FILL, 1.4 * width), *[width] * (len(PROBLEMS) + 2), gap=GAP
        )
        self._boxes = dict(zip(PROBLEMS, boxes, strict=True))
        last = next(filter(None, (family.find(player) for player in family.lineup if player.person)), None)
        self._person = last or (family.people[0] if family.people else family.add())
        self._level = self._person.player.level
        self._pages = Pages(FACES)
        self._pages.turn_to(family.people.index(self._person))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(kind, box, partial(self._start, kind), default=not number)
            for number, (kind, box) in enumerate(self._boxes.items())
        ]
        for person, box in self._faces():
            name, face = f"face-{self._family.people.index(person)}", f"cast/{person.player.character}-face"
            targets.append(
                Button(
                    name,
                    box,
                    partial(self._choose, person),
                    icon=face,
                    look="gold" if person is self._person else "wood",
                )
            )
        for level, box in zip(LEVEL_NAMES, columns(LEVELS, *[FILL] * len(LEVEL_NAMES), gap=10), strict=True):
            targets.append(
                Button(
                    level,
                    box,
                    partial(self._set_level, level),
                    icon=f"cast/level-{level}",
                    look="gold" if level == self._level else "wood",
                )
            )
        hunt = Target("hunt", self._hunt_box, lambda: self._hunt(self._player))
        team = Target("together", self._team_box, self._together)
        return [*targets, hunt, team, *self._pages.arrows(len(self._family.people), PEOPLE)]

    def draw_menu(self, canvas: Canvas) -> None:
        for person, box in self._faces():
            if person is self._person:
                label = anchored(below(box, 52, gap=2), "centre", NAME_WIDTH, FILL)
                canvas.frame("ui/caption", label, corner=24)
                canvas.text(person.player.title, label.inset(16, 6), theme.LIGHT_BODY)
        for kind, box in self._boxes.items():
            lift = 300 * (self.stage.focus.scale(kind) - 1)
            draw_card(canvas, self._cards[kind], box.moved(0, -lift).centre, box.w)
            if (best := self._person.best_ms(self._level, kind)) is not None:
                panel = below(box, 100, gap=10)
                medal, time = columns(panel.inset(22, 18), 48, FILL, gap=4)
                canvas.frame("ui/panel", panel, corner=34)
                canvas.sprite("ui/medal", medal.centre, medal.w)
                canvas.text(seconds(best), time, theme.SUBHEADING)

        box = self._hunt_box.moved(0, 300 * (1 - self.stage.focus.scale("hunt")))
        picture, words = rows(box.inset(26), FILL, 60)
        canvas.sprite("table/card-face", box.centre, box.w)
        draw_hourglass(canvas, shifted(picture.centre, 30, -10), 0.6 * picture.w, 0.6, running=True)
        canvas.sprite("table/bag", shifted(picture.centre, -50, 70), 0.55 * picture.w)
        canvas.text("A whole hunt", words, theme.LABEL)

        box = self._team_box.moved(0, 300 * (1 - self.stage.focus.scale("together")))
        picture, words = rows(box.inset(26), FILL, 60)
        canvas.sprite("table/card-face", box.centre, box.w)
        for character, cell in zip(CHARACTERS, grid(picture.inset(0, 14), 2, 2), strict=False):
            canvas.sprite(f"cast/{character}-face-cheer", cell.centre, 1.1 * cell.w)
        canvas.text("Together", words, theme.LABEL)

    @property
    def _player(self) -> Player:
        return replace(self._person.player, level=self._level)

    def _faces(self) -> list[tuple[Person, Box]]:
        people = self._pages.shown(self._family.people)
        return list(zip(people, columns(PEOPLE, *[FACE_WIDTH] * len(people), gap=30), strict=True))

    def _choose(self, person: Person) -> None:
        self._person, self._level = person, person.player.level
        self.audio.say(f"hello.{person.player.character}", at_once=True)

    def _set_level(self, level: LevelName) -> None:
        self._level = level
        self.audio.say(f"level-{level}", at_once=True)

    def _together(self) -> None:
        self.stage.push(PracticeTogether(self.stage, self._family, self._person))

    def _start(self, kind: str) -> None:
        self.audio.hush()
        temples = own_temples.deal(self._store).plans if kind == "temple" else ()
        self.stage.push(Practice(self.stage, self._player, kind, self._family, temples=temples))
