"""Picking a token, and a space for it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.geometry import Point, around, shifted
from game.rules.lost_city.actions import MoveToken
from game.rules.lost_city.tracks import FACES
from game.scenes.lost_city.map_view import MapView
from game.scenes.lost_city.places import MAP
from game.ui.stage import Stage
from game.ui.targets import Target

SPACE_TARGET = 64


class TokenPicker:
    def __init__(self, stage: Stage, view: MapView, moves: Sequence[MoveToken], here: int) -> None:
        self._stage, self._map, self._here = stage, view, here
        self.suggestion = moves[0]
        self._sources = sorted({move.source for move in moves})
        self._spaces = sorted({move.target for move in moves})

    @property
    def _open(self) -> list[int]:
        """The free spaces in view, and the tokens that could be moved instead."""
        spaces = [*self._spaces, *(token for token in self._sources if token != self.suggestion.source)]
        return [space for space in spaces if MAP.holds(self._map.place(space))] or spaces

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
        """Only those within one roll are lit, each with the roll that would reach it."""
        for face in FACES:
            if (space := self._here + face) in self._spaces:
                self._map.put(canvas, "ui/ring", self._map.spot(space), 76)
                self._map.put(canvas, f"items/die-{face}", self._map.spot(space), 42)

    def draw_preview(self, canvas: Canvas) -> None:
        """An empty outline where the token would go, with the card that landing there would bring."""
        stage, view = self._stage, self._map
        space = self._nearest(stage.pointer) if MAP.holds(stage.pointer) else self.suggestion.target
        if space in self._spaces:
            view.put(canvas, "board/token-ghost", view.spot(space), 68)
            view.put(canvas, "cards/adventure", shifted(view.spot(space), 40, -38), 42)
        else:
            view.put(canvas, "ui/ring", view.spot(space), 96)
        view.point_at(canvas, space, stage.sway_s)

    def _nearest(self, at: Point) -> int:
        return min(self._open, key=lambda space: math.dist(self._map.place(space), at))

    def _pick(self, act: Callable[[MoveToken], object], space: int) -> None:
        if space in self._sources:
            self.suggestion = MoveToken(space, self.suggestion.target)
            self._stage.audio.effect("token")
        else:
            act(MoveToken(self.suggestion.source, space))
