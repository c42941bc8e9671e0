"""The stack of scenes, and one frame of the game: input, update, draw."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.speech import Caption
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE, Point, clamp
from game.engine.input import Command, Dropped, Funnel, Input, Moved, Pressed, Released
from game.engine.window import Window
from game.storage.settings import Settings
from game.ui.audio import Audio, Volumes
from game.ui.captions import draw_caption
from game.ui.focus import DIRECTIONS, Focus
from game.ui.hats import costumes
from game.ui.scene import Scene
from game.ui.scenery import CURTAIN, CURTAIN_MS, draw_curtain
from game.ui.targets import Button, draw_button

if TYPE_CHECKING:
    from game.content.stories import Stories

AWAKE_MS, SETTLE_MS, DOZE_MS = 10_000, 1500, 90_000
VEILED_MS = 250  # of the curtain's opening, in which a picture may come late unnoticed
NEXT_FRAME_MS = 100  # from one frame to the next; any later, and the curtain has already opened
PLAYING_MS = 5 * 60_000  # after the last input, for which somebody may still be playing
MIND_MS = 250  # between looks at the window, while the desktop sends no news
LINGER_MS = 30_000  # the display stays on between one story and the next
DOUBLE_TAP_MS, DOUBLE_TAP_DISTANCE = 300, 40


class Stage:
    def __init__(
        self,
        window: Window,
        canvas: Canvas,
        audio: Audio,
        settings: Settings,
        stories: Callable[[], "Stories"],
    ) -> None:
        self.window = window
        self.canvas = canvas
        self.audio = audio
        self.settings = settings
        self._stories = stories
        self.funnel = Funnel(self.canvas.from_pointer)
        self.focus = Focus()
        self.scenes: list[Scene] = []
        self.dropped: list[Path] = []  # files that the scene had no use for, until the flow takes them
        self.now = 0.0  # milliseconds
        self.sway_s = 0.0  # seconds, for whatever sways or bobs: it stops when the game is left alone
        self._pointer = STAGE.centre
        self._touched_at = self._lively_at = 0.0
        self._changed_at = self._watched_at = self._minded_at = -math.inf
        self._arriving = False
        self._awaited: list[Picture] = []
        self._drawn_at = -math.inf
        self._last_press: tuple[float, Point | None] = (-math.inf, None)
        self._drawn: tuple[Caption | None, bool, bool] | None = None

    @property
    def stories(self) -> "Stories":
        return self._stories()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pointer(self) -> Point:
        return self.focus.target.box.centre if self.focus.by_keys and self.focus.target else self._pointer

    @property
    def idle_ms(self) -> float:
        """Since anybody touched anything."""
        return self.now - self._touched_at

    @property
    def settled(self) -> bool:
        """False while a new scene comes in, when a long frame is only its loading."""
        return self.now - self._changed_at >= CURTAIN_MS

    @property
    def dozing(self) -> bool:
        """Everybody has gone away."""
        return self.now - self._lively_at >= DOZE_MS

    @property
    def speed(self) -> float:
        """The setting that governs all waiting."""
        return self.settings.speed_percent / 100

    @property
    def _curtain_shut(self) -> bool:
        """Nobody can see what a press would land on."""
        return bool(self._arriving and self._awaited) and self.now - self._drawn_at <= NEXT_FRAME_MS

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._arrive()

    def pop(self) -> None:
        self.cut_to(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self.cut_to(len(self.scenes) - 1, scene)

    def cut_to(self, depth: int, *scenes: Scene) -> None:
        """Keeps the lowest `depth` scenes and adds these. With none left, the game is over."""
        while len(self.scenes) > depth:
            self.scenes.pop().leave()
        self.scenes += scenes
        if self.scenes:
            self._arrive()

    def quit(self) -> None:
        self.cut_to(0)

    def step(self, events: Sequence[pygame.Event], ms: float) -> None:
        """Time moves on first, so that whatever fell due comes before the new input."""
        self.now += ms
        if events or self.now - self._minded_at >= MIND_MS:
            self._minded_at = self.now
            self._mind_the_window()
        self._apply_settings()
        if self.scene.busy or self.audio.track is not None:
            self._lively_at = self.now
        self.audio.resting = self.dozing
        self.audio.update(ms)
        self.scene.update(ms)
        for raw in events:
            for event in self.funnel.translate(raw, self.now):
                if self.scenes:
                    self.dispatch(event)
        if self.scenes and (self.idle_ms < AWAKE_MS or self.scene.busy):
            self.focus.refresh(self.scene.targets(), self._pointer)
            self.focus.update(ms)
        if not self.settings.calm:
            self.sway_s += ms / 1000 * clamp((AWAKE_MS - self.idle_ms) / SETTLE_MS, 0, 1)

    def needs_drawing(self) -> bool:
        shown = self.audio.caption, self.scene.busy, self.canvas.loading
        changed, self._drawn = shown != self._drawn, shown
        changing = changed or self.scene.busy or self.canvas.loading
        return changing or min(self.idle_ms, self.now - self._changed_at) < AWAKE_MS

    def draw(self, live: bool = False) -> None:
        """A `live` frame is one of a run, and need not wait for every picture."""
        canvas, calm = self.canvas, self.settings.calm
        veiled = self.now - self._changed_at < VEILED_MS
        canvas.begin(("veiled" if veiled else "live") if live else "whole")
        self._drawn_at = self.now
        canvas.costumes = costumes(next((each.wearers for each in reversed(self.scenes) if each.wearers), ()))
        if self._arriving:
            wanted = self._awaited or self.scene.pictures()
            # Each is awaited once: the cache may not hold them all at the same time.
            self._awaited = [picture for picture in wanted if not canvas.has([picture])]
            # The curtain stays shut while the new scene's pictures load.
            self._arriving = bool(self._awaited) and self.now - self._changed_at <= NEXT_FRAME_MS
        if self._arriving:
            self._changed_at = self.now
        else:
            self._draw_scene()
        if not self.settled:
            draw_curtain(canvas, (self.now - self._changed_at) / CURTAIN_MS, calm, self.now / 1000)
        elif self.now:
            canvas.preload(CURTAIN)

    def _draw_scene(self) -> None:
        canvas, scene = self.canvas, self.scene
        scene.draw(canvas)
        for target in scene.targets():
            if isinstance(target, Button):
                draw_button(canvas, target, self.focus.scale(target.name))
        if self.focus.by_keys and self.focus.target:
            canvas.frame("ui/focus", self.focus.target.box.inset(-10), corner=36)
        scene.draw_over(canvas)
        if self.settings.captions and (caption := self.audio.caption):
            canvas.kept(draw_caption, caption, scene.caption_box)

    def dispatch(self, event: Input) -> None:
        self._touched_at = self._lively_at = self.now
        if isinstance(event, Moved | Pressed | Released):
            self._pointer = event.at
            self.focus.by_keys = False
        if event in (Command.REPAINT, Command.DRAGGED):
            self.canvas.spoil()
        if self._curtain_shut and (isinstance(event, Pressed) or event is Command.CONFIRM):
            return
        if self.scene.handle(event):
            return
        match event:
            case Moved():
                self._hover()
            case Pressed(at):
                self._press(at)
            case Dropped(file):
                self.dropped.append(file)
            case Command.CONFIRM:
                self._take_keys()
                self._press(None)
            case Command() if event in DIRECTIONS or event is Command.NEXT:
                if not self._take_keys() or not self.focus.target:
                    self.focus.move(event, self.scene.targets())
                self.audio.effect("hover")
            case Command.BACK:
                self.audio.effect("back")
                self.scene.back()
            case Command.FULLSCREEN:
                self.settings.fullscreen = not self.settings.fullscreen
            case Command.INTERRUPTED:
                self.scene.interrupt()
            case Command.QUIT:
                self.quit()

    def _take_keys(self) -> bool:
        """Returns whether the pointer had the focus until now."""
        targets, by_pointer = self.scene.targets(), not self.focus.by_keys
        if by_pointer:
            self.focus.take_keys(targets)
        self.focus.refresh(targets, self._pointer)
        return by_pointer

    def _hover(self) -> None:
        before = self.focus.name
        self.focus.refresh(self.scene.targets(), self._pointer)
        if self.focus.name != before and isinstance(self.focus.target, Button):
            self.audio.effect("hover")

    def _press(self, at: Point | None) -> None:
        self.focus.refresh(self.scene.targets(), self._pointer)
        target, (when, where) = self.focus.target, self._last_press
        same_place = math.dist(at, where) < DOUBLE_TAP_DISTANCE if at and where else at == where
        if target and not target.rapid and same_place and self.now - when < DOUBLE_TAP_MS:
            return
        self._last_press = self.now, at
        if not target:
            self.scene.hurry()
            return
        self.focus.dip(target.name)
        if target.sound:
            self.audio.effect(target.sound)
        target.press()

    def _arrive(self) -> None:
        if self.now:
            self._changed_at = self.now
        self._arriving, self._awaited = True, []
        self.focus.reset()
        self.scene.enter()

    def _apply_settings(self) -> None:
        settings = self.settings
        volumes = (settings.speech, settings.music, settings.effects)
        self.audio.set_volumes(
            Volumes(*(0 if settings.muted else (volume / 10) ** 1.5 for volume in volumes))
        )
        self.canvas.text_scale = settings.text_percent / 100
        self.window.set_fullscreen(settings.fullscreen)
        self.funnel.set_typing(self.scene.typing)

    def _mind_the_window(self) -> None:
        if self.window.follow():
            self.settings.fullscreen = self.window.fullscreen
        # The system sees the keys and the pointer, but not a story, a bot's turn or a gamepad.
        playing = self.idle_ms < PLAYING_MS and (self.funnel.pads or self.scene.busy)
        if playing or self.audio.track is not None:
            self._watched_at = self.now
        self.window.keep_display_on(self.now - self._watched_at < LINGER_MS)
