"""The shrine at the side of the screen: the Oracle, the Temple's coins, and a tray for the thing to throw."""

from collections.abc import Callable, Collection
from functools import partial

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Point, shifted
from game.engine.input import Input
from game.rules.lost_city.actions import Ask, Roll
from game.rules.lost_city.events import Hoard
from game.scenes.lost_city.die import Die
from game.scenes.lost_city.oracle import Oracle
from game.scenes.lost_city.places import HOARD, NICHE, SHRINE, TRAY
from game.scenes.lost_city.shown import Shown
from game.ui import theme
from game.ui.layout import columns
from game.ui.stage import Stage
from game.ui.targets import Target

HEAP, HEAP_COUNT = columns(HOARD.inset(0, 12), 68, 64)
COIN_WIDTH, BALL_WIDTH, RISEN_WIDTH = 46, 88, 500


class Shrine:
    def __init__(self, stage: Stage, shown: Shown) -> None:
        self._stage, self._shown = stage, shown
        self.die = Die(stage, TRAY)
        self.oracle = Oracle(stage, NICHE, TRAY.centre, RISEN_WIDTH)

    @property
    def busy(self) -> bool:
        return self.oracle.busy or self.die.hand.held or self.oracle.hand.held

    @property
    def in_use(self) -> bool:
        return self.busy or self.oracle.called or self.die.thrown

    def targets(
        self, actions: Collection[object], act: Callable[[object], object], spot: Point
    ) -> list[Target]:
        """For the pointer. The Oracle rises to `spot` as soon as its ball is picked up."""
        if Roll() in actions:
            return [Target("die", TRAY, self.die.hand.pick_up, sound="block-pick")]
        if Ask() in actions:
            ball = Target("ball", TRAY, partial(self._pick_up_ball, spot), sound="gem-pick")
            return [Target("oracle", self.oracle.box, partial(act, Ask())), ball]
        return []

    def thrown(self, event: Input) -> Roll | Ask | None:
        if self.die.hand.follow(event, self._stage.now):
            return Roll()
        return Ask() if self.oracle.hand.follow(event, self._stage.now) else None

    def put_back(self) -> None:
        self.die.hand.put_back()
        self.oracle.hand.put_back()

    def pictures(self) -> list[Picture]:
        ledge = Frame("ui/panel-stone", SHRINE, 30), Frame("ui/tray", TRAY, 26)
        things = (
            Sprite("items/coin", COIN_WIDTH),
            Sprite("oracle/ball", BALL_WIDTH),
            Sprite("oracle/body", NICHE.w),
        )
        return [*ledge, *things, *self.die.pictures()]

    def draw(self, canvas: Canvas, asking: bool) -> None:
        """While the Oracle may be asked, its ball takes the die's place."""
        oracle = self.oracle
        canvas.kept(_draw_ledge, self._shown.coins[Hoard()])
        if asking and not oracle.hand.held:
            canvas.sprite("oracle/ball", TRAY.centre, BALL_WIDTH, scale=self._stage.focus.scale("ball"))
        elif not oracle.risen:
            self.die.draw_at_home(canvas)
        oracle.draw_in_niche(canvas, self._shown.eye)
        oracle.draw_risen(canvas, self._shown.eye)

    def draw_flying(self, canvas: Canvas) -> None:
        self.die.draw_thrown(canvas)
        self.oracle.draw_ball(canvas)

    def _pick_up_ball(self, spot: Point) -> None:
        self.oracle.hand.pick_up()
        self.oracle.call(spot)


def _draw_ledge(canvas: Canvas, coins: int) -> None:
    canvas.frame("ui/panel-stone", SHRINE, corner=30)
    canvas.sprite("items/coin", shifted(HEAP.centre, -8, 6), COIN_WIDTH)
    canvas.sprite("items/coin", shifted(HEAP.centre, 8, -2), COIN_WIDTH)
    canvas.text(str(coins), HEAP_COUNT, theme.LIGHT_SUBHEADING)
    canvas.frame("ui/tray", TRAY, corner=26)
