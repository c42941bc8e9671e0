"""The CD player: any track, with its picture and its words, in the narrator's voice or the family's."""

import math
from functools import partial
from pathlib import Path

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around
from game.engine.input import Command, Dropped, Input, Key
from game.narration.limits import Trouble
from game.narration.mixing import Mixing
from game.narration.takes import NARRATOR, TakeStore
from game.scenes.cd_player.booth import Booth
from game.scenes.cd_player.deck import Deck
from game.scenes.cd_player.picker import Picker
from game.scenes.cd_player.sleeve import CAPTION, KINDS, clock, draw_gauge, draw_sleeve, sleeve_at
from game.scenes.cd_player.transcript import Transcript
from game.scenes.cd_player.troubles import message
from game.scenes.menus.menu import Menu
from game.scenes.menus.settings import SettingsMenu
from game.ui import theme
from game.ui.motion import chase
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.targets import Button, Target

CASE, WORDS = Box(50, 150, 860, 660), Box(930, 150, 940, 660)
SLEEVE = sleeve_at(CASE.x + 48, CASE.y + 46, 570)
DISC = 370
DEGREES_A_SECOND = 120
SECOND_DIGIT_MS = 1200
DIGITS = {
    one + n: digit for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n, digit in enumerate("1234567890")
}
DANCERS = ("tiger", "flamingo", "frog")


def _key(x: float, width: float) -> Box:
    return Box(x, 822, width, 108)


