"""A bot plays with its own hand, which arrives just as its move falls due."""

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted
from game.rules.players import Character
from game.ui.motion import between, chase, ease, progress

REST: Point = (1290, 900)
WIDTH = 120
PALM = 0.41  # of the sprite's width, from its centre up to the palm
REACHING = 0.45  # of a drag's time goes on reaching for the thing


def draw_hand(
    canvas: Canvas,
    character: Character,
    palm: Point,
    width: float = WIDTH,
    *,
    closed: bool = False,
    alpha: float = 1,
) -> None:
    name = f"cast/{character}-{'fist' if closed else 'hand'}"
    canvas.sprite(name, shifted(palm, 0, width * PALM), width, alpha=alpha)


class BotHand:
    def __init__(self) -> None:
        self.at = self._start = REST
        self.carrying: object = None  # the action whose thing it holds
        self.due: tuple[int, object] | None = None
        self._since = 0
        self._shown = 0.0

    @property
    def busy(self) -> bool:
        return self._shown > 0

    def update(
        self, ms: float, now: int, due: tuple[int, object] | None, gesture: tuple[Point, Point | None] | None
    ) -> None:
        if due != self.due:
            self.due, self._since, self._start = due, now, self.at
        self._shown = chase(self._shown, 1 if gesture else 0, ms, 60)
        self.carrying = None
        if not due or not gesture:
            return
        (at, to), t = gesture, progress(now - self._since, max(1, due[0] - self._since))
        if to and t > REACHING:
            self.at, self.carrying = between(at, to, ease(progress(t - REACHING, 0.9 - REACHING)), 50), due[1]
        else:
            self.at = between(self._start, at, ease(progress(t, REACHING * 0.9 if to else 0.85)), 20)

    def draw(self, canvas: Canvas, character: Character) -> None:
        draw_hand(
            canvas, character, shifted(self.at, 10, 34), closed=self.carrying is not None, alpha=self._shown
        )
