"""Sound, sight and speed."""

from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, clamp
from game.scenes.menus.menu import BODY, Menu
from game.scenes.menus.message import Message
from game.storage.family import Family
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

_PANELS, _BUTTONS = rows(BODY.inset(46, 4), FILL, 100, gap=10)
LEFT, RIGHT = columns(_PANELS, 960, FILL, gap=20)
GUIDE_AGAIN, SHOW_CREDITS = columns(_BUTTONS, 560, 560, gap=20)
CREDITS = (
    "An unofficial adaptation of two printed games, with our own art, stories and music. "
    "The narration is synthetic: Piper's Cori, John and LJSpeech voices. "
    "Instruments: the FluidR3 soundfont by Frank Wen. Letters: Fredoka One and Source Sans Pro."
)


@dataclass(frozen=True)
class Dial:
    field: str
    label: str
    icon: str
    low: int
    high: int
    step: int


DIALS = (
    Dial("speech", "Speech", "speech", 0, 10, 1),
    Dial("music", "Music", "music", 0, 10, 1),
    Dial("effects", "Effects", "effects", 0, 10, 1),
    Dial("text_percent", "Text size", "text-size", 100, 150, 25),
    Dial("speed_percent", "Speed", "speed", 50, 300, 50),
)
SWITCHES = (
    ("muted", "Mute", "mute"),
    ("captions", "Captions", "captions"),
    ("lessons", "Lessons", "practice"),
    ("hints", "Hints", "help"),
    ("calm", "Less motion", "calm"),
    ("tell_everything", "Whole stories", "disc"),
    ("fullscreen", "Full screen", "fullscreen"),
)


def _lines(panel: Box, count: int) -> list[Box]:
    return [
        anchored(line, "centre", FILL, min(92, line.h - 4))
        for line in rows(panel.inset(40, 30), *[FILL] * count)
    ]


# A label, less, a gauge and more; and a label and a switch.
DIAL_BOXES = [columns(line, FILL, 92, 268, 92, gap=12) for line in _lines(LEFT, len(DIALS))]
SWITCH_BOXES = [columns(line, FILL, 220, gap=10) for line in _lines(RIGHT, len(SWITCHES))]


class SettingsMenu(Menu):
    heading = "Settings"

    def __init__(self, stage: Stage, family: Family | None = None) -> None:
        """With a family, their lessons can be given again."""
        super().__init__(stage)
        self._family = family

    def menu_targets(self) -> list[Target]:
        targets: list[Target] = []
        for dial, (_, less, _, more) in zip(DIALS, DIAL_BOXES, strict=True):
            for way, icon, box in ((-1, "minus", less), (1, "plus", more)):
                turn, first = partial(self._turn, dial, way), dial is DIALS[0] and way > 0
                targets.append(
                    Button(f"{dial.field}-{icon}", box, turn, default=first, rapid=True, icon=f"icons/{icon}")
                )
        for (field, _, _), (_, box) in zip(SWITCHES, SWITCH_BOXES, strict=True):
            on = getattr(self.stage.settings, field)
            flip = partial(setattr, self.stage.settings, field, not on)
            label, icon = ("On", "icons/tick") if on else ("Off", "icons/cross")
            targets.append(
                Button(
                    field, box, flip, sound="toggle", label=label, icon=icon, look="gold" if on else "wood"
                )
            )
        if self._family:
            again = partial(self._guide_again, self._family)
            targets.append(Button("guide", GUIDE_AGAIN, again, label="Guide us again", icon="icons/help"))
        return [*targets, Button("credits", SHOW_CREDITS, self._credit, label="Credits", icon="icons/info")]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel-dark", LEFT)
        canvas.frame("ui/panel-dark", RIGHT)
        for dial, (label, _, gauge, _) in zip(DIALS, DIAL_BOXES, strict=True):
            _draw_label(canvas, label, dial.label, dial.icon)
            _draw_gauge(canvas, gauge.inset(0, 10), dial, getattr(self.stage.settings, dial.field))
        for (_, words, icon), (label, _) in zip(SWITCHES, SWITCH_BOXES, strict=True):
            _draw_label(canvas, label, words, icon)

    def _turn(self, dial: Dial, way: int) -> None:
        value = getattr(self.stage.settings, dial.field) + way * dial.step
        setattr(self.stage.settings, dial.field, int(clamp(value, dial.low, dial.high)))
        if dial.field in ("speech", "text_percent"):
            self.audio.say("sound-test", at_once=True)

    def _guide_again(self, family: Family) -> None:
        self.stage.settings.lessons = True
        for person in family.people:
            person.lessons.clear()
        self.audio.say("guide-again", at_once=True)

    def _credit(self) -> None:
        self.stage.push(Message(self.stage, "Credits", CREDITS, line="thanks", picture="cast/llama-cheer"))


def _draw_label(canvas: Canvas, box: Box, words: str, icon: str) -> None:
    picture, label = columns(box, 80, FILL, gap=20)
    canvas.sprite(f"icons/{icon}", picture.centre, picture.w)
    canvas.text(words, label, theme.LIGHT_SUBHEADING, "left")


def _draw_gauge(canvas: Canvas, box: Box, dial: Dial, value: int) -> None:
    if dial.step > 1:
        canvas.text(f"{value}%", box, theme.LIGHT_HEADING)
        return
    for bar, column in enumerate(columns(box, *[FILL] * dial.high, gap=6)):
        height = box.h * (bar + 4) / (dial.high + 4)
        canvas.fill(anchored(column, "bottom", FILL, height), theme.GOLD if bar < value else theme.WOOD)