class CdPlayer(Menu):
    heading = "CD player"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(self, stage: Stage, takes: TakeStore) -> None:
        super().__init__(stage)
        self._store = takes
        self._digit = ""
        self._digit_at = self._angle = self._spin = 0.0
        self.mixing: Mixing | None = None
        self._dropped: Path | None = None
        self._load(min(self.stage.stories.recordings))
        self.line = "cd-no-sound" if self.audio.no_device else "cd-welcome"

    @property
    def busy(self) -> bool:
        return bool(self.deck.playing or self._spin or self.mixing or self._digit)

    @property
    def _number(self) -> int:
        return self.deck.recording.number

    def enter(self) -> None:
        self.deck.pause()
        super().enter()
        self.stage.canvas.rehearse(partial(self._draw_band, self.stage.canvas, "Dance"))
        self.line = None

    def leave(self) -> None:
        self.deck.pause()

    def handle(self, event: Input) -> bool:
        match event:
            case _ if self.mixing:
                pass
            case Dropped(file):
                self._mix(file)
            case Key(scancode) if scancode in DIGITS:
                self._type(DIGITS[scancode])
            case Command.ERASE:
                self._digit = ""
            case Command.CONFIRM if self._digit:
                self._dial(self._digit)
                return True
        return False

    def update(self, ms: float) -> None:
        self.deck.update(ms)
        self._transcript.mark(self.deck.sentence)
        turning = (self.deck.playing or self.mixing) and not self.stage.settings.calm
        self._spin = chase(self._spin, 1 if turning else 0, ms, 200)
        self._angle += self._spin * DEGREES_A_SECOND * ms / 1000
        if self._digit and self.stage.now - self._digit_at > SECOND_DIGIT_MS:
            self._dial(self._digit)
        if self.mixing and self.mixing.done:
            trouble, self.mixing = self.mixing.trouble, None
            if trouble:
                self._load(self._number)
                self.stage.push(message(self.stage, trouble, self._dropped))
            else:
                self._play(self._number)

    def back(self) -> None:
        if not self.mixing:  # or nobody would hear how it went
            super().back()

    def targets(self) -> list[Target]:
        return [] if self.mixing else super().targets()

    def menu_targets(self) -> list[Target]:
        press, icon = (self.deck.pause, "pause") if self.deck.playing else (self.deck.play, "play")
        speaker = "icons/mute" if self.stage.settings.muted else "icons/effects"
        return [
            Button("previous", _key(50, 140), partial(self._step, -1), rapid=True, icon="icons/back"),
            Button("play", _key(202, 220), press, True, icon=f"icons/{icon}", look="green"),
            Button("next", _key(434, 140), partial(self._step, 1), rapid=True, icon="icons/next"),
            Button("tracks", _key(586, 324), self._pick, label="Tracks", icon="icons/disc"),
            *([] if self.deck.is_music else self._voices()),
            *self._transcript.buttons(),
            Button("sound", Box(1606, 22, 290, 100), self._test_sound, label="Sound", icon=speaker),
        ]

    def draw_menu(self, canvas: Canvas) -> None:
        recording = self.deck.recording
        canvas.frame("ui/panel-dark", CASE)
        disc = SLEEVE.right - 30 + 56 * self._spin, SLEEVE.centre[1]
        canvas.sprite("ui/disc", disc, DISC, angle=self._angle)
        draw_sleeve(canvas, self.stage.stories, self._number, SLEEVE)
        line = Box(SLEEVE.x, SLEEVE.bottom + 18, CASE.w - 96, 76)
        canvas.text(recording.title, line, theme.LIGHT_HEADING._replace(size=54), "left")
        line = Box(line.x, line.bottom, line.w, 52)
        canvas.text(KINDS[recording.kind], line, theme.LIGHT_LABEL._replace(colour=theme.GOLD), "left")
        canvas.text(
            f"{clock(self.deck.position)} of {clock(self.deck.seconds)}", line, theme.LIGHT_LABEL, "right"
        )
        draw_gauge(canvas, Box(line.x, line.bottom + 6, line.w, 36), self.deck.position / self.deck.seconds)
        if self.mixing:
            self._draw_band(canvas, "Adding the jungle to your story")
        elif self.deck.is_music:
            self._draw_band(canvas, "No words here. Dance along!")
        else:
            self._transcript.draw()
        if self._digit:
            box = around(SLEEVE.centre, 300, 200)
            canvas.frame("ui/panel", box)
            canvas.text(f"{self._digit}_", box.inset(30), theme.HEADING._replace(size=120))

    def _draw_band(self, canvas: Canvas, words: str) -> None:
        canvas.frame("ui/panel", WORDS)
        for n, character in enumerate(DANCERS):
            sway = self._spin * math.sin(math.radians(self._angle) * 2 + n * 2)
            x, y = WORDS.centre[0] + (n - 1) * 280, WORDS.y + 280
            canvas.sprite(f"cast/{character}-cheer", (x, y - 18 * abs(sway)), 270, angle=6 * sway)
        canvas.text(words, Box(WORDS.x + 50, WORDS.bottom - 170, WORDS.w - 100, 120), theme.HEADING)

    def _voices(self) -> list[Button]:
        record = partial(Button, "record", press=self._record, icon="icons/microphone", look="red")
        if not self._takes:
            return [record(box=_key(930, 940), label="Tell it in your own voice")]
        ours = self._take != NARRATOR
        # Each further press goes one take back.
        take = self._takes[self._takes.index(self._take) - 1] if ours else self._takes[-1]
        label = f"Ours {self._take if ours else take}" if len(self._takes) > 1 else "Ours"
        return [
            Button(
                "narrator",
                _key(930, 320),
                partial(self._choose, NARRATOR),
                label="Narrator",
                icon="icons/speech" if ours else "icons/tick",
                look="wood" if ours else "gold",
            ),
            Button(
                "ours",
                _key(1262, 304),
                partial(self._choose, take),
                label=label,
                icon="icons/tick" if ours else "icons/home",
                look="gold" if ours else "wood",
            ),
            record(box=_key(1578, 292), label="Record"),
        ]

    def _load(self, number: int) -> None:
        self.deck = Deck(self.audio, self.stage.stories.recordings[number])
        self._takes, self._take = list(self._store.takes(number)), self._store.chosen(number)
        self._transcript = Transcript(self.stage.canvas, WORDS, self.deck.captions, 32)

    def _play(self, number: int) -> None:
        self.deck.pause()
        self._load(number)
        self.deck.play()

    def _step(self, way: int) -> None:
        numbers = list(self.stage.stories.recordings)
        self._play(numbers[(numbers.index(self._number) + way) % len(numbers)])

    def _type(self, digit: str) -> None:
        self.audio.effect("tick")
        if self._digit:
            self._dial(self._digit + digit)
        else:
            self._digit, self._digit_at = digit, self.stage.now

    def _dial(self, digits: str) -> None:
        self._digit = ""
        if int(digits) in self.stage.stories.recordings:
            self._play(int(digits))
        else:
            self.deck.pause()
            self.audio.say("cd-no-track")

    def _choose(self, take: int) -> None:
        self._store.choose(self._number, take)
        self._play(self._number)

    def _open(self, scene: Scene) -> None:
        self.deck.pause()
        self._digit = ""
        self.stage.push(scene)

    def _pick(self) -> None:
        told = {number for number in self.stage.stories.recordings if self._store.takes(number)}
        self._open(Picker(self.stage, self._number, told, self._play))

    def _record(self) -> None:
        self._open(Booth(self.stage, self._number, self._mix))

    def _test_sound(self) -> None:
        self._open(SettingsMenu(self.stage))
        self.audio.play_music("title")  # something to set the music's volume by

    def _mix(self, source: bytes | Path) -> None:
        if self.deck.is_music:
            self._open(message(self.stage, Trouble.NO_STORY))
            return
        self.deck.pause()
        self.audio.say("own-mixing")
        self._digit, self._dropped = "", source if isinstance(source, Path) else None
        self.mixing = Mixing(self._store, self.deck.recording, source)
