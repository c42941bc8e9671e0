"""The screen between expeditions, which names the hunter and the guardian and waits."""

import math
from functools import partial

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import STAGE, Box, around, shifted
from game.rules.players import Player
from game.rules.treasure.actions import SetOut, TakeMoreSand
from game.rules.treasure.play import legal_actions
from game.rules.treasure.state import GLASSES, State
from game.scenes.calls import KEY_STEP, Wording, draw_presses
from game.scenes.guide import Prompt
from game.scenes.problems.hourglass import draw_hourglass
from game.scenes.seats import key_label
from game.scenes.treasure.context import TreasureContext
from game.ui import theme
from game.ui.layout import FILL, above, anchored, columns, right_of, rows
from game.ui.motion import ease_out, overshoot, progress
from game.ui.ribbon import draw_ribbon
from game.ui.targets import Button, Target

HEADING, _FIGURES, _ROLES, _BUTTONS = rows(STAGE.inset(0, 138), 176, FILL, 112, 136)
HUNTER_ROLE, GUARDIAN_ROLE = columns(_ROLES.moved(25, 0), 440, 440, gap=250)
HUNTER, GUARDIAN = above(HUNTER_ROLE, 348).centre, above(GUARDIAN_ROLE, 308).centre
GLASS = around(shifted(GUARDIAN, 200, 50), 130, 200)
GO = anchored(_BUTTONS, "bottom", 420, 140)
MORE_SAND = right_of(GO.inset(0, 15), 440, gap=80)
RIBBON_WIDTH, RAYS, HUNTER_WIDTH, GUARDIAN_WIDTH = 760, 640, 360, 280
CHOICE = right_of(around(GUARDIAN, 300, 372).moved(0, -34), 330)
HOW_TO_BET = anchored(STAGE.inset(24, 122), "bottom-left", 380, 230)
SLIDE = 900
READY_MS = 500  # it cannot be skipped by the tap that brought it


class HandOver:
    def __init__(self, context: TreasureContext) -> None:
        self._context = context
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return self._age < 2 * READY_MS

    @property
    def _offers_sand(self) -> bool:
        return not self._context.by_bot and TakeMoreSand() in legal_actions(self._context.state)

    def pictures(self) -> list[Sprite]:
        state, players = self._context.state, self._context.players
        return [
            Sprite("ui/ribbon", RIBBON_WIDTH),
            Sprite("ui/rays", RAYS),
            Sprite(f"cast/{players[state.hunter].character}-cheer", HUNTER_WIDTH),
            Sprite(f"cast/{players[state.guardian].character}-idle", GUARDIAN_WIDTH),
        ]

    def targets(self) -> list[Target]:
        if self._age < READY_MS:
            return []
        set_out, more = partial(self._context.act, SetOut()), partial(self._context.act, TakeMoreSand())
        go = Button("go", GO, set_out, True, label="Go!", icon="icons/play", look="green")
        offer = Button("more-sand", MORE_SAND, more, label="More sand", icon="icons/hourglass", look="gold")
        return [go, offer] if self._offers_sand else [go]

    def prompt(self) -> Prompt:
        context, state = self._context, self._context.state
        line = "more-sand" if self._offers_sand else "bot-hunts" if context.by_bot else "hunts"
        lesson = None if context.by_bot else "lesson-hunt"
        asides = ["lesson-sly"] if state.glasses else []
        asides += ["lesson-keys", "lesson-calls"] if context.calls.callers else ["lesson-keys"]
        hunter = context.players[state.hunter].character
        return Prompt(f"{line}.{hunter}", state.table.moves, GO, None, lesson, 300, asides=tuple(asides))

    def update(self, ms: float) -> None:
        self._age += ms

    def draw(self, canvas: Canvas) -> None:
        stage, state, players = self._context.stage, self._context.state, self._context.players
        age = math.inf if stage.settings.calm else self._age
        away = SLIDE * (1 - ease_out(progress(age, 500)))
        title = "Last round!" if state.round == state.rounds else f"Round {state.round} of {state.rounds}"
        draw_ribbon(
            canvas,
            title if age > 200 else "",
            HEADING.centre,
            RIBBON_WIDTH,
            scale=overshoot(progress(age, 350)),
        )
        _draw_hunter(canvas, players[state.hunter], -away, stage.sway_s)
        _draw_guardian(canvas, players[state.guardian], away, state, key_label(players, state.guardian))
        draw_how_to_bet(canvas, self._context, HOW_TO_BET)


def draw_how_to_bet(canvas: Canvas, context: TreasureContext, box: Box) -> None:
    hunter = context.players[context.state.hunter].character
    context.calls.draw_how(canvas, hunter, Wording("Watchers, bet now!", "Home", "Caught"), box)


def _draw_choice(canvas: Canvas, state: State, key: str, away: float) -> None:
    """The glasses that a sly guardian has left, and how many presses choose each. Never which is chosen."""
    left = state.guardians_glasses
    places = rows(CHOICE.moved(away, 0), *[CHOICE.h / len(GLASSES)] * len(left))
    for count, (glass, line) in enumerate(zip(left, places, strict=True), start=1):
        picture, presses = columns(line, 120, FILL)
        draw_hourglass(canvas, picture.centre, 66 * GLASSES[glass], 1.0)
        draw_presses(canvas, key, count, presses._replace(w=count * KEY_STEP))


def _draw_hunter(canvas: Canvas, player: Player, away: float, sway_s: float) -> None:
    at = shifted(HUNTER, away, 0)
    canvas.sprite("ui/rays", at, RAYS)
    canvas.sprite("ui/shadow", shifted(at, 0, 200), 300)
    canvas.sprite(
        f"cast/{player.character}-cheer", shifted(at, 0, -20 - 5 * math.sin(sway_s * 3)), HUNTER_WIDTH
    )
    canvas.sprite("table/bag", shifted(at, -220, 120), 190)
    _draw_role(canvas, HUNTER_ROLE.moved(away, 0), "Treasure hunter", player)


def _draw_guardian(canvas: Canvas, player: Player, away: float, state: State, key: str) -> None:
    at, glass = shifted(GUARDIAN, away, 0), GLASS.moved(away, 0)
    canvas.sprite("ui/shadow", shifted(at, 0, 176), 240)
    canvas.sprite(f"cast/{player.character}-idle", at, GUARDIAN_WIDTH)
    if state.glasses:
        _draw_choice(canvas, state, key, away)
    else:
        draw_hourglass(canvas, glass.centre, glass.w, 1.0)
        canvas.text(f"{state.sand_ms // 1000} s", above(glass.inset(-20, 0), 60, gap=4), theme.ON_PICTURE)
    _draw_role(canvas, GUARDIAN_ROLE.moved(away, 0), "Jungle guardian", player)


def _draw_role(canvas: Canvas, box: Box, role: str, player: Player) -> None:
    canvas.frame("ui/panel", box, corner=34)
    heading, name = rows(box.inset(24, 15), 36, 52, gap=-5)
    canvas.text(role, heading, theme.NOTE)
    canvas.text(player.title, name, theme.LARGE_BODY)
