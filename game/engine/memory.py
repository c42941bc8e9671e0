"""Keeps the process small, without making frames slow."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MB = 1024 * 1024
NEW_OBJECTS = 6000  # between collections

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None

decoding = Lock()  # three threads decode, and a picture or a story takes several times its size meanwhile


@contextmanager
def urgent_decoding() -> Iterator[None]:
    """Keeps others from starting, but waits for none."""
    held = decoding.acquire(blocking=False)
    try:
        yield
    finally:
        if held:
            decoding.release()


def calm_the_collector() -> None:
    """It is spared all that exists now, and runs a few times a minute instead of in every few frames."""
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS, 1, 1)


def share_one_heap() -> None:
    """Before any thread starts. Each would otherwise keep room of its own."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def give_back_freed_pictures() -> None:
    """glibc otherwise keeps the room of every large picture or sound that a thread has ever freed."""
    if _glibc:
        _glibc.mallopt(M_MMAP_THRESHOLD, MB)
        _glibc.mallopt(M_TRIM_THRESHOLD, 4 * MB)


def keep_scratch_room() -> None:
    """For while no pictures are being loaded, which would leave 40 MB of holes in that room.

    Software drawing makes a scratch picture for whatever it stretches, flips or turns, and takes twice as
    long if that comes fresh from the system every time.
    """
    if _glibc:
        _glibc.mallopt(M_MMAP_THRESHOLD, 5 * MB)
        _glibc.mallopt(M_TRIM_THRESHOLD, 16 * MB)


def make_room() -> None:
    """Gives back all that is free, round the decoding of something large. It takes a few milliseconds."""
    if _glibc:
        _glibc.malloc_trim(0)
