"""Picking a token, and a space for it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around
from game.rules.lost_city.actions import MoveToken
from game.scenes.lost_city.map_view import MapView
from game.scenes.lost_city.places import MAP
from game.ui.stage import Stage
from game.ui.targets import Target

SPACE_TARGET = 64


class TokenPicker:
    def __init__(self, stage: Stage, view: MapView, moves: Sequence[MoveToken]) -> None:
        self._stage, self._map = stage, view
        self.suggestion = moves[0]
        self._sources = sorted({move.source for move in moves})
        self._spaces = sorted({move.target for move in moves})

    @property
    def _open(self) -> list[int]:
        """The free spaces, and the tokens that could be moved instead."""
        return [*self._spaces, *(token for token in self._sources if token != self.suggestion.source)]

    def targets(self, act: Callable[[MoveToken], object]) -> list[Target]:
        """The arrows go from space to space. A pointer need only come near."""
        if not self._stage.focus.by_keys:
            return [
                Target("map", MAP, lambda: self._pick(act, self._nearest(self._stage.pointer)), rapid=True)
            ]
        return [
            Target(
                f"space-{space}",
                around(self._map.place(space), SPACE_TARGET),
                partial(self._pick, act, space),
            )
            for space in self._open
        ]

    def draw_spaces(self, canvas: Canvas) -> None:
        for space in self._spaces:
            self._map.put(canvas, "board/space-yellow", self._map.spot(space), 68)
            self._map.put(canvas, "ui/ring", self._map.spot(space), 70)

    def draw_preview(self, canvas: Canvas) -> None:
        stage, view = self._stage, self._map
        space = self.suggestion.target
        if MAP.holds(stage.pointer):
            space = self._nearest(stage.pointer)
        view.put(canvas, "ui/ring", view.spot(space), 96)
        if space in self._spaces:
            view.put_token(canvas, view.spot(space), 0.8)
        view.point_at(canvas, space, stage.sway_s)

    def _nearest(self, at: Point) -> int:
        return min(self._open, key=lambda space: math.dist(self._map.place(space), at))

    def _pick(self, act: Callable[[MoveToken], object], space: int) -> None:
        if space in self._sources:
            self.suggestion = MoveToken(space, self.suggestion.target)
            self._stage.audio.effect("token")
        else:
            act(MoveToken(self.suggestion.source, space))
