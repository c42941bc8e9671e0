"""Recording a story: the script, a countdown and a level meter."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.canvas import Canvas, Frame, Picture
from game.engine.geometry import Box, around, shifted
from game.engine.input import Dropped, Input
from game.engine.lettering import Style
from game.narration.limits import LONGEST_S, Trouble
from game.narration.microphone import Microphone
from game.narration.mixing import Source
from game.narration.takes import script
from game.narration.troubles import LONGEST
from game.scenes.cd_player.places import CAPTION
from game.scenes.cd_player.sleeve import clock, draw_sleeve, sleeve_in, sleeve_picture
from game.scenes.cd_player.transcript import Transcript
from game.scenes.cd_player.trouble import message
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.motion import Script, Steps, chase, overshoot
from game.ui.stage import Stage
from game.ui.targets import Button, Target

_SIDE, SCRIPT = columns(Box(50, 150, 1820, 780), 520, FILL, gap=20)
DESK, ACTION = rows(_SIDE, FILL, 108, gap=12)
_TOP, LAMP, ADVICE = rows(DESK.inset(40, 36), 280, FILL, 130)
SLEEVE = sleeve_in(_TOP)
METER, STATUS = rows(ADVICE, 58, FILL, gap=8)
BARS = columns(METER.inset(15, 13), *[FILL] * 16, gap=6)
LOUD_BARS, METER_FALL_MS = 2, 250
COUNTDOWN = {3: "own-three", 2: "own-two", 1: "own-one"}
COUNT = Style(130, theme.WHITE, edge=theme.INK)
RED, GREEN = "#e8483f", "#62bd58"


class Booth(Menu):
    heading = "Tell the story"
    line = "own-ready"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(self, stage: Stage, track: int, done: Callable[[Source, bool], None]) -> None:
        """`done` is given the story, and whether the microphone went in the middle of it."""
        super().__init__(stage)
        self._track, self._done = track, done
        self._script = Transcript(stage.canvas, SCRIPT, script(stage.stories.recordings[track]))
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

    def pictures(self) -> Iterable[Picture]:
        poster = sleeve_picture(self.stage.stories, self._track, SLEEVE)
        return [*super().pictures(), Frame("ui/panel", SCRIPT), Frame("ui/panel-dark", DESK), poster]

    def leave(self) -> None:
        self._hang_up()

    def abandon(self) -> None:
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
            self._done(event.file, False)
        return False

    def menu_targets(self) -> list[Target]:
        button = partial(Button, box=ACTION, default=True)
        if self.recording:
            action = button("finish", press=self._finish, label="Finished", icon="icons/tick", look="green")
        elif self.busy:
            action = button("cancel", press=self._hang_up, label="Wait!", icon="icons/stop")
        else:
            action = button("start", press=self._start, label="Record", icon="icons/microphone", look="red")
        return [action, *self._script.buttons()]

    def update(self, ms: float) -> None:
        if not (microphone := self.microphone):
            return
        self._countdown.update(ms)
        self._level = max(microphone.level, chase(self._level, 0, ms, METER_FALL_MS))
        if self.recording and (microphone.full or microphone.gone):
            self._finish()
        elif microphone.gone:
            self._hang_up()
            self.stage.push(message(self.stage, Trouble.NO_MICROPHONE))

    def draw_menu(self, canvas: Canvas) -> None:
        self._script.draw()
        canvas.frame("ui/panel-dark", DESK)
        draw_sleeve(canvas, self.stage.stories, self._track, SLEEVE)
        if not self.microphone:
            canvas.sprite("icons/microphone", LAMP.centre, 130)
            words = f"Record up to {LONGEST},\nor drop in a recording\nfrom a phone."
            canvas.text(words, ADVICE, theme.LIGHT_BODY)
            return
        if self._count:
            self._draw_count(canvas)
        else:
            self._draw_lamp(canvas)
        self._draw_meter(canvas)
        time = f"{clock(self.microphone.seconds)} of {clock(LONGEST_S)}"
        canvas.text(f"Read now!  {time}" if self.recording else "Get ready", STATUS, theme.LIGHT_LABEL)

    def _draw_count(self, canvas: Canvas) -> None:
        canvas.sprite("ui/halo", LAMP.centre, 260)
        scale = 1 if self.stage.settings.calm else overshoot(min(1, 0.3 + 3 * self._countdown.t))
        canvas.text(str(self._count), LAMP, COUNT, scale=scale)

    def _draw_lamp(self, canvas: Canvas) -> None:
        canvas.frame(
            "ui/button-red" if self.recording else "ui/button-wood", around(LAMP.centre, 128), corner=60
        )
        canvas.sprite("icons/microphone", shifted(LAMP.centre, 0, -5), 92, scale=0.9 + 0.2 * self._level)

    def _draw_meter(self, canvas: Canvas) -> None:
        canvas.frame("ui/tray", METER, corner=24)
        for n, bar in enumerate(BARS):
            lit = RED if n >= len(BARS) - LOUD_BARS else GREEN
            canvas.fill(bar, lit if n + 0.5 < self._level * len(BARS) else theme.WOOD)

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
        went = bool(self.microphone and self.microphone.gone)
        samples = self._hang_up()
        self.stage.pop()
        self._done(samples, went)
