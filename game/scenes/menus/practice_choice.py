"""Choosing who practises which problem."""

from functools import partial

from msgspec.structs import replace

from game.content.treasure import load_box
from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, row
from game.rules.players import CHARACTERS, LEVEL_NAMES, LevelName, Player
from game.scenes.menus.menu import Menu
from game.scenes.practice import Practice, seconds
from game.scenes.problems.card import draw_card
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Family
from game.ui import theme
from game.ui.stage import Stage
from game.ui.targets import Button, Target

CARDS = Box(60, 366, 1800, 448)
CARD_WIDTH, GAP = 320, 30


class PracticeChoice(Menu):
    heading = "Practice"
    line = "practice"

    def __init__(self, stage: Stage, family: Family) -> None:
        super().__init__(stage)
        self._family = family
        box = load_box()
        self._cards = {name: kind.cards(box)[0] for name, kind in PROBLEMS.items()}
        width = min(CARD_WIDTH, CARDS.w / len(PROBLEMS) - GAP)
        boxes = row(CARDS.centre, len(PROBLEMS), width, width * CARDS.h / CARD_WIDTH, GAP)
        self._boxes = dict(zip(PROBLEMS, boxes, strict=True))
        self._players = [replace(family.known.get(each, Player(each)), bot=None) for each in CHARACTERS]
        self._who = CHARACTERS.index(family.lineup[0].character) if family.lineup else 0

    def menu_targets(self) -> list[Target]:
        targets = [
            Target(kind, box, partial(self._start, kind), kind == "toss") for kind, box in self._boxes.items()
        ]
        for who, (player, box) in enumerate(
            zip(self._players, row((680, 250), 6, 150, 144, 10), strict=True)
        ):
            choose, face = partial(self._choose, who), f"cast/{player.character}-face"
            targets.append(
                Button(player.character, box, choose, icon=face, look="gold" if who == self._who else "wood")
            )
        for level, box in zip(LEVEL_NAMES, row((1500, 250), 3, 150, 144, 10), strict=True):
            chosen, picture = level == self._players[self._who].level, f"cast/level-{level}"
            targets.append(
                Button(
                    level,
                    box,
                    partial(self._set_level, level),
                    icon=picture,
                    look="gold" if chosen else "wood",
                )
            )
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        fame = self._family.find(self._players[self._who])
        for kind, box in self._boxes.items():
            lift = 300 * (self.stage.focus.scale(kind) - 1)
            draw_card(canvas, self._cards[kind], box.moved(0, -lift).centre, box.w)
            if fame and kind in fame.best_ms:
                best = around((box.centre[0], box.bottom + 60), 260, 100)
                canvas.frame("ui/panel", best, corner=34)
                canvas.sprite("ui/medal", (best.x + 56, best.centre[1]), 54)
                canvas.text(
                    seconds(fame.best_ms[kind]),
                    Box(best.x + 90, best.y + 18, 150, 64),
                    theme.HEADING._replace(size=42),
                )

    def _choose(self, who: int) -> None:
        self._who = who
        self.audio.say(f"hello.{CHARACTERS[who]}", at_once=True)

    def _set_level(self, level: LevelName) -> None:
        self._players[self._who] = replace(self._players[self._who], level=level)
        self.audio.say(f"level-{level}", at_once=True)

    def _start(self, kind: str) -> None:
        self.audio.hush()
        self.stage.push(Practice(self.stage, self._players[self._who], kind, self._family))
