"""The CD player: any track, with its play or its words, in the narrator's voice or the family's."""

import math
from collections.abc import Container, Iterable
from functools import partial
from pathlib import Path

from game.creations.gift import is_gift
from game.engine.canvas import Canvas, Picture
from game.engine.input import Dropped, Input
from game.narration.limits import Trouble
from game.narration.mixing import Mixing, Source, add_take
from game.narration.takes import NARRATOR, TakeStore
from game.rules.players import CHARACTERS
from game.scenes.cd_player import places
from game.scenes.cd_player.band import band_pictures, draw_band
from game.scenes.cd_player.booth import Booth
from game.scenes.cd_player.deck import Deck
from game.scenes.cd_player.dial import Dial
from game.scenes.cd_player.picker import Picker
from game.scenes.cd_player.play import Play
from game.scenes.cd_player.sleeve import clock, draw_number
from game.scenes.cd_player.transcript import Transcript
from game.scenes.cd_player.trouble import message
from game.scenes.menus.menu import Menu
from game.scenes.menus.settings import SettingsMenu
from game.ui import theme
from game.ui.layout import FILL, anchored
from game.ui.motion import chase
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.targets import Button, Target

DEGREES_A_SECOND, SPIN_UP_MS = 120, 200
WATCHING_FPS = 30


