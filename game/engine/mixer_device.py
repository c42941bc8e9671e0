"""The sound output, through the SDL_mixer library that pygame ships.

`pygame.mixer` ties the sound to Python's lock. It holds the lock while a device opens, which freezes the
window, and its sound thread waits for the lock whenever a sound ends, which silences the game while a window
is dragged on Windows. ctypes lets go of the lock for every call, and nothing here calls back into Python.
"""

import os
import sys
from collections import OrderedDict
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    addressof,
    byref,
    c_char_p,
    c_double,
    c_int,
    c_uint8,
    c_uint32,
    c_void_p,
    create_string_buffer,
)
from pathlib import Path
from typing import Any

import pygame.mixer

from game.engine import memory, mixer_linux

RATE, BUFFER, CHANNELS = 44_100, 1024, 16
FRAME_BYTES = 4  # 16-bit stereo
A_STORY_BYTES = 8 * RATE * FRAME_BYTES
KEPT_EFFECTS = 16
SPEECH_CHANNEL, PROBE_CHANNEL, ANY_CHANNEL = 0, 1, -1
PROBE_S = 0.15  # more than an output takes in before it really plays

SDL_INIT_AUDIO, AUDIO_S16, MIX_MAX_VOLUME = 0x10, 0x8010, 128
OUR_DEVICE = 2  # SDL numbers open devices from 2, and this process opens no other


class SoundError(Exception):
    pass


class _Chunk(Structure):
    _fields_ = (("allocated", c_int), ("samples", c_void_p), ("length", c_uint32), ("volume", c_uint8))


if sys.platform == "win32":
    _sdl, _mix = CDLL("SDL2.dll"), CDLL("SDL2_mixer.dll")  # pygame has loaded them
else:
    _sdl = _mix = CDLL(pygame.mixer.__file__)  # which leads to the libraries that it is linked with


class _Pointer(c_void_p):
    """ctypes would turn a plain pointer into a number, and cut it short on passing it back."""


_sdl.SDL_GetError.restype = c_char_p
_sdl.SDL_RWFromFile.restype = _mix.Mix_LoadMUS.restype = _Pointer
_mix.Mix_LoadWAV_RW.restype = POINTER(_Chunk)
_mix.Mix_MusicDuration.restype = c_double


class Device:
    """The system's default output, open from the making of this object. For one thread only."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            mixer_linux.quieten_alsa()
            if mixer_linux.pulseaudio_has_no_output():
                raise SoundError("PulseAudio has no output")
        if _sdl.SDL_InitSubSystem(SDL_INIT_AUDIO) < 0:
            raise _error()
        if _mix.Mix_OpenAudioDevice(RATE, AUDIO_S16, 2, BUFFER, None, 0) < 0:
            error = _error()
            _sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO)
            raise error
        _mix.Mix_AllocateChannels(CHANNELS)
        _mix.Mix_ReserveChannels(2)  # effects must never crowd out the speech or the probe
        self._silence = create_string_buffer(round(PROBE_S * RATE) * FRAME_BYTES)
        self._probe = _Chunk(0, addressof(self._silence), len(self._silence), 0)
        self._effects: OrderedDict[Path, Any] = OrderedDict()
        self._speech: dict[Path, Any] = {}  # one at most
        self._spoken = _Chunk()  # the stretch of it that is playing
        self._music: _Pointer | None = None

    @property
    def connected(self) -> bool:
        return is_connected(OUR_DEVICE)

    @property
    def probing(self) -> bool:
        return bool(_mix.Mix_Playing(PROBE_CHANNEL))

    def probe(self) -> None:
        """Plays a moment of silence. An output that has stalled, though open, does not get through it."""
        _mix.Mix_PlayChannelTimed(PROBE_CHANNEL, byref(self._probe), 0, -1)

    def close(self) -> None:
        self.hush()
        self.stop_music()
        while self._effects:
            _mix.Mix_FreeChunk(self._effects.popitem()[1])
        _mix.Mix_CloseAudio()
        _sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO)  # or SDL would keep its link to a server that has gone

    def effect(self, file: Path, volume: float) -> None:
        sound = self._effects[file] = self._effects.pop(file, None) or _load(file)
        if len(self._effects) > KEPT_EFFECTS:
            _mix.Mix_FreeChunk(self._effects.popitem(last=False)[1])
        _mix.Mix_VolumeChunk(sound, _steps(volume))
        _mix.Mix_PlayChannelTimed(ANY_CHANNEL, sound, 0, -1)

    def load_speech(self, file: Path) -> None:
        if file not in self._speech:
            self.hush()
            with memory.urgent_decoding():
                self._speech[file] = _load(file)
                if self._speech[file].contents.length > A_STORY_BYTES:
                    memory.make_room()

    def speak(self, file: Path, start: float, end: float) -> None:
        """The stretch stops by itself at its end, whatever Python is doing then."""
        whole = self._speech[file].contents
        first, last = (min(whole.length, round(seconds * RATE) * FRAME_BYTES) for seconds in (start, end))
        _mix.Mix_HaltChannel(SPEECH_CHANNEL)
        if first < last:
            self._spoken = _Chunk(0, whole.samples + first, last - first, MIX_MAX_VOLUME)
            _mix.Mix_PlayChannelTimed(SPEECH_CHANNEL, byref(self._spoken), 0, -1)

    def speech_volume(self, volume: float) -> None:
        _mix.Mix_Volume(SPEECH_CHANNEL, _steps(volume))

    def hush(self) -> None:
        _mix.Mix_HaltChannel(SPEECH_CHANNEL)
        while self._speech:
            _mix.Mix_FreeChunk(self._speech.popitem()[1])

    def music(self, file: Path, start: float, loop: bool) -> None:
        """Streamed. `start` may lie past the end: a loop has gone round by then, and any other is over."""
        self.stop_music()
        self._music = _mix.Mix_LoadMUS(os.fsencode(file))
        if not self._music:
            raise _error()
        seconds = _mix.Mix_MusicDuration(self._music)
        if loop or start < seconds:
            _mix.Mix_FadeInMusicPos(self._music, -1 if loop else 1, 0, c_double(start % seconds))

    def music_volume(self, volume: float) -> None:
        _mix.Mix_VolumeMusic(_steps(volume))

    def stop_music(self) -> None:
        if self._music:
            _mix.Mix_FreeMusic(self._music)
        self._music = None


def is_connected(device: int) -> bool:
    """Of an output or a microphone that is open, by SDL's number for it."""
    return bool(_sdl.SDL_GetAudioDeviceStatus(device))


def _load(file: Path) -> Any:
    source = _sdl.SDL_RWFromFile(os.fsencode(file), b"rb")
    if source and (sound := _mix.Mix_LoadWAV_RW(source, 1)):
        return sound
    raise _error()


def _steps(volume: float) -> int:
    return round(volume * MIX_MAX_VOLUME)


def _error() -> SoundError:
    return SoundError(_sdl.SDL_GetError().decode(errors="replace"))
