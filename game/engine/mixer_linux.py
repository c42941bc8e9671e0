"""What it takes to keep trying for a sound output on Linux."""

import os
from contextlib import suppress
from ctypes import CDLL, Structure, byref, c_int, c_uint8, c_uint32, c_void_p
from functools import cache

# The system's own. PyInstaller would bundle a library whose name is written inside a call of CDLL.
ALSA, PULSEAUDIO = "libasound.so.2", "libpulse-simple.so.0"
PA_STREAM_PLAYBACK, PA_SAMPLE_S16LE, PA_ERR_NOENTITY = 1, 3, 5


class _SampleSpec(Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


@cache
def quieten_alsa() -> None:
    """It prints several lines at every failed try. Any harmless C function will do as its printer."""
    with suppress(OSError):
        CDLL(ALSA).snd_lib_error_set_handler(CDLL(None).getpid)


def pulseaudio_has_no_output() -> bool:
    """SDL 2.32 crashes on meeting such a server, so it must not be let near one."""
    if "pulse" not in (os.environ.get("SDL_AUDIODRIVER") or "pulseaudio"):
        return False
    try:
        pulse = CDLL(PULSEAUDIO)
    except OSError:
        return False
    pulse.pa_simple_new.restype = c_void_p
    name, spec, error = b"Jungle Expedition", _SampleSpec(PA_SAMPLE_S16LE, 44_100, 2), c_int()
    stream = pulse.pa_simple_new(
        None, name, PA_STREAM_PLAYBACK, None, name, byref(spec), None, None, byref(error)
    )
    if stream:
        pulse.pa_simple_free(c_void_p(stream))
    return error.value == PA_ERR_NOENTITY
