"""Behind a face in the lobby: a name, an animal, a hat, a level, a key and the sand."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.content.levels import level_of
from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import clamp, shifted
from game.rules.players import (
    CHARACTERS,
    LEVEL_NAMES,
    MAX_SAND_S,
    MIN_SAND_S,
    BotKind,
    Character,
    LevelName,
    Player,
)
from game.scenes.menus.age_choice import AGES
from game.scenes.menus.key_choice import KeyChoice
from game.scenes.menus.lineup import Lineup, Member
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import Answer, Message
from game.scenes.menus.naming import Naming
from game.scenes.seats import KINDS, kind_picture, snatch_keys
from game.storage.family import Person
from game.ui import theme
from game.ui.hats import wearing
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Look, Target

_PANELS, _BUTTONS = rows(BODY.inset(90, 0), FILL, 124, gap=12)
PORTRAIT, CHOICES = columns(_PANELS, 520, FILL, gap=20)
FIGURE, NAME = rows(PORTRAIT.inset(32), FILL, 100, gap=8)
ANIMALS, LEVELS, LEVEL_WORDS, _HANDS = rows(CHOICES.inset(36, 30), 160, 190, 50, 110, gap=20)
KEY_LABEL, KEY, _, LESS_SAND, SAND, MORE_SAND = columns(_HANDS, 270, 110, FILL, 110, 250, 110, gap=12)
STRENGTHS = columns(NAME, FILL, FILL, FILL, gap=8)
REMOVE, DONE = anchored(_BUTTONS, "left", 340, 96), anchored(_BUTTONS, "right", 420, FILL)
HAT = anchored(PORTRAIT, "top-right", 112, 112, margin=20)
FIGURE_WIDTH = 370
SAND_STEP_S = 5


class PersonPage(Menu):
    def __init__(self, stage: Stage, lineup: Lineup, member: Member) -> None:
        super().__init__(stage)
        self._lineup, self._member = lineup, member
        self.heading = "A robot" if self._player.bot else "Who are you?"
        self.line = None if self._player.bot else "who-are-you"

    @property
    def _player(self) -> Player:
        return self._member.player

    def enter(self) -> None:
        super().enter()
        self.line = None

    def menu_targets(self) -> list[Target]:
        player, targets = self._player, list[Target]()
        for animal, box in zip(CHARACTERS, columns(ANIMALS, *[FILL] * len(CHARACTERS), gap=14), strict=True):
            choose = partial(self._set_animal, animal)
            targets.append(
                Button(
                    animal, box, choose, icon=f"cast/{animal}-face", look=_look(animal == player.character)
                )
            )
        for level, box in zip(LEVEL_NAMES, columns(LEVELS, *[FILL] * len(LEVEL_NAMES), gap=14), strict=True):
            choose = partial(self._set_level, level)
            targets.append(
                Button(level, box, choose, icon=f"cast/level-{level}", look=_look(level == player.level))
            )
        if hats := self._lineup.hats:
            worn = [None, *hats]
            following = worn[(worn.index(player.hat) + 1) % len(worn)] if player.hat in worn else None
            change, icon = partial(self._change, hat=following), f"hats/{player.hat or hats[0]}"
            targets.append(Button("hat", HAT, change, rapid=True, sound="pop", icon=icon, look="paper"))
        return [
            *(self._robot_targets() if player.bot else self._person_targets()),
            *targets,
            Button("less-sand", LESS_SAND, partial(self._add_sand, -1), rapid=True, icon="icons/minus"),
            Button("more-sand", MORE_SAND, partial(self._add_sand, 1), rapid=True, icon="icons/plus"),
            Button("done", DONE, self.back, default=True, label="Done", icon="icons/next", look="green"),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        player = self._player
        canvas.frame("ui/panel", PORTRAIT)
        canvas.frame("ui/panel-dark", CHOICES)
        canvas.sprite("ui/shadow", shifted(FIGURE.centre, 0, 0.6 * FIGURE_WIDTH), 0.8 * FIGURE_WIDTH)
        with wearing(canvas, player):
            canvas.sprite(f"cast/{player.character}-cheer", FIGURE.centre, FIGURE_WIDTH)
        for level, box in zip(
            LEVEL_NAMES, columns(LEVEL_WORDS.moved(0, -16), *[FILL] * len(LEVEL_NAMES), gap=14), strict=True
        ):
            canvas.text(f"{level.title()}: {AGES[level]}", box, theme.LIGHT_LABEL)
        if not player.bot:
            canvas.text("Snatch key", KEY_LABEL, theme.LIGHT_SUBHEADING)
        glass, seconds = columns(SAND, 80, FILL)
        canvas.sprite("icons/hourglass", glass.centre, glass.w)
        canvas.text(f"{level_of(player).sand_ms // 1000} s", seconds, theme.LIGHT_HEADING)

    def _person_targets(self) -> list[Target]:
        label = keys.label(self._keys()[-1][0])
        return [
            Button(
                "name",
                NAME,
                self._name,
                label=self._player.title,
                icon="icons/pencil",
                look="paper",
                face="text",
            ),
            Button("key", KEY, self._choose_key, label=label, look="paper", face="text"),
            Button("remove", REMOVE, self._ask_to_remove, label="Remove", icon="icons/cross"),
        ]

    def _robot_targets(self) -> list[Target]:
        strengths = [kind for kind in KINDS if kind]
        return [
            Button(
                kind,
                box,
                partial(self._set_strength, kind),
                icon=kind_picture(kind),
                look=_look(kind == self._player.bot),
            )
            for kind, box in zip(strengths, STRENGTHS, strict=True)
        ]

    def _keys(self) -> list[tuple[int, Player]]:
        """The others' keys in this game, and last of all this person's own."""
        players, seat = self._lineup.players, self._lineup.seat_of(self._member)
        if seat is None:
            return [(snatch_keys([self._player])[0], self._player)]
        bound = list(zip(snatch_keys(players), players, strict=True))
        return [*bound[:seat], *bound[seat + 1 :], bound[seat]]

    def _change(self, **changes: Any) -> None:
        self._member.player = replace(self._player, **changes)

    def _set_animal(self, animal: Character) -> None:
        """A robot who has that animal gives it up."""
        playing = self._lineup.playing
        for other in playing if self._member in playing else ():
            if other is not self._member and other.player.bot and other.player.character == animal:
                other.player = replace(other.player, character=self._player.character)
        self._change(character=animal)
        self.audio.say(f"hello.{animal}", at_once=True)

    def _set_level(self, level: LevelName) -> None:
        self._change(level=level, sand_s=None)
        if isinstance(self._member, Person):
            self._member.chose_level = True
        self.audio.say(f"level-{level}", at_once=True)

    def _set_strength(self, kind: BotKind) -> None:
        self._change(bot=kind)
        self.audio.say(f"kind-{kind}", at_once=True)

    def _add_sand(self, way: int) -> None:
        seconds = level_of(self._player).sand_ms // 1000 + way * SAND_STEP_S
        self._change(sand_s=int(clamp(seconds, MIN_SAND_S, MAX_SAND_S)))

    def _name(self) -> None:
        self.stage.push(Naming(self.stage, self._player, lambda name: self._change(name=name)))

    def _choose_key(self) -> None:
        *others, (own, _) = self._keys()
        self.stage.push(
            KeyChoice(self.stage, self._player, own, dict(others), lambda key: self._change(key=key))
        )

    def _ask_to_remove(self) -> None:
        answers = (
            Answer("keep", "No, keep", "icons/tick"),
            Answer("forget", "Remove", "icons/cross", "red", self._remove),
        )
        words = f"Remove {self._player.title} from this computer? Their wins and best times will go too."
        picture = f"cast/{self._player.character}-groan"
        self.stage.push(
            Message(
                self.stage, "Are you sure?", words, line="remove-person", picture=picture, answers=answers
            )
        )

    def _remove(self) -> None:
        self._lineup.remove(self._member)
        self.back()


def _look(chosen: bool) -> Look:
    return "gold" if chosen else "wood"
