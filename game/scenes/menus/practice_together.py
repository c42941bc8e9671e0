"""Choosing who practises which team problem."""

from functools import partial

from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.rules.core import MAX_PLAYERS
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.pages import Pages
from game.scenes.seats import snatch_keys
from game.scenes.team.kinds import VIEWS
from game.scenes.team.practice import TeamPractice
from game.storage.family import Family, Person
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

PEOPLE, CARDS = rows(BODY.inset(120, 0), 150, FILL, gap=44)
FACES, FACE_WIDTH, KEY = 7, 160, 72
ACROSS, DOWN = 4, 2


class PracticeTogether(Menu):
    heading = "Together"
    line = "team-practice"

    def __init__(self, stage: Stage, family: Family, first: Person) -> None:
        super().__init__(stage)
        self._family = family
        self._team = [first]
        self._boxes = dict(zip(VIEWS, grid(CARDS, ACROSS, DOWN, gap=24), strict=False))
        self._pages = Pages(FACES)
        self._pages.turn_to(family.people.index(first))

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(kind, box, partial(self._start, kind), default=not number)
            for number, (kind, box) in enumerate(self._boxes.items())
        ]
        for person, box in self._faces():
            name = f"face-{self._family.people.index(person)}" if person else "add"
            icon = f"cast/{person.player.character}-face" if person else "icons/plus"
            choose = partial(self._toggle, person) if person else self._add
            targets.append(
                Button(name, box, choose, icon=icon, look="gold" if person in self._team else "wood")
            )
        return [*targets, *self._pages.arrows(len(self._choices()), PEOPLE)]

    def draw_menu(self, canvas: Canvas) -> None:
        for kind, box in self._boxes.items():
            scale = self.stage.focus.scale(kind)
            picture, words = rows(box.inset(22), FILL, 56)
            canvas.frame("ui/panel", box, scale=scale)
            canvas.sprite(VIEWS[kind].icon, picture.centre, 0.9 * picture.h, scale=scale)
            canvas.text(VIEWS[kind].title, words, theme.SUBHEADING)

    def draw_over(self, canvas: Canvas) -> None:
        """Whoever is playing has a key."""
        team_keys = snatch_keys([person.player for person in self._team])
        for person, box in self._faces():
            if person and person in self._team:
                cap = anchored(box, "bottom-right", KEY, KEY).moved(16, 28)
                canvas.frame("ui/keycap", cap, corner=28)
                label = keys.label(team_keys[self._team.index(person)])
                canvas.text(label, cap.inset(8).moved(0, -4), theme.NAME)

    def _choices(self) -> list[Person | None]:
        """None makes a new person, until there are enough for a whole team."""
        people: list[Person | None] = [*self._family.people]
        return people if len(people) >= MAX_PLAYERS else [*people, None]

    def _faces(self) -> list[tuple[Person | None, Box]]:
        shown = self._pages.shown(self._choices())
        return list(zip(shown, columns(PEOPLE, *[FACE_WIDTH] * len(shown), gap=36), strict=True))

    def _add(self) -> None:
        self._toggle(self._family.add())

    def _toggle(self, person: Person) -> None:
        if person not in self._team and len(self._team) < MAX_PLAYERS:
            self._team.append(person)
            self.audio.say(f"hello.{person.player.character}", at_once=True)
        elif person in self._team and len(self._team) > 1:
            self._team.remove(person)
        else:
            self.audio.effect("nope")

    def _start(self, kind: str) -> None:
        players = [person.player for person in self._team]
        self.stage.push(TeamPractice(self.stage, players, kind, self._family))
