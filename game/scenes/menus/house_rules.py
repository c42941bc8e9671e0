"""Switching a game's house rules on and off. The printed rules are all of them off."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.entry import HouseRule
from game.scenes.menus.menu import BODY, Menu
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

RULES, _DONE = rows(BODY, FILL, 124, gap=12)
DONE = anchored(_DONE, "centre", 420, FILL)
ACROSS, WIDTH, HEIGHT, GAP = 4, 440, 520, 16


class HouseRules(Menu):
    heading = "House rules"
    line = "house-rules"

    def __init__(self, stage: Stage, rules: Sequence[HouseRule], switched_on: set[str]) -> None:
        super().__init__(stage)
        self._on = switched_on
        lines = [rules[first : first + ACROSS] for first in range(0, len(rules), ACROSS)]
        height = min(HEIGHT, (RULES.h + GAP) / len(lines) - GAP)
        self._cards: list[tuple[HouseRule, Box]] = [
            card
            for line, box in zip(lines, rows(RULES, *[height] * len(lines), gap=GAP), strict=True)
            for card in zip(line, columns(box, *[WIDTH] * len(line), gap=GAP), strict=True)
        ]

    def menu_targets(self) -> list[Target]:
        cards = [
            Target(rule.name, box, partial(self._switch, rule), sound="toggle") for rule, box in self._cards
        ]
        return [
            *cards,
            Button("done", DONE, self.back, default=True, label="Done", icon="icons/next", look="green"),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        for rule, card in self._cards:
            on, box = rule.name in self._on, card.moved(0, 120 * (1 - self.stage.focus.scale(rule.name)))
            picture, label = rows(box.inset(28), FILL, 64, gap=8)
            if on:
                canvas.frame("ui/glow", box.inset(-14))
            canvas.frame("ui/panel" if on else "ui/panel-dark", box)
            canvas.sprite(rule.picture, picture.centre, 0.75 * min(picture.w, picture.h))
            canvas.sprite(
                "icons/tick" if on else "icons/cross", anchored(box, "top-left", 84, 84, margin=18).centre, 84
            )
            canvas.text(rule.label, label, theme.SUBHEADING if on else theme.LIGHT_SUBHEADING)

    def _switch(self, rule: HouseRule) -> None:
        self._on ^= {rule.name}
        self.audio.say(f"house-{rule.name}" if rule.name in self._on else "house-off", at_once=True)
