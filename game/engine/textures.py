"""The pictures that are ready to draw, and the thread that makes more."""

import math
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from operator import attrgetter

from pygame import Surface

from game import lull
from game.engine import memory
from game.engine.marks import Ready
from game.engine.screen import Screen
from game.engine.window import Window

KEPT_SCREENS = 7  # the cache holds as many pixels as this many windows
# Small pictures are many, and a story's scenery would push them all out to gain little room.
SMALL, SMALL_SCREENS = 1 / 40, 1.75  # of a window: the largest of them, and the room that they are sure of
QUEUED = 64  # pictures are lined up at a time, to be pushed out next
AHEAD_S = 0.0004  # of a frame, for taking in pictures that are not needed yet
SPARE_S = 0.0007  # of a frame, for making those that could wait

Make = Callable[[], Surface]


class _Shelf(dict[Ready, Hashable]):
    """Pictures with their keys."""

    def __init__(self) -> None:
        super().__init__()
        self.pixels = 0
        self._queue: list[tuple[int, Ready]] = []  # with the frames of their last use, the earliest last

    def longest_unused(self) -> Ready:
        """There are hundreds, so they are put in order only now and then."""
        while True:
            if not self._queue:
                in_order = sorted(self, key=attrgetter("used"))[:QUEUED]
                self._queue = [(ready.used, ready) for ready in reversed(in_order)]
            used, ready = self._queue.pop()
            if ready.used == used and ready in self:
                return ready


class Textures:
    def __init__(self, window: Window, screen: Screen) -> None:
        self._window, self._screen = window, screen
        self._ready: dict[Hashable, Ready] = {}
        self._small, self._large = _Shelf(), _Shelf()
        self._shelves: dict[Ready, _Shelf] = {}
        self._loader = ThreadPoolExecutor(1, "pictures")
        self._errands = ThreadPoolExecutor(1, "missing pictures")  # which must not queue behind those
        self._loading: dict[Hashable, Future[Surface]] = {}
        self._unstarted: dict[Hashable, tuple[ThreadPoolExecutor, Make]] = {}
        self._booked: dict[Hashable, int] = {}  # pixels, for pictures that are loading
        self._discarded: list[Ready] = []  # this frame may still draw them
        self._frame = 0
        self._spent_s = 0.0  # in this frame
        self._thrifty = False  # with memory, until the loader has finished
        memory.share_one_heap()
        memory.keep_scratch_room()

    @property
    def loading(self) -> bool:
        return bool(self._loading or self._unstarted)

    def begin_frame(self) -> None:
        self._frame, self._spent_s = self._frame + 1, 0.0
        self._free_the_discarded()
        while self._loading and self._spent_s < AHEAD_S:
            key, picture = next(iter(self._loading.items()))  # they are loaded in order
            if not picture.done():
                break
            self.make(key, picture.result)
        self._spent_s = min(self._spent_s, AHEAD_S)  # or loading could keep new words waiting for long
        if self._thrifty and not self.loading:
            self._thrifty = False
            memory.keep_scratch_room()

    def find(self, key: Hashable) -> Ready | None:
        if ready := self._ready.get(key):
            ready.used = self._frame
        return ready

    def use(self, ready: Ready) -> bool:
        """Keeps it as `find` would. False if it has been discarded."""
        ready.used = self._frame
        return ready in self._shelves

    def use_all(self, pictures: set[Ready]) -> bool:
        for ready in pictures:
            ready.used = self._frame
        return self._shelves.keys() >= pictures

    def load(self, key: Hashable, make: Make, pixels: int = 0) -> None:
        """On the other thread. Room for its `pixels` is made now, as painting it takes several times that."""
        if key not in self._loading and key not in self._unstarted:
            if pixels:
                self._booked[key] = pixels
                self._make_room(0)
            if self._frame and not self._thrifty:  # the launch has room to spare, and no time
                self._thrifty = True
                memory.give_back_freed_pictures()
            self._start(self._loader, key, make)

    def fetch(self, key: Hashable, make: Make) -> Ready | None:
        """None while it is being made on another thread."""
        if loading := self._loading.get(key):
            return self.make(key, make) if loading.done() and self.has_time else None
        if key not in self._unstarted:
            self._start(self._errands, key, make)
        return None

    def make(self, key: Hashable, make: Make) -> Ready:
        """Now, however long it takes."""
        start = time.perf_counter()
        loading = self._loading.pop(key, None)
        picture = loading.result() if loading and not loading.cancel() else make()
        self.discard(key)
        pixels, screen = picture.width * picture.height, math.prod(self._window.pixels)
        self._make_room(pixels)
        ready = self._ready[key] = self._screen.ready(picture)
        shelf = self._shelves[ready] = self._small if pixels <= SMALL * screen else self._large
        shelf[ready], ready.used = key, self._frame
        shelf.pixels += pixels
        self._spent_s += time.perf_counter() - start
        return ready

    @property
    def has_time(self) -> bool:
        return self._spent_s < SPARE_S

    def discard(self, key: Hashable) -> None:
        self._unstarted.pop(key, None)
        self._booked.pop(key, None)
        if loading := self._loading.pop(key, None):
            loading.cancel()
        if ready := self._ready.pop(key, None):
            shelf = self._shelves.pop(ready)
            del shelf[ready]
            shelf.pixels -= ready.w * ready.h
            self._discarded.append(ready)

    def clear(self) -> None:
        for key in [*self._unstarted, *self._loading, *self._ready]:
            self.discard(key)
        self._free_the_discarded()

    def close(self) -> None:
        self.clear()
        self._loader.shutdown()
        self._errands.shutdown()

    def _start(self, thread: ThreadPoolExecutor, key: Hashable, make: Make) -> None:
        """A thread that is woken may take the frame's core, which a frame in software cannot spare."""
        self._unstarted[key] = thread, make
        if self._window.in_software:
            lull.after_frame(self._start_all)
        else:
            self._start_all()

    def _start_all(self) -> None:
        for key, (thread, make) in self._unstarted.items():
            self._loading[key] = thread.submit(make)
        self._unstarted.clear()

    def _free_the_discarded(self) -> None:
        """Whoever still has a mark of theirs must not keep their pixels, nor a texture past its renderer."""
        while self._discarded:
            self._discarded.pop().held = None

    def _make_room(self, pixels: int) -> None:
        screen = math.prod(self._window.pixels)
        most_pixels = KEPT_SCREENS * screen - pixels - min(screen, sum(self._booked.values()))
        small_pixels = SMALL_SCREENS * screen
        while self._ready and self._small.pixels + self._large.pixels > most_pixels:
            shelf = self._large if self._large and self._small.pixels <= small_pixels else self._small
            self.discard(shelf[shelf.longest_unused()])
