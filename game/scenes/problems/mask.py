"""Completing a mask from the open bag."""

import math
from collections.abc import Iterable
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, around, shifted, towards
from game.engine.input import Input
from game.rules.core import chance, shuffled
from game.rules.problems.mask import GemBounced, GemSet, Mask, PlaceGem, SettingGems
from game.rules.problems.pieces import GEMS, Gem
from game.rules.problems.play import Posed
from game.rules.problems.table import ProblemAction, ProblemEvent, Solved
from game.scenes.guide import Prompt
from game.scenes.problems.antics import Antic
from game.scenes.problems.carry import Carry
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import PANEL
from game.scenes.problems.view import WINDOW, Gesture, Print, ProblemView
from game.ui.layout import columns
from game.ui.motion import bump, chase, chase_point, progress
from game.ui.targets import Target

SOCKETS = ((-75, -25), (75, -25), (0, 120))  # from the centre of a mask 400 wide
SOCKET_WIDTH = 101
BAG_BOX, MASK_BOX = columns(PANEL.inset(20, 0), 540, 450, gap=-7)
BAG, BAG_WIDTH = BAG_BOX.centre, BAG_BOX.w
MASK, MASK_WIDTH = MASK_BOX.centre, MASK_BOX.w
ZOOM = MASK_WIDTH / 400
SPOTS = tuple(shifted(MASK, x * ZOOM, y * ZOOM) for x, y in SOCKETS)
GEM_WIDTH, SET_WIDTH, HALO = 70, 100, 480
SNAP = 115  # a gem let go this near a socket is meant for it
GOLDEN_ANGLE = 137.5
# The finished mask wakes, leaps to the middle, shakes its head and laughs.
WAKING = Antic(
    x=(0, 0, -260, -260, -260, -260, -260, -260, -260),
    y=(0, 20, -90, 0, 0, -40, 0, -40, 0),
    turn=(0, 0, -16, 14, -14, 0, 0, 0, 0),
    wide=(1, 1.1, 1.1, 1.3, 1.3, 1.2, 1.4, 1.2, 1.3),
    tall=(1, 0.85, 1.35, 1.3, 1.3, 1.42, 1.2, 1.42, 1.3),
)
RAYS = 760


