"""The microphone on the screen: a countdown, a lamp and a level meter."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, shifted
from game.engine.lettering import Style
from game.narration.limits import LONGEST_S
from game.narration.microphone import Microphone
from game.scenes.cd_player.sleeve import clock
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.motion import Script, Steps, chase, overshoot
from game.ui.stage import Stage

BARS, LOUD_BARS, METER_FALL_MS = 16, 2, 250
COUNTDOWN = {3: "own-three", 2: "own-two", 1: "own-one"}
COUNT = Style(130, theme.WHITE, edge=theme.INK)
RED, GREEN = "#e8483f", "#62bd58"


class Recorder:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.microphone: Microphone | None = None
        self.level = 0.0
        self._countdown = Script()
        self._count = 0

    @property
    def open(self) -> bool:
        return self.microphone is not None

    @property
    def recording(self) -> bool:
        return self.open and not self._countdown.running

    @property
    def gone(self) -> bool:
        return bool(self.microphone and self.microphone.gone)

    @property
    def stopped(self) -> bool:
        """It can take no more, and must be hung up."""
        return self.gone or bool(self.microphone and self.microphone.full)

    def start(self) -> None:
        self._stage.audio.hush()
        self.microphone = Microphone()
        self._countdown = Script(self._count_down(self.microphone))

    def hang_up(self) -> bytes:
        """Returns what was recorded."""
        microphone, self.microphone, self._count = self.microphone, None, 0
        return microphone.close() if microphone else b""

    def update(self, ms: float) -> None:
        if self.microphone:
            self._countdown.update(ms)
            self.level = max(self.microphone.level, chase(self.level, 0, ms, METER_FALL_MS))

    def draw(self, canvas: Canvas, lamp: Box, gauge: Box, cue: str) -> None:
        if self._count:
            canvas.sprite("ui/halo", lamp.centre, 260)
            scale = 1 if self._stage.settings.calm else overshoot(min(1, 0.3 + 3 * self._countdown.t))
            canvas.text(str(self._count), lamp, COUNT, scale=scale)
        else:
            canvas.frame(
                "ui/button-red" if self.recording else "ui/button-wood", around(lamp.centre, 128), corner=60
            )
            canvas.sprite("icons/microphone", shifted(lamp.centre, 0, -5), 92, scale=0.9 + 0.2 * self.level)
        meter, status = rows(gauge, 58, FILL, gap=8)
        canvas.frame("ui/tray", meter, corner=24)
        for n, bar in enumerate(columns(meter.inset(15, 13), *[FILL] * BARS, gap=6)):
            lit = RED if n >= BARS - LOUD_BARS else GREEN
            canvas.fill(bar, lit if n + 0.5 < self.level * BARS else theme.WOOD)
        time = f"{clock(self.microphone.seconds if self.microphone else 0)} of {clock(LONGEST_S)}"
        canvas.text(f"{cue}  {time}" if self.recording else "Get ready", status, theme.LIGHT_LABEL)

    def _count_down(self, microphone: Microphone) -> Steps:
        yield lambda: microphone.ready
        for count, line in COUNTDOWN.items():
            self._count = count
            self._stage.audio.say(line, at_once=True)
            yield 1000
        self._count = 0
        self._stage.audio.hush()
        microphone.record()
