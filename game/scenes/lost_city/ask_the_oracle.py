"""The Oracle and the die as toys, outside any game."""

import random
from collections.abc import Callable, Iterable

from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import STAGE, Box, around, shifted
from game.engine.input import Input
from game.rules.lost_city.tracks import COLOURS, FACES, Colour
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.die import Die
from game.scenes.lost_city.oracle import Oracle
from game.scenes.lost_city.throwing import Throwable
from game.ui import theme
from game.ui.effects import Effects
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.motion import Steps
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Target

BACK = anchored(STAGE, "top-left", 110, 100, margin=23)
ROOM, _CAPTIONS = rows(STAGE, FILL, 120)
_LEFT, _MIDDLE, _RIGHT = columns(ROOM, FILL, 940, FILL)
ORACLE, ORACLE_WIDTH = shifted(_MIDDLE.centre, 0, 50), 660
SIGN = anchored(_LEFT.moved(0, 130), "top", FILL, 230, margin=36)
BALL_WIDTH = 112


def _tray_and_button(side: Box) -> tuple[Box, Box]:
    tray, button = rows(anchored(side, "bottom", 340, 330, margin=70), FILL, 124, gap=20)
    return around(tray.centre, tray.h), button


BALL_TRAY, ASK = _tray_and_button(_LEFT)
DIE_TRAY, ROLL = _tray_and_button(_RIGHT)


class AskTheOracle(Scene):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._effects = stage, Effects(stage.settings)
        self._oracle_queue, self._die_queue = AnimationQueue(stage.audio), AnimationQueue(stage.audio)
        self.die = Die(stage, DIE_TRAY)
        self.oracle = Oracle(stage, around(ORACLE, ORACLE_WIDTH), BALL_TRAY.centre, ORACLE_WIDTH)
        self.oracle.call(ORACLE)
        self.oracle.risen = 1
        self.eye: Colour = random.choice(COLOURS)
        self._ball_out = False

    @property
    def busy(self) -> bool:
        return self._oracle_queue.running or self._die_queue.running or self._effects.busy

    def enter(self) -> None:
        self._stage.audio.say("oracle-welcome", at_once=True)

    def back(self) -> None:
        self._stage.pop()

    def interrupt(self) -> None:
        self.die.hand.put_back()
        self.oracle.hand.put_back()

    def pictures(self) -> Iterable[Picture]:
        return [Backdrop("backdrops/vault"), *self.oracle.pictures(), *self.die.pictures()]

    def targets(self) -> list[Target]:
        targets = [
            Target("oracle", self.oracle.box, self._poke, sound=None),
            Button("Ask", ASK, self._ask, True, label="Ask", icon="oracle/ball", look="green"),
            Button("Roll", ROLL, self._roll, label="Roll", icon="items/die-5"),
            Button("back", BACK, self.back, sound="back", icon="icons/back"),
        ]
        if not self._stage.focus.by_keys and not self._ball_out:
            targets.append(Target("ball", BALL_TRAY, self.oracle.hand.pick_up, sound="gem-pick"))
        if not self._stage.focus.by_keys and not self._die_queue.running:
            targets.append(Target("die", DIE_TRAY, self.die.hand.pick_up, sound="block-pick"))
        return targets

    def handle(self, event: Input) -> bool:
        toys: dict[Throwable, Callable[[], None]] = {self.oracle.hand: self._ask, self.die.hand: self._roll}
        for hand, throw in toys.items():
            if hand.follow(event, self._stage.now):
                throw()
        return False

    def update(self, ms: float) -> None:
        self._oracle_queue.update(ms)
        self._die_queue.update(ms)
        self._effects.update(ms)

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "vault", self._stage.sway_s, fronds=False)
        canvas.frame("ui/panel", SIGN)
        picture, words = rows(SIGN.inset(28, 22), 72, FILL)
        canvas.sprite("icons/speech", picture.centre, picture.h)
        canvas.text("Ask the Oracle anything!", words, theme.SUBHEADING)
        for tray in (BALL_TRAY, DIE_TRAY):
            canvas.frame("ui/panel-stone", tray, corner=30)
        if not self._ball_out and not self.oracle.hand.held:
            canvas.sprite("oracle/ball", BALL_TRAY.centre, BALL_WIDTH, scale=self._stage.focus.scale("ball"))
        self.die.draw_at_home(canvas)
        self.oracle.draw_risen(canvas, self.eye)

    def draw_over(self, canvas: Canvas) -> None:
        self.oracle.draw_ball(canvas)
        self.die.draw_thrown(canvas)
        self._effects.draw(canvas)

    def _ask(self) -> None:
        if not self._ball_out:
            self._ball_out = True
            self._stage.audio.hush()
            self._oracle_queue.add(self._answer(random.choice((True, False))))

    def _answer(self, yes: bool) -> Steps:
        queue = self._oracle_queue
        yield from self.oracle.swallow(queue)
        self.eye = random.choice([colour for colour in COLOURS if colour != self.eye])
        queue.say("oracle-yes" if yes else "oracle-no", at_once=True)
        if yes:
            self._effects.sparkle(ORACLE, 420, 14)
        yield from self.oracle.tell(queue, yes)
        yield 900
        yield from self.oracle.return_ball(queue)
        self._ball_out = False

    def _poke(self) -> None:
        queue = self._oracle_queue
        if not queue.running:
            self.oracle.answer = None
            self._stage.audio.effect("pop")
            queue.say("oracle-poked", at_once=True)
            queue.add(self.oracle.blink(queue))

    def _roll(self) -> None:
        if not self._die_queue.running:
            self._die_queue.add(self._tumble(random.choice(FACES)))

    def _tumble(self, face: int) -> Steps:
        yield from self.die.roll(self._die_queue, face, ROOM)
        self._die_queue.say(f"city-rolled-{face}", at_once=True)
        yield 800
        yield from self.die.go_home(self._die_queue)