class MaskView(ProblemView[Mask, SettingGems]):
    has_moment = True
    by_lantern = True

    def __init__(self, context: TableContext, problem: SettingGems) -> None:
        super().__init__(context, problem)
        self._card = problem.card
        self._sockets = problem.sockets
        self._carry = Carry[int]()
        gems = shuffled(context.table.bag, chance(context.table.cards_posed))
        self._gems: dict[int, Gem] = dict(enumerate(gems))  # those still in the bag
        spread = 168 / math.sqrt(max(len(gems), 14))
        self._homes = [towards(BAG, n * GOLDEN_ANGLE, spread * math.sqrt(n + 0.5)) for n in range(len(gems))]
        self._at = list(self._homes)
        self._last: int | None = None  # the gem that was just let go
        self._pop = [0.0, 0.0, 0.0]
        self._woke = False

    @staticmethod
    def face(card: Mask) -> list[Print]:
        width = 244
        gems = [
            Print(f"table/gem-{gem}", shifted(WINDOW, x * width / 400, y * width / 400), 66)
            for gem, (x, y) in zip(card.gems, SOCKETS, strict=True)
        ]
        return [Print(f"masks/{card.face}", WINDOW, width), *gems]

    @staticmethod
    def pictures(card: Mask, context: TableContext) -> Iterable[Picture]:
        yield from (Sprite("table/bag-open", BAG_WIDTH), Sprite("ui/halo", HALO), Sprite("ui/rays", RAYS))
        yield Sprite(f"masks/{card.face}", MASK_WIDTH)
        for gem in GEMS:
            yield Sprite(f"table/socket-{gem}", SOCKET_WIDTH * ZOOM)
            yield from (Sprite(f"table/gem-{gem}", width) for width in (GEM_WIDTH, SET_WIDTH))

    def targets(self) -> list[Target]:
        held = self._carry.thing
        middle = min(self._gems, default=None)
        gems = [
            Target(
                f"gem-{n}",
                around(self._homes[n], 66),
                partial(self._pick_up, n),
                default=n == middle,
                rapid=True,
                sound="gem-pick",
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
        self._sockets = (True, True, True) if isinstance(event, Solved) else self.problem.sockets
        match event:
            case Posed():
                self.audio.effect("bag-open")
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
        if self.moment is not None:
            self._woke = True
        held = self._held()
        for n, home in enumerate(self._homes):
            self._at[n] = held[1] if held and held[0] == n else chase_point(self._at[n], home, ms, 80)
        self._pop = [chase(pop, 0, ms, 90) for pop in self._pop]

    def prompt(self) -> Prompt:
        socket = next((n for n, full in enumerate(self._sockets) if not full), 0)
        at, to = self.gesture(PlaceGem(socket, self._card.gems[socket])) or (None, None)
        return Prompt("mask", self.context.table.cards_posed, at, to, "lesson-mask", urgent=True)

    def gesture(self, action: ProblemAction) -> Gesture | None:
        if isinstance(action, PlaceGem) and action.gem in self._gems.values():
            return self._homes[self.find(action.gem)], SPOTS[action.socket]
        return None

    def draw(self, canvas: Canvas, drop: float) -> None:
        if self.moment is not None or self._woke:
            self._draw_awake(canvas, drop)
            return
        canvas.sprite("table/bag-open", shifted(BAG, 0, drop), BAG_WIDTH)
        canvas.sprite("ui/halo", shifted(MASK, 0, drop), HALO, alpha=1 if all(self._sockets) else 0.45)
        canvas.sprite(f"masks/{self._card.face}", shifted(MASK, 0, drop), MASK_WIDTH)
        held = self._held()
        aimed = self._socket_near(held[1]) if held else None
        for socket, gem in enumerate(self._card.gems):
            at = shifted(SPOTS[socket], 0, drop)
            scale = self._pop[socket] + (1.12 if socket == aimed else 1)
            hidden = self.level.from_memory and not self._sockets[socket]
            canvas.sprite(
                "ui/ring" if hidden else f"table/socket-{gem}", at, SOCKET_WIDTH * ZOOM, scale=scale
            )
            if self._sockets[socket]:
                canvas.sprite(f"table/gem-{gem}", at, SET_WIDTH, scale=scale)
        for n, gem in reversed(self._gems.items()):
            if not held or held[0] != n:
                scale = self.stage.focus.scale(f"gem-{n}") ** 3
                canvas.sprite(f"table/gem-{gem}", shifted(self._at[n], 0, drop), GEM_WIDTH, scale=scale)

    def _draw_awake(self, canvas: Canvas, drop: float) -> None:
        t = 1.0 if self.moment is None else self.moment
        at, angle, (wide, tall) = WAKING.place(shifted(MASK, 0, drop), t), WAKING.angle(t), WAKING.scale(t)
        canvas.sprite("table/bag-open", shifted(BAG, 0, drop), BAG_WIDTH, alpha=1 - progress(t, 0.2))
        canvas.sprite("ui/rays", at, RAYS, alpha=progress(t, 0.3))
        canvas.sprite(f"masks/{self._card.face}", at, MASK_WIDTH, scale=(wide, tall), angle=angle)
        blink = 1 - 0.9 * bump(progress(t - 0.42, 0.12))
        laugh = 1 + 0.4 * abs(math.sin(4 * math.pi * progress(t - 0.5, 0.5)))
        for gem, (x, y), opening in zip(self._card.gems, SOCKETS, (blink, blink, laugh), strict=True):
            spot = towards(towards(at, angle + 90, x * ZOOM * wide), angle + 180, y * ZOOM * tall)
            canvas.sprite(f"table/socket-{gem}", spot, SOCKET_WIDTH * ZOOM, scale=(wide, tall), angle=angle)
            canvas.sprite(f"table/gem-{gem}", spot, SET_WIDTH, scale=(wide, tall * opening), angle=angle)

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
