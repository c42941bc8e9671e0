"""Completing a mask from the open bag."""

import math
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, shifted, towards
from game.engine.input import Input
from game.rules.core import chance, shuffled
from game.rules.problems.actions import PlaceGem, ProblemAction
from game.rules.problems.cards import Gem, Mask
from game.rules.problems.events import GemBounced, GemSet, ProblemEvent, Solved
from game.scenes.guide import Prompt
from game.scenes.problems.card_face import SOCKET_WIDTH, SOCKETS
from game.scenes.problems.carry import Carry
from game.scenes.problems.context import PANEL, PanelView, TableContext
from game.ui.motion import chase, chase_point
from game.ui.targets import Target

BAG, BAG_WIDTH = (PANEL.x + 290, PANEL.centre[1]), 540
MASK, MASK_WIDTH = (PANEL.right - 252, PANEL.centre[1]), 450
ZOOM = MASK_WIDTH / 400
SPOTS = tuple(shifted(MASK, x * ZOOM, y * ZOOM) for x, y in SOCKETS)
GEM_WIDTH, SET_WIDTH = 70, 100
SNAP = 115  # a gem let go this near a socket is meant for it
GOLDEN_ANGLE = 137.5


class MaskView(PanelView):
    def __init__(self, context: TableContext, card: Mask) -> None:
        super().__init__(context)
        self._card = card
        self._sockets = context.table.sockets
        self._carry = Carry[int]()
        gems = shuffled(context.table.bag, chance(context.table.cards_posed))
        self._gems: dict[int, Gem] = dict(enumerate(gems))  # those still in the bag
        spread = 168 / math.sqrt(max(len(gems), 14))
        self._homes = [towards(BAG, n * GOLDEN_ANGLE, spread * math.sqrt(n + 0.5)) for n in range(len(gems))]
        self._at = list(self._homes)
        self._last: int | None = None  # the gem that was just let go
        self._pop = [0.0, 0.0, 0.0]

    def targets(self) -> list[Target]:
        held = self._carry.thing
        middle = min(self._gems, default=None)
        gems = [
            Target(
                f"gem-{n}",
                around(self._homes[n], 66),
                partial(self._pick_up, n),
                n == middle,
                True,
                "gem-pick",
            )
            for n in reversed(self._gems)
        ]
        if held is None:
            return gems
        empty = [socket for socket, full in enumerate(self._sockets) if not full]
        sockets = [
            Target(f"socket-{n}", around(SPOTS[n], 150), self._drop, n == empty[0], sound=None) for n in empty
        ]
        return [*sockets, Target("open-bag", around(BAG, 420), self.let_go, sound="gem-drop")]

    def handle(self, event: Input) -> bool:
        if self._carry.release(event):
            self._drop()
        return False

    def let_go(self) -> None:
        self._carry.put_down()

    def show(self, event: ProblemEvent) -> None:
        self._sockets = self.context.table.sockets
        match event:
            case GemSet(socket, gem):
                del self._gems[self._last if self._last in self._gems else self.find(gem)]
                self._pop[socket] = 0.45
                self.context.effects.sparkle(SPOTS[socket], 90, 6)
                self.audio.effect("gem-set")
            case GemBounced(socket):
                self._pop[socket] = -0.25
                self.audio.effect("gem-bounce")
            case Solved():
                self.context.effects.sparkle(MASK, 280, 14)
        self._last = None

    def update(self, ms: float) -> None:
        held = self._held()
        for n, home in enumerate(self._homes):
            self._at[n] = held[1] if held and held[0] == n else chase_point(self._at[n], home, ms, 80)
        self._pop = [chase(pop, 0, ms, 90) for pop in self._pop]

    def prompt(self) -> Prompt:
        socket = next((n for n, full in enumerate(self._sockets) if not full), 0)
        at, to = self.gesture(PlaceGem(socket, self._card.gems[socket])) or (None, None)
        return Prompt("mask", self.context.table.cards_posed, at, to, "lesson-mask", urgent=True)

    def gesture(self, action: ProblemAction) -> tuple[Point, Point | None] | None:
        if isinstance(action, PlaceGem) and action.gem in self._gems.values():
            return self._homes[self.find(action.gem)], SPOTS[action.socket]
        return None

    def draw(self, canvas: Canvas, drop: float) -> None:
        canvas.sprite("table/bag-open", shifted(BAG, 0, drop), BAG_WIDTH)
        canvas.sprite("ui/halo", shifted(MASK, 0, drop), 480, alpha=1 if all(self._sockets) else 0.45)
        canvas.sprite(f"masks/{self._card.face}", shifted(MASK, 0, drop), MASK_WIDTH)
        held = self._held()
        aimed = self._socket_near(held[1]) if held else None
        for socket, gem in enumerate(self._card.gems):
            at, scale = shifted(SPOTS[socket], 0, drop), 1 + self._pop[socket] + 0.12 * (socket == aimed)
            canvas.sprite(f"table/socket-{gem}", at, SOCKET_WIDTH * ZOOM * 1.1, scale=scale)
            if self._sockets[socket]:
                canvas.sprite(f"table/gem-{gem}", at, SET_WIDTH, scale=scale)
        for n, gem in reversed(self._gems.items()):
            if not held or held[0] != n:
                scale = self.stage.focus.scale(f"gem-{n}") ** 3
                canvas.sprite(f"table/gem-{gem}", shifted(self._at[n], 0, drop), GEM_WIDTH, scale=scale)

    def rehearse(self, canvas: Canvas) -> None:
        for gem in self._card.gems:
            canvas.sprite(f"table/gem-{gem}", MASK, SET_WIDTH)

    def draw_carried(self, canvas: Canvas) -> None:
        if held := self._held():
            canvas.sprite(f"table/gem-{self._gems[held[0]]}", held[1], SET_WIDTH)

    def _held(self) -> tuple[int, Point] | None:
        action = self.context.bot_hand.carrying
        if isinstance(action, PlaceGem) and action.gem in self._gems.values():
            return self.find(action.gem), self.context.bot_hand.at
        return None if self._carry.thing is None else (self._carry.thing, self.stage.pointer)

    def find(self, gem: Gem) -> int:
        return next(n for n, each in self._gems.items() if each == gem)

    def _socket_near(self, at: Point) -> int | None:
        near = [n for n, spot in enumerate(SPOTS) if not self._sockets[n] and math.dist(spot, at) < SNAP]
        return min(near, key=lambda n: math.dist(SPOTS[n], at), default=None)

    def _pick_up(self, n: int) -> None:
        if self.stage.focus.by_keys:
            self._carry.pick_up(n, None)
        else:
            # The gems' boxes overlap, so take the one that the pointer is really on.
            pointer = self.stage.pointer
            self._carry.pick_up(
                min(self._gems, key=lambda each: math.dist(self._homes[each], pointer)), pointer
            )

    def _drop(self) -> None:
        self._last, socket = self._carry.thing, self._socket_near(self.stage.pointer)
        self.let_go()
        if self._last is not None and socket is not None:
            self.context.act(PlaceGem(socket, self._gems[self._last]))
        self._last = None
