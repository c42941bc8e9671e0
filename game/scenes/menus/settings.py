"""Sound, sight and speed."""

from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Box, clamp
from game.scenes.menus.menu import Menu
from game.scenes.menus.message import Message
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, rows
from game.ui.targets import Button, Target

PANELS = anchored(STAGE.inset(70, 160), "top", FILL, 680)
LEFT, RIGHT = columns(PANELS, 960, FILL, gap=20)
GUIDE_BUTTON, CREDITS_BUTTON = columns(below(PANELS, 100, gap=14), 560, 560, gap=20)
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


@dataclass(frozen=True)
class Switch:
    field: str
    label: str
    icon: str


DIALS = (
    Dial("speech", "Speech", "speech", 0, 10, 1),
    Dial("music", "Music", "music", 0, 10, 1),
    Dial("effects", "Effects", "effects", 0, 10, 1),
    Dial("text_percent", "Text size", "text-size", 100, 150, 25),
    Dial("speed_percent", "Speed", "speed", 50, 300, 50),
)
SWITCHES = (
    Switch("muted", "Mute", "mute"),
    Switch("captions", "Captions", "captions"),
    Switch("hints", "Hints", "help"),
    Switch("calm", "Less motion", "calm"),
    Switch("fullscreen", "Full screen", "fullscreen"),
)


def _lines(panel: Box, count: int) -> list[Box]:
    return rows(panel.inset(40, 0), *[100] * count, gap=22)


# Each dial's label, minus, gauge and plus; each switch's label and button.
DIAL_BOXES = {
    dial: columns(line, FILL, 92, 268, 92, gap=12)
    for dial, line in zip(DIALS, _lines(LEFT, len(DIALS)), strict=True)
}
SWITCH_BOXES = {
    switch: columns(line, FILL, 220, gap=10)
    for switch, line in zip(SWITCHES, _lines(RIGHT, len(SWITCHES)), strict=True)
}


class SettingsMenu(Menu):
    heading = "Settings"

    def menu_targets(self) -> list[Target]:
        return [
            *(button for dial in DIALS for button in self._dial_buttons(dial)),
            *map(self._switch_button, SWITCHES),
            Button("guide", GUIDE_BUTTON, self._guide_again, label="Guide me again", icon="icons/help"),
            Button("credits", CREDITS_BUTTON, self._credit, label="Credits", icon="icons/info"),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel-dark", LEFT)
        canvas.frame("ui/panel-dark", RIGHT)
        for dial, (label, _, gauge, _) in DIAL_BOXES.items():
            _draw_label(canvas, label, dial)
            _draw_gauge(canvas, gauge.inset(0, 14), dial, getattr(self.stage.settings, dial.field))
        for switch, (label, _) in SWITCH_BOXES.items():
            _draw_label(canvas, label, switch)

    def _dial_buttons(self, dial: Dial) -> list[Button]:
        _, minus, _, plus = DIAL_BOXES[dial]
        return [
            Button(
                f"{dial.field}-{icon}",
                box.inset(0, 4),
                partial(self._turn, dial, way),
                default=dial is DIALS[0] and way > 0,
                rapid=True,
                icon=f"icons/{icon}",
            )
            for way, icon, box in ((-1, "minus", minus), (1, "plus", plus))
        ]

    def _switch_button(self, switch: Switch) -> Button:
        _, box = SWITCH_BOXES[switch]
        on = getattr(self.stage.settings, switch.field)
        return Button(
            switch.field,
            box.inset(0, 4),
            partial(setattr, self.stage.settings, switch.field, not on),
            sound="toggle",
            label="On" if on else "Off",
            icon="icons/tick" if on else "icons/cross",
            look="gold" if on else "wood",
        )

    def _turn(self, dial: Dial, way: int) -> None:
        value = getattr(self.stage.settings, dial.field) + way * dial.step
        setattr(self.stage.settings, dial.field, int(clamp(value, dial.low, dial.high)))
        if dial.field in ("speech", "text_percent"):
            self.audio.say("sound-test", at_once=True)

    def _guide_again(self) -> None:
        self.stage.settings.learnt = frozenset()
        self.audio.say("guide-again", at_once=True)

    def _credit(self) -> None:
        self.stage.push(Message(self.stage, "Credits", CREDITS, line="thanks", picture="cast/llama-cheer"))


def _draw_label(canvas: Canvas, box: Box, setting: Dial | Switch) -> None:
    icon, words = columns(box, 84, FILL, gap=16)
    canvas.sprite(f"icons/{setting.icon}", icon.centre, 80)
    canvas.text(setting.label, words, theme.LIGHT_SUBHEADING, "left")


def _draw_gauge(canvas: Canvas, box: Box, dial: Dial, value: int) -> None:
    if dial.step > 1:
        canvas.text(f"{value}%", box, theme.LIGHT_HEADING)
        return
    for number, column in enumerate(columns(box, *[20] * dial.high, gap=6.5)):
        bar = anchored(column, "bottom", FILL, 22 + 5 * number)
        canvas.fill(bar, theme.GOLD if number < value else theme.WOOD)
