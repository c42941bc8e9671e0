"""Sound, sight and speed."""

from dataclasses import dataclass
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, clamp
from game.scenes.menus.menu import Menu
from game.scenes.menus.message import Message
from game.ui import theme
from game.ui.targets import Button, Target

LEFT, RIGHT = Box(70, 160, 960, 680), Box(1050, 160, 800, 680)
ROW = 122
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
    ("hints", "Hints", "help"),
    ("calm", "Less motion", "calm"),
    ("fullscreen", "Full screen", "fullscreen"),
)


def _row(panel: Box, number: int) -> Box:
    return Box(panel.x + 40, panel.y + 46 + ROW * number, panel.w - 80, 100)


class SettingsMenu(Menu):
    heading = "Settings"

    def menu_targets(self) -> list[Target]:
        targets: list[Target] = []
        for number, dial in enumerate(DIALS):
            line = _row(LEFT, number)
            for way, icon, x in ((-1, "minus", line.right - 430), (1, "plus", line.right - 46)):
                box, turn = around((x, line.centre[1]), 92), partial(self._turn, dial, way)
                first = not number and way > 0
                targets.append(Button(f"{dial.field}-{icon}", box, turn, first, True, icon=f"icons/{icon}"))
        for number, (field, _, _) in enumerate(SWITCHES):
            line, on = _row(RIGHT, number), getattr(self.stage.settings, field)
            targets.append(
                Button(
                    field,
                    Box(line.right - 220, line.y + 4, 220, 92),
                    partial(setattr, self.stage.settings, field, not on),
                    sound="toggle",
                    label="On" if on else "Off",
                    icon="icons/tick" if on else "icons/cross",
                    look="gold" if on else "wood",
                )
            )
        guide = Button(
            "guide",
            around((670, 904), 560, 100),
            self._guide_again,
            label="Guide me again",
            icon="icons/help",
        )
        return [
            *targets,
            guide,
            Button(
                "credits", around((1250, 904), 560, 100), self._credit, label="Credits", icon="icons/info"
            ),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel-dark", LEFT)
        canvas.frame("ui/panel-dark", RIGHT)
        for number, dial in enumerate(DIALS):
            line, value = _row(LEFT, number), getattr(self.stage.settings, dial.field)
            self._draw_label(canvas, line._replace(w=390), dial.label, dial.icon)
            gauge = Box(line.right - 372, line.y + 14, 268, 72)
            if dial.step > 1:
                canvas.text(f"{value}%", gauge, theme.LIGHT_HEADING)
            for bar in range(dial.high if dial.step == 1 else 0):
                height = 22 + 5 * bar
                colour = theme.GOLD if bar < value else theme.WOOD
                canvas.fill(Box(gauge.x + 4 + bar * 26.5, gauge.bottom - height, 20, height), colour)
        for number, (_, label, icon) in enumerate(SWITCHES):
            self._draw_label(canvas, _row(RIGHT, number)._replace(w=490), label, icon)

    def _draw_label(self, canvas: Canvas, box: Box, label: str, icon: str) -> None:
        canvas.sprite(f"icons/{icon}", (box.x + 42, box.centre[1]), 80)
        canvas.text(
            label, Box(box.x + 100, box.y, box.w - 100, box.h), theme.LIGHT_HEADING._replace(size=42), "left"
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
