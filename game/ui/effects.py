"""Things in flight: cards and coins on their way, sparkles and confetti."""

import math
import random
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from game.engine.canvas import Canvas
from game.engine.geometry import Point, shifted, towards
from game.storage.settings import Settings
from game.ui.motion import between, bump, ease, ease_out, mix


@dataclass
class Flight:
    sprite: str
    start: Point
    end: Point
    width: float
    _: KW_ONLY
    ms: float = 450
    delay: float = 0
    arc: float = 80
    spin: float = 0  # degrees over the whole flight
    scales: tuple[float, float] = (1, 1)
    fades: bool = False
    curve: Callable[[float], float] = ease
    landed: Callable[[], object] | None = None
    tag: str = ""  # lets a scene ask what is still on its way
    age: float = 0


class Effects:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._flights: list[Flight] = []

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def on_the_way(self, tag: str) -> int:
        return sum(flight.tag == tag for flight in self._flights)

    def fly(self, flight: Flight) -> None:
        if self._settings.calm:
            flight.arc = flight.spin = 0
        self._flights.append(flight)

    def sparkle(self, at: Point, radius: float = 110, count: int = 9) -> None:
        for n in range(0 if self._settings.calm else count):
            end = towards(at, 360 * (n + random.random()) / count, radius * random.uniform(0.7, 1.2))
            self.fly(
                Flight(
                    "ui/sparkle", at, end, 52, ms=520, arc=0, scales=(1.1, 0.3), fades=True, curve=ease_out
                )
            )

    def confetti(self, at: Point, count: int = 24) -> None:
        for n in range(0 if self._settings.calm else count):
            sprite = ("foliage/leaf-1", "foliage/leaf-2", "foliage/leaf-3", "items/coin", "ui/sparkle")[n % 5]
            end = shifted(at, random.uniform(-650, 650), random.uniform(150, 450))
            ms, arc, spin = random.uniform(1300, 2100), random.uniform(250, 520), random.uniform(-400, 400)
            self.fly(
                Flight(
                    sprite, at, end, 46, ms=ms, delay=n * 12, arc=arc, spin=spin, fades=True, curve=math.sqrt
                )
            )

    def clear(self) -> None:
        self._flights.clear()

    def update(self, ms: float) -> None:
        for flight in self._flights:
            flight.age += ms
        landed = [flight for flight in self._flights if flight.age >= flight.delay + flight.ms]
        self._flights = [flight for flight in self._flights if flight.age < flight.delay + flight.ms]
        for flight in landed:
            if flight.landed:
                flight.landed()

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.age >= flight.delay:
                t = (flight.age - flight.delay) / flight.ms
                way = flight.curve(t)
                canvas.sprite(
                    flight.sprite,
                    between(flight.start, flight.end, way, flight.arc),
                    flight.width,
                    scale=mix(*flight.scales, way),
                    angle=flight.spin * way,
                    alpha=bump(max(0.5, t)) if flight.fades else 1,
                )
