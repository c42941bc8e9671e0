"""How pieces, tokens, coins and weapons get from one place to another."""

import math
from functools import partial
from itertools import pairwise

from game.engine.geometry import Point, shifted
from game.rules.lost_city import events as e
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.display import RaceDisplay
from game.ui.audio import Audio
from game.ui.effects import Effects, Flight
from game.ui.motion import Steps, between, ease

HOP_MS, LONG_WALK_MS = 250, 2200  # a long walk has quicker hops


class Journeys:
    def __init__(self, display: RaceDisplay, queue: AnimationQueue, effects: Effects, audio: Audio) -> None:
        self._display, self._queue, self._effects, self._audio = display, queue, effects, audio
        self._map, self._shown = display.map, display.shown

    def piece(self, move: e.PieceMoved) -> Steps:
        seat, start, end = move.seat, move.path[0], move.path[-1]
        self._map.landing = end
        if move.why == "raft":
            yield from self._sail(seat, start, end)
        elif move.why in ("leap", "errand"):
            self._map.camera.focus = None
            self._audio.effect("leap")
            yield from self._carry({seat: (self._map.spot(start), self._map.spot(end))}, 1300, 240)
        else:
            yield from self._walk(move)
        self._arrive(seat, end)
        self._map.camera.focus = self._map.spot(end)
        yield 250

    def swap(self, swap: e.PlacesSwapped) -> Steps:
        there, here = map(self._map.spot, swap.spaces)
        self._map.camera.focus = None
        self._audio.effect("whoosh")
        yield from self._carry({swap.seat: (here, there), swap.other: (there, here)}, 1200, 160)
        self._arrive(swap.seat, swap.spaces[0])
        self._arrive(swap.other, swap.spaces[1])
        yield 300

    def token(self, move: e.TokenMoved) -> Steps:
        start, end = self._map.spot(move.source), self._map.spot(move.target)

        def pose(t: float) -> None:
            self._map.loose_token = between(start, end, ease(t), 110) if t < 1 else None

        self._map.camera.take_in([start, end])
        self._shown.tokens.remove(move.source)
        self._audio.effect("whoosh")
        yield from self._queue.over(380 + math.dist(start, end) / 3, pose)
        self._shown.tokens.add(move.target)
        self._audio.effect("token")
        self._effects.sparkle(self._map.place(move.target), 70, 6)
        yield 200

    def coins(self, move: e.CoinsMoved, start: Point, end: Point) -> None:
        def land() -> None:
            self._shown.coins[move.target] += 1
            self._audio.effect("coin")

        self._shown.coins[move.source] -= move.count
        for n in range(move.count):
            flight = Flight(
                "items/coin",
                start,
                end,
                76,
                ms=560,
                delay=160 * n,
                arc=110,
                spin=360,
                landed=land,
                tag="coin",
            )
            self._effects.fly(flight)

    def weapon(self, move: e.WeaponMoved) -> Steps:
        start, end = (self._display.rack(holder, move.weapon) for holder in (move.source, move.target))
        middle, name = between(start, end, 0.5, 90), f"items/{move.weapon}"
        self._shown.weapons[move.source].remove(move.weapon)
        self._audio.effect("whoosh")
        self._effects.fly(Flight(name, start, middle, 200, ms=380, arc=30, scales=(0.25, 1)))
        self._effects.fly(Flight(name, middle, end, 200, ms=380, delay=380, arc=30, scales=(1, 0.25)))
        yield 760
        self._shown.weapons[move.target].add(move.weapon)
        self._audio.effect("weapon")
        self._effects.sparkle(end, 70, 6)
        yield 150

    def _walk(self, move: e.PieceMoved) -> Steps:
        hops = len(move.path) - 1
        self._map.camera.focus = self._map.spot(move.path[0])
        yield 150
        for here, there in pairwise(map(self._map.spot, move.path)):
            self._map.camera.focus = there
            yield from self._carry({move.seat: (here, there)}, min(HOP_MS, LONG_WALK_MS / hops), 40)
            self._audio.effect("hop")

    def _sail(self, seat: int, start: int, end: int) -> Steps:
        def deck() -> Point:
            return shifted(self._map.raft, 0, -10)

        def pose(t: float) -> None:
            self._map.voyage = ease(t)
            self._map.travellers[seat] = self._map.camera.focus = deck()

        self._map.camera.focus = deck()
        yield from self._carry({seat: (self._map.spot(start), deck())}, 450, 50)
        self._audio.effect("raft")
        yield from self._queue.over(2400, pose)
        self._shown.raft_sailed = True
        yield from self._carry({seat: (deck(), self._map.spot(end))}, 450, 50)
        self._audio.effect("hop")

    def _carry(self, ways: dict[int, tuple[Point, Point]], ms: float, arc: float) -> Steps:
        return self._queue.over(ms, partial(self._hold, ways, arc))

    def _hold(self, ways: dict[int, tuple[Point, Point]], arc: float, t: float) -> None:
        for seat, (start, end) in ways.items():
            self._map.travellers[seat] = between(start, end, ease(t), arc)

    def _arrive(self, seat: int, space: int) -> None:
        self._shown.spaces[seat], self._map.landing = space, None
        self._map.travellers.pop(seat, None)
