"""Keeps the process small."""

import ctypes
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8


def give_back_freed_pictures() -> None:
    """glibc otherwise keeps the room of every large picture or sound that a thread has ever freed."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 512 * 1024)
        libc.mallopt(M_ARENA_MAX, 1)