class CdPlayer(Menu):
    backdrop = "table"
    caption_box = places.CAPTION

    def __init__(self, stage: Stage, takes: TakeStore, met: Container[int] = ()) -> None:
        """Of the Rescue's tracks it offers only those `met`, so that it gives nothing away."""
        super().__init__(stage)
        self._store = takes
        self._numbers = [
            number
            for number, each in stage.stories.recordings.items()
            if each.kind != "rescue" or number in met
        ]
        self._dial = Dial(self.audio, self._numbers, self._dialled)
        self._angle = self._spin = 0.0
        self._reading = self._endings_offered = False
        self._explorer: str = CHARACTERS[0]
        self.play: Play | None = None
        self.mixing: Mixing[Trouble | None] | None = None
        self._dropped: Path | None = None
        self._microphone_went = False
        self._load(min(stage.stories.recordings))
        self.line = "cd-no-sound" if self.audio.no_device else "cd-welcome"

    @property
    def busy(self) -> bool:
        acting = self.play and self.deck.ended and self.play.show.busy
        return bool(self.deck.playing or acting or self._spin or self.mixing or self._dial.digits)

    @property
    def frame_rate(self) -> int:
        return WATCHING_FPS

    @property
    def _number(self) -> int:
        return self.deck.recording.number

    @property
    def _watching(self) -> Play | None:
        return None if self._reading or self.mixing else self.play

    def pictures(self) -> Iterable[Picture]:
        return [
            *super().pictures(),
            *(self.play.pictures() if self.play and not self.mixing else band_pictures()),
        ]

    def enter(self) -> None:
        self.deck.pause()
        super().enter()
        self.line = None

    def leave(self) -> None:
        self.deck.stop()

    def handle(self, event: Input) -> bool:
        if self.mixing:
            return isinstance(event, Dropped)
        if isinstance(event, Dropped) and not is_gift(event.file):
            self._mix(event.file)
            return True
        return self._dial.handle(event)

    def update(self, ms: float) -> None:
        was_playing = self.deck.playing
        self.deck.update(ms)
        if was_playing and self.deck.ended:
            self._offer_endings()
        self._transcript.mark(self.deck.sentence)
        if self.play:
            self.play.show.update(ms, self.audio)
        turning = (self.deck.playing or self.mixing) and not self.stage.settings.calm
        self._spin = chase(self._spin, 1 if turning else 0, ms, SPIN_UP_MS)
        self._angle += self._spin * DEGREES_A_SECOND * ms / 1000
        self._dial.update(ms)
        if self.mixing and self.mixing.done:
            trouble, self.mixing = self.mixing.result(), None
            self._mixed(trouble)

    def back(self) -> None:
        if not self.mixing:  # or nobody would hear how it went
            super().back()

    def targets(self) -> list[Target]:
        return [] if self.mixing else super().targets()

    def menu_targets(self) -> list[Target]:
        press, icon = (self.deck.pause, "icons/pause") if self.deck.playing else (self._go, "icons/play")
        speaker = "icons/mute" if self.stage.settings.muted else "icons/effects"
        targets: list[Target] = [
            *(self._watching.toys() if self._watching else ()),
            Button("previous", places.PREVIOUS, partial(self._step, -1), rapid=True, icon="icons/back"),
            Button("play", places.PLAY, press, default=True, icon=icon, look="green"),
            Button("next", places.NEXT, partial(self._step, 1), rapid=True, icon="icons/next"),
            Button("tracks", places.TRACKS, self._pick, label="Tracks", icon="icons/disc"),
            Button("sound", places.SOUND, self._test_sound, label="Sound", icon=speaker),
        ]
        if self.play:
            label, icon = ("Puppets", "icons/star") if self._reading else ("Words", "icons/captions")
            targets.append(Button("words", places.WORDS, self._turn_over, label=label, icon=icon))
            targets += self._transcript.buttons() if self._reading else self.play.buttons()
            targets += self._voices()
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        beat = 2 * math.radians(self._angle)
        if self.mixing:
            draw_band(canvas, "Adding the jungle to your story", beat, self._spin)
        elif not self.play:
            draw_band(canvas, "No words here. Dance along!", beat, self._spin)
        elif self._reading:
            self._transcript.draw()
        else:
            self.play.draw(canvas)
        draw_number(canvas, self._number, places.SCREEN)
        self._draw_progress(canvas)
        self._dial.draw(canvas, places.SCREEN.centre)

    def draw_over(self, canvas: Canvas) -> None:
        if self._watching:
            self._watching.draw_marks(canvas)

    def _draw_progress(self, canvas: Canvas) -> None:
        deck = self.deck
        canvas.frame("ui/panel-dark", places.PROGRESS, corner=30)
        canvas.sprite("ui/disc", places.DISC.centre, places.DISC.w, angle=self._angle)
        canvas.text(f"{clock(deck.position)} of {clock(deck.seconds)}", places.CLOCK, theme.LIGHT_LABEL)
        canvas.frame("ui/tray", places.GAUGE, corner=places.GAUGE.h / 2)
        if deck.position > 0:
            groove = places.GAUGE.inset(9, 8)
            canvas.fill(anchored(groove, "left", groove.w * deck.position / deck.seconds, FILL), theme.GOLD)

    def _voices(self) -> list[Button]:
        if self._number in self.stage.stories.own:  # it is recorded in the workshop
            return []
        record = partial(Button, "record", press=self._record, icon="icons/microphone", look="red")
        if not self._takes:
            return [record(box=anchored(places.VOICES, "bottom", FILL, 92), label="Tell it yourself")]
        ours = self._take != NARRATOR
        # Each further press goes one take back.
        take = self._takes[self._takes.index(self._take) - 1] if ours else self._takes[-1]
        return [
            Button(
                "narrator",
                places.NARRATOR,
                partial(self._choose, NARRATOR),
                label="Narrator",
                icon="icons/speech" if ours else "icons/tick",
                look="wood" if ours else "gold",
            ),
            Button(
                "ours",
                places.OURS,
                partial(self._choose, take),
                label=f"Ours {self._take if ours else take}" if len(self._takes) > 1 else "Ours",
                icon="icons/tick" if ours else "icons/home",
                look="gold" if ours else "wood",
            ),
            record(box=places.RECORD, label="Record"),
        ]

    def _load(self, number: int) -> None:
        self.audio.stop()
        self.deck = Deck(self.audio, self.stage.stories.recordings[number])
        self.heading = self.deck.recording.title
        self._takes, self._take = list(self._store.takes(number)), self._store.chosen(number)
        self._transcript = Transcript(self.stage.canvas, places.SCREEN, self.deck.captions)
        if self.play:
            self._explorer = self.play.explorer
        self.play = None if self.deck.is_music else Play(self.stage, number, self._explorer, self.deck.stop)

    def _start(self, number: int) -> None:
        self.deck.stop()
        self._load(number)
        self.deck.play()

    def _go(self) -> None:
        if self.play and self.play.show.ending:
            self.play.show.seek(0)
        self.deck.play()

    def _step(self, way: int) -> None:
        numbers = self._numbers
        self._start(numbers[(numbers.index(self._number) + way) % len(numbers)])

    def _dialled(self, number: int) -> None:
        if number in self._numbers:
            self._start(number)
        else:
            self.deck.pause()
            self.audio.say("cd-no-track")

    def _choose(self, take: int) -> None:
        self._store.choose(self._number, take)
        self._start(self._number)

    def _offer_endings(self) -> None:
        if self._watching and self._watching.endings and not self._endings_offered:
            self._endings_offered = True
            self.audio.say("cd-endings")

    def _turn_over(self) -> None:
        self._reading = not self._reading

    def _open(self, scene: Scene) -> None:
        self.deck.pause()
        self._dial.clear()
        self.stage.push(scene)

    def _pick(self) -> None:
        told = {number for number in self._numbers if self._store.takes(number)}
        self._open(Picker(self.stage, self._numbers, self._number, told, self._start))

    def _record(self) -> None:
        self._open(Booth(self.stage, self._number, self._mix))

    def _test_sound(self) -> None:
        self._open(SettingsMenu(self.stage))
        self.audio.play_music("title")  # something to set the music's volume by

    def _mix(self, source: Source, microphone_went: bool = False) -> None:
        if self.deck.is_music or self._number in self.stage.stories.own:
            self._open(message(self.stage, Trouble.NO_STORY if self.deck.is_music else Trouble.HOME_MADE))
            return
        self.deck.stop()
        self._dial.clear()
        self.audio.say("own-mixing")
        self._dropped = source if isinstance(source, Path) else None
        self._microphone_went = microphone_went
        self.mixing = Mixing(partial(add_take, self._store, self.deck.recording, source))

    def _mixed(self, trouble: Trouble | None) -> None:
        if self._microphone_went and trouble in (None, Trouble.NO_VOICE):
            trouble = Trouble.MICROPHONE_GONE
        if trouble:
            self._load(self._number)
            self.stage.push(message(self.stage, trouble, self._dropped))
        else:
            self._start(self._number)
