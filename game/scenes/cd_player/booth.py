"""Recording a story: the script, a countdown and a level meter."""

from collections.abc import Callable
from pathlib import Path

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.engine.input import Dropped, Input
from game.narration.limits import LONGEST_S, Trouble
from game.narration.microphone import Microphone
from game.narration.takes import script
from game.scenes.cd_player.sleeve import CAPTION, clock, draw_sleeve, sleeve_at
from game.scenes.cd_player.transcript import Transcript
from game.scenes.cd_player.troubles import FORMATS, LONGEST, message
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.motion import Script, Steps, chase, overshoot
from game.ui.stage import Stage
from game.ui.targets import Button, Target

DESK, SCRIPT = Box(50, 150, 520, 660), Box(590, 150, 1280, 780)
ACTION = Box(50, 822, 520, 108)
LAMP = DESK.centre[0], DESK.y + 424
COUNTDOWN = {3: "own-three", 2: "own-two", 1: "own-one"}
BARS, LOUD_BARS = 16, 2
RED, GREEN = "#e8483f", "#62bd58"


class Booth(Menu):
    heading = "Tell the story"
    line = "own-ready"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(self, stage: Stage, track: int, done: Callable[[bytes | Path], None]) -> None:
        super().__init__(stage)
        self._track, self._done = track, done
        self._script = Transcript(stage.canvas, SCRIPT, script(stage.stories.recordings[track]), 48)
        self.microphone: Microphone | None = None
        self._countdown = Script()
        self._count = 0
        self._level = 0.0

    @property
    def busy(self) -> bool:
        return self.microphone is not None

    @property
    def recording(self) -> bool:
        return self.busy and not self._countdown.running

    def leave(self) -> None:
        self._hang_up()

    def back(self) -> None:
        """A slip of the finger must not lose a story."""
        if self.recording:
            self._finish()
        else:
            super().back()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and not self.busy:
            self.stage.pop()
            self._done(event.file)
        return False

    def menu_targets(self) -> list[Target]:
        if self.recording:
            action = Button(
                "finish", ACTION, self._finish, True, label="Finished", icon="icons/tick", look="green"
            )
        elif self.busy:
            action = Button("cancel", ACTION, self._hang_up, True, label="Wait!", icon="icons/stop")
        else:
            action = Button(
                "start", ACTION, self._start, True, label="Record", icon="icons/microphone", look="red"
            )
        return [action, *self._script.buttons()]

    def update(self, ms: float) -> None:
        if not (microphone := self.microphone):
            return
        self._countdown.update(ms)
        self._level = max(microphone.level, chase(self._level, 0, ms, 250))
        if self.recording and (microphone.full or microphone.gone):
            self._finish()
        elif microphone.gone:
            self._hang_up()
            self.stage.push(message(self.stage, Trouble.NO_MICROPHONE))

    def draw_menu(self, canvas: Canvas) -> None:
        self._script.draw()
        canvas.frame("ui/panel-dark", DESK)
        draw_sleeve(
            canvas, self.stage.stories, self._track, sleeve_at(DESK.x + 50, DESK.y + 44, DESK.w - 100)
        )
        if not self.microphone:
            canvas.sprite("icons/microphone", LAMP, 130)
            words = f"Record up to {LONGEST},\nor drop in a sound file:\n{FORMATS}."
            canvas.text(words, Box(DESK.x + 40, DESK.bottom - 166, DESK.w - 80, 130), theme.LIGHT_BODY)
            return
        if self._count:
            canvas.sprite("ui/halo", LAMP, 260)
            scale = 1 if self.stage.settings.calm else overshoot(min(1, 0.3 + 3 * self._countdown.t))
            canvas.text(
                str(self._count), around(LAMP, 200, 160), theme.BANNER._replace(size=130), scale=scale
            )
        else:
            canvas.frame(
                "ui/button-red" if self.recording else "ui/button-wood", around(LAMP, 128), corner=60
            )
            canvas.sprite("icons/microphone", (LAMP[0], LAMP[1] - 5), 92, scale=0.9 + 0.2 * self._level)
        self._draw_meter(canvas, Box(DESK.x + 50, DESK.bottom - 152, DESK.w - 100, 58))
        time = f"{clock(self.microphone.seconds)} of {clock(LONGEST_S)}"
        words = f"Read now!  {time}" if self.recording else "Get ready"
        canvas.text(words, Box(DESK.x + 40, DESK.bottom - 88, DESK.w - 80, 54), theme.LIGHT_LABEL)

    def _draw_meter(self, canvas: Canvas, box: Box) -> None:
        canvas.frame("ui/tray", box, corner=24)
        step = (box.w - 24) / BARS
        for bar in range(BARS):
            lit = RED if bar >= BARS - LOUD_BARS else GREEN
            colour = lit if bar + 0.5 < self._level * BARS else theme.WOOD
            canvas.fill(Box(box.x + 15 + bar * step, box.y + 13, step - 6, box.h - 26), colour)

    def _start(self) -> None:
        self.audio.hush()
        self.microphone = Microphone()
        self._countdown = Script(self._count_down(self.microphone))

    def _count_down(self, microphone: Microphone) -> Steps:
        yield lambda: microphone.ready
        for count, line in COUNTDOWN.items():
            self._count = count
            self.audio.say(line, at_once=True)
            yield 1000
        self._count = 0
        self.audio.hush()
        microphone.record()

    def _hang_up(self) -> bytes:
        microphone, self.microphone, self._count = self.microphone, None, 0
        return microphone.close() if microphone else b""

    def _finish(self) -> None:
        samples = self._hang_up()
        self.stage.pop()
        self._done(samples)
