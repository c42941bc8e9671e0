"""What the race needs from the scene that holds it."""

from typing import Any, Protocol

from game.host.host import AnyHost
from game.rules.lost_city import State
from game.scenes.calls import Calls
from game.scenes.guide import Guide
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.display import RaceDisplay
from game.scenes.playing import HURRY, Hooks
from game.scenes.problems.bot_hand import BotHand
from game.ui.effects import Effects
from game.ui.stage import Stage
from game.ui.targets import Target


class RaceContext(Protocol):
    stage: Stage
    host: AnyHost
    hooks: Hooks
    effects: Effects
    guide: Guide
    calls: Calls
    queue: AnimationQueue
    display: RaceDisplay
    bot_hand: BotHand

    @property
    def race(self) -> State: ...

    def act(self, action: Any) -> bool: ...

    def targets(self) -> list[Target]: ...


def is_brief(context: RaceContext, seat: int) -> bool:
    """A bot's turn is cut short for the people who wait, but not in a demo."""
    return context.hooks.attended and context.host.players[seat].bot is not None


def pace_of(context: RaceContext, brisk: float = 1) -> float:
    """How fast the screen plays. `brisk` is for a bot's turn."""
    usual = brisk if is_brief(context, context.display.shown.seat) else 1
    return context.stage.speed * (max(HURRY, 2 * usual) if context.queue.hurried else usual)
