"""Runs work in a process of its own.

A thread will not do. pygame holds Python's lock while it opens a microphone, which stops the frame, and while
it closes one, which can deadlock. And a decoder that chokes on a file must not take the game with it.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
Send = Callable[[T], None]

PATIENCE_S = 60  # long enough to answer the system's question about the microphone


def run_in_process(work: Callable[[Send[T]], None]) -> Generator[T, None, None]:
    """What the work sends, until it ends, dies or falls silent. Closing the iterator ends the process."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(work, theirs.send), daemon=True)
    with ours, suppress(EOFError, OSError):
        with theirs:
            process.start()
        try:
            while ours.poll(PATIENCE_S):
                yield ours.recv()
        finally:
            process.kill()
            process.join()


def _work(work: Callable[[Send[T]], None], send: Send[T]) -> None:
    def send_or_stop(message: T) -> None:
        try:
            send(message)
        except OSError:  # the game has gone
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to answer
    work(send_or_stop)
