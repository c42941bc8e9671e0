"""Runs work in a process of its own.

A thread will not do. pygame holds Python's lock while it opens a microphone, which stops the frame, and while
it closes one, which can deadlock. And a decoder that chokes on a file must not take the game with it.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

T = TypeVar("T")
Send = Callable[[T], None]

PATIENCE_S = 120  # long enough to answer the system's question about the microphone


def run_in_process(work: Callable[[Send[T]], None]) -> Generator[T, None, None]:
    """What the work sends, until it ends, dies or falls silent. Closing the iterator ends the process."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)

    def has_sent() -> bool:
        wait([ours, process.sentinel], PATIENCE_S)
        return bool(ours.poll())

    with ours, suppress(EOFError, OSError):
        with theirs:
            process.start()
        try:
            # A process that dies while starting may leave the pipe open, and a long write would never end.
            if has_sent():
                ours.recv()
                ours.send(work)
                while has_sent():
                    yield ours.recv()
        finally:
            process.kill()
            process.join()


def _work(pipe: Any) -> None:
    """It leaves without tidying up, which is what can deadlock."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to answer
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a game that is exiting would wait for it for ever
    with suppress(EOFError, ConnectionError):  # the game has gone
        pipe.send("started")
        pipe.recv()(pipe.send)
    os._exit(0)
