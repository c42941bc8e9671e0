"""The team, as figures who stand, hop and cheer."""

import math
from collections.abc import Sequence
from typing import Literal

from game.engine import keys
from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, around, shifted
from game.rules.players import Player
from game.scenes.seats import snatch_keys
from game.ui import theme

Pose = Literal["idle", "cheer"]

KEY = 64
FEET = 0.62  # of the width, below the middle


def explorer(player: Player, pose: Pose, width: float) -> Sprite:
    return Sprite(f"cast/{player.character}-{pose}", width)


def draw_explorer(
    canvas: Canvas,
    player: Player,
    feet: Point,
    width: float,
    pose: Pose = "idle",
    lift: float = 0,
    mirror: bool = False,
) -> None:
    canvas.sprite("ui/shadow", feet, 0.7 * width)
    at = shifted(feet, 0, -FEET * width - lift)
    canvas.sprite(explorer(player, pose, width).name, at, width, mirror=mirror)


def draw_key(canvas: Canvas, players: Sequence[Player], seat: int, at: Point) -> None:
    """A bot has none."""
    if not players[seat].bot:
        cap = around(at, KEY)
        canvas.frame("ui/keycap", cap, corner=24)
        canvas.text(keys.label(snatch_keys(players)[seat]), cap.inset(8).moved(0, -3), theme.NAME)


def bounce(ms: float, seat: int, height: float) -> float:
    """Each hops in their own time."""
    return height * abs(math.sin(ms / 130 + 1.1 * seat))
