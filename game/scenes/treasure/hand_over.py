"""The screen between expeditions, which names the hunter and the guardian and waits."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, shifted
from game.rules.players import Player
from game.rules.treasure.state import State
from game.scenes.problems.hourglass import draw_hourglass
from game.ui import theme
from game.ui.motion import ease_out, overshoot, progress

GO = around((960, 872), 420, 140)
MORE_SAND = around((1470, 872), 440, 110)
HUNTER, GUARDIAN = (640, 520), (1330, 540)


def draw_hand_over(
    canvas: Canvas, state: State, players: tuple[Player, ...], age: float, sway_s: float
) -> None:
    hunter, guardian = players[state.hunter], players[state.guardian]
    away = 900 * (1 - ease_out(progress(age, 500)))
    canvas.sprite("ui/ribbon", (960, 226), 760, scale=overshoot(progress(age, 350)))
    if age > 200:
        title = "Last round!" if state.round == state.rounds else f"Round {state.round} of {state.rounds}"
        canvas.text(title, around((960, 218), 500, 76), theme.BANNER._replace(size=54))

    at = shifted(HUNTER, -away, 0)
    canvas.sprite("ui/rays", at, 640)
    canvas.sprite("ui/shadow", shifted(at, 0, 200), 300)
    canvas.sprite(f"cast/{hunter.character}-cheer", shifted(at, 0, -20 - 5 * math.sin(sway_s * 3)), 360)
    canvas.sprite("table/bag", shifted(at, -220, 120), 190)
    _draw_role(canvas, around(shifted(at, 0, 230), 440, 112), "Treasure hunter", hunter)

    at = shifted(GUARDIAN, away, 0)
    canvas.sprite("ui/shadow", shifted(at, 0, 176), 240)
    canvas.sprite(f"cast/{guardian.character}-idle", at, 280)
    draw_hourglass(canvas, shifted(at, 200, 50), 130, 1.0)
    canvas.text(
        f"{state.table.level.sand_ms // 1000} s", around(shifted(at, 200, -84), 170, 60), theme.ON_PICTURE
    )
    _draw_role(canvas, around(shifted(at, 0, 210), 440, 112), "Jungle guardian", guardian)


def _draw_role(canvas: Canvas, box: Box, role: str, player: Player) -> None:
    canvas.frame("ui/panel", box, corner=34)
    canvas.text(
        role, Box(box.x + 24, box.y + 15, box.w - 48, 36), theme.LABEL._replace(size=26, colour=theme.WOOD)
    )
    canvas.text(player.title, Box(box.x + 24, box.y + 46, box.w - 48, 52), theme.NAME._replace(size=44))
