"""The one funnel for input: pointer, touch, keys and gamepads become a few plain events."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from pathlib import Path

import pygame
from msgspec import Struct
from pygame._sdl2 import controller

from game.engine import sdl
from game.engine.geometry import Point, clamp

WHEEL_REST_MS = 250  # a touchpad's swipe is many wheel events; a new swipe follows a rest
TOUCH_ECHO_MS = 200
REPEAT_AFTER_MS, REPEAT_EVERY_MS = 450, 60
STICK_ON, STICK_OFF, STICK_FULL = 20_000, 10_000, 32_767
KEYBOARD = -1  # in place of a gamepad's id


class Moved(Struct, frozen=True):
    at: Point


class Pressed(Struct, frozen=True):
    at: Point


class Released(Struct, frozen=True):
    at: Point


class Key(Struct, frozen=True):
    """Any key that is not a command, by its position."""

    scancode: int


class PadKey(Struct, frozen=True):
    """A gamepad's snatch button. Pads count from 0 and keep their number until unplugged."""

    pad: int


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far, as for Chinese. It arrives as Typed once it is chosen."""

    text: str


class Dropped(Struct, frozen=True):
    file: Path


class Command(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    CONFIRM = auto()
    BACK = auto()
    TURN = auto()
    ERASE = auto()
    FULLSCREEN = auto()
    INTERRUPTED = auto()
    DRAGGED = auto()  # the window was moved or resized
    REPAINT = auto()
    QUIT = auto()


Input = Moved | Pressed | Released | Key | PadKey | Typed | Composing | Dropped | Command

# By name, not by position: they are wherever the layout puts them.
COMMAND_KEYS = {
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_TAB: Command.NEXT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_r: Command.TURN,
    pygame.K_F11: Command.FULLSCREEN,
}
# Alt+Enter, and Command+F with or without Control, since macOS keeps F11 for itself.
_FULLSCREEN_WITH = {
    pygame.K_RETURN: pygame.KMOD_ALT,
    pygame.K_KP_ENTER: pygame.KMOD_ALT,
    pygame.K_f: pygame.KMOD_GUI,
}
PAD_COMMANDS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_Y: Command.TURN,
}
_PAD_KEYS = (
    pygame.CONTROLLER_BUTTON_X,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
)
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_WAYS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
_WINDOW_COMMANDS = {
    pygame.QUIT: Command.QUIT,
    pygame.WINDOWCLOSE: Command.QUIT,
    pygame.WINDOWFOCUSLOST: Command.INTERRUPTED,
    pygame.WINDOWMINIMIZED: Command.INTERRUPTED,
    pygame.WINDOWEXPOSED: Command.REPAINT,
    pygame.KEYMAPCHANGED: Command.REPAINT,
    pygame.WINDOWSIZECHANGED: Command.DRAGGED,
    pygame.WINDOWMOVED: Command.DRAGGED,
}


def command_of(key: int, scancode: int, modifiers: int = 0) -> Command | None:
    if modifiers & _FULLSCREEN_WITH.get(key, 0):
        return Command.FULLSCREEN
    if scancode == pygame.KSCAN_R and not sdl.position_of(pygame.K_r):
        return Command.TURN  # a Greek or Russian keyboard has an R printed there too
    return COMMAND_KEYS.get(key)


class Funnel:
    """Presses and releases come out in pairs. A held key comes out once, but for Backspace while typing."""

    def __init__(self, to_stage: Callable[[Point], Point]) -> None:
        self._to_stage = to_stage
        self._typing: bool | None = None
        self._down = False
        self._held: set[int] = set()
        self._wheel_at = self._press_at = -1000.0
        self._touched = False
        self._tilted: set[tuple[int, int]] = set()
        self._pushes: dict[tuple[int, str, int], Point] = {}  # by device, kind of control and its number
        self._pads: dict[int, int] = {}  # SDL's id, which changes with each plugging in, to our number
        self._open: dict[int, controller.Controller] = {}

    @property
    def pads(self) -> list[int]:
        return sorted(self._pads.values())

    @property
    def steering(self) -> Point:
        """The way that arrow keys, direction pads and sticks are held now, from -1 to 1 on each axis."""
        pushes = self._pushes.values()
        return clamp(sum(x for x, _ in pushes), -1, 1), clamp(sum(y for _, y in pushes), -1, 1)

    def set_typing(self, typing: bool) -> None:
        if typing == self._typing:
            return
        self._typing = typing
        if typing:
            pygame.key.start_text_input()
            pygame.key.set_repeat(REPEAT_AFTER_MS, REPEAT_EVERY_MS)
        else:
            pygame.key.stop_text_input()  # an input method would swallow the snatch keys
            pygame.key.set_repeat()

    def translate(self, event: pygame.Event, now: float) -> Iterator[Input]:
        self._steer(event)
        match event.type:
            case pygame.MOUSEMOTION:
                yield Moved(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield from self._press(self._to_stage(event.pos), getattr(event, "touch", False), now)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield Command.TURN
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and self._down:
                self._down = False
                yield Released(self._to_stage(event.pos))
            case pygame.MOUSEWHEEL:
                if now - self._wheel_at >= WHEEL_REST_MS:
                    yield Command.TURN
                self._wheel_at = now
            case pygame.KEYDOWN if self._typing and event.key == pygame.K_SPACE:
                pass  # it arrives as text
            case pygame.KEYDOWN if self._typing and event.key == pygame.K_BACKSPACE:
                yield Command.ERASE
            case pygame.KEYDOWN if event.scancode not in self._held:
                self._held.add(event.scancode)
                yield command_of(event.key, event.scancode, event.mod) or Key(event.scancode)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.TEXTEDITING:
                yield Composing(event.text)
            case pygame.DROPFILE:
                yield Dropped(Path(event.file))
            case kind if kind in _WINDOW_COMMANDS:
                if _WINDOW_COMMANDS[kind] is Command.INTERRUPTED:
                    self._down = False
                    self._held.clear()
                    self._pushes.clear()
                yield _WINDOW_COMMANDS[kind]
            case _:
                yield from self._gamepad(event)

    def _steer(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if (command := COMMAND_KEYS.get(event.key)) in _WAYS:
                self._pushes[KEYBOARD, "key", event.scancode] = _WAYS[command]
            case pygame.KEYUP:
                self._pushes.pop((KEYBOARD, "key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if (command := PAD_COMMANDS.get(event.button)) in _WAYS:
                self._pushes[event.instance_id, "button", event.button] = _WAYS[command]
            case pygame.CONTROLLERBUTTONUP:
                self._pushes.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                tilt = 0 if abs(event.value) < STICK_OFF else event.value / STICK_FULL
                x, y = _WAYS[_STICK[event.axis][1]]
                self._pushes[event.instance_id, "stick", event.axis] = x * tilt, y * tilt
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pushes = {key: way for key, way in self._pushes.items() if key[0] != event.instance_id}

    def _press(self, at: Point, touch: bool, now: float) -> Iterator[Input]:
        # Some systems report one tap twice: as a touch and as a mouse.
        if touch != self._touched and now - self._press_at < TOUCH_ECHO_MS:
            return
        if self._down:
            yield Released(at)
        self._down, self._touched, self._press_at = True, touch, now
        yield Pressed(at)

    def _gamepad(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                try:
                    pad = controller.Controller(event.device_index)
                    identity = pad.as_joystick().get_instance_id()
                except pygame.error:
                    return  # pulled out again already
                self._open[identity] = pad
                self._number(identity)
                yield Command.REPAINT
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                if self._pads.pop(event.instance_id, None) is not None:
                    yield Command.INTERRUPTED
            case pygame.CONTROLLERBUTTONDOWN:
                number = self._number(event.instance_id)
                if event.button in _PAD_KEYS:
                    yield PadKey(number)
                elif event.button in PAD_COMMANDS:
                    yield PAD_COMMANDS[event.button]
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                stick = event.instance_id, event.axis
                if abs(event.value) < STICK_OFF:
                    self._tilted.discard(stick)
                elif abs(event.value) > STICK_ON and stick not in self._tilted:
                    self._tilted.add(stick)
                    back, forth = _STICK[event.axis]
                    yield forth if event.value > 0 else back

    def _number(self, identity: int) -> int:
        free = min(set(range(len(self._pads) + 1)) - set(self._pads.values()))
        return self._pads.setdefault(identity, free)


def listen_for_gamepads() -> None:
    controller.init()
