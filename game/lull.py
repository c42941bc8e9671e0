"""Keeps a thread that is busy in Python out of the frames, which would queue with it for the GIL."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONGEST_WAIT_S = 0.03
SHORT_TURN_S = 0.0001

_between_frames = threading.Event()
_between_frames.set()
_put_off: list[Callable[[], None]] = []


@contextmanager
def frame() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()
        while _put_off:
            _put_off.pop(0)()


def after_frame(action: Callable[[], None]) -> None:
    """For the main thread, to wake another. Between frames, it is done at once."""
    if _between_frames.is_set():
        action()
    else:
        _put_off.append(action)


@contextmanager
def short_turns() -> Iterator[None]:
    """For work that lets go of the GIL again and again, and would wait 5 ms each time to have it back."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SHORT_TURN_S)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def give_way() -> None:
    """For the busy thread to call every millisecond or so."""
    if _between_frames.is_set() or threading.current_thread() is threading.main_thread():
        return
    if not _between_frames.wait(LONGEST_WAIT_S):
        _between_frames.set()  # the frame may be waiting for this very thread
