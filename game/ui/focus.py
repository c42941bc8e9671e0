"""Which target the pointer or the keys are on, and how each one answers."""

import math
from collections.abc import Sequence

from game.engine.geometry import Box, Point
from game.engine.input import Command
from game.ui.motion import chase
from game.ui.targets import Target

HOVERED, PRESSED = 1.05, 0.92
DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


class Focus:
    def __init__(self) -> None:
        self.by_keys = False  # or by gamepad: the focus is drawn, and stands in for the pointer
        self.target: Target | None = None
        self._default: str | None = None
        self._scales: dict[str, float] = {}

    @property
    def name(self) -> str | None:
        return self.target.name if self.target else None

    def scale(self, name: str) -> float:
        """How large to draw a target: it swells under the pointer and dips when pressed."""
        return self._scales.get(name, 1.0)

    def reset(self) -> None:
        self.target = self._default = None
        self._scales.clear()

    def dip(self, name: str) -> None:
        self._scales[name] = PRESSED

    def refresh(self, targets: Sequence[Target], pointer: Point) -> None:
        default = next((target for target in targets if target.default), None)
        changed = default is not None and default.name != self._default
        self._default = default.name if default else None
        if not self.by_keys:
            self.target = next((target for target in reversed(targets) if target.box.holds(pointer)), None)
            return
        same = next((target for target in targets if target.name == self.name), None)
        if changed or not same:
            # With nothing to do, Enter must not land on whichever button is left.
            same = default
        self.target = same

    def take_keys(self, targets: Sequence[Target]) -> None:
        self.by_keys = True
        self.target = next((target for target in targets if target.default), self.target)

    def move(self, command: Command, targets: Sequence[Target]) -> None:
        if not self.target:
            self.target = targets[0] if targets else None
        elif command is Command.NEXT:
            names = [target.name for target in targets]
            self.target = targets[(names.index(self.target.name) + 1) % len(targets)]
        else:
            start, way = self.target.box, DIRECTIONS[command]
            nearest = min(targets, key=lambda target: _cost(start, target.box, way))
            if _cost(start, nearest.box, way) < math.inf:
                self.target = nearest

    def update(self, ms: float) -> None:
        if self.name:
            self._scales.setdefault(self.name, 1.0)
        goals = {name: HOVERED if name == self.name else 1.0 for name in self._scales}
        scales = {name: chase(scale, goals[name], ms, 55) for name, scale in self._scales.items()}
        self._scales = {name: scale for name, scale in scales.items() if scale != 1.0}


def _cost(start: Box, end: Box, way: tuple[int, int]) -> float:
    """How far a move is, where sideways counts for more than ahead."""
    dx, dy = end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
    ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1]) + abs(dy * way[0])
    overlap = (start.h + end.h if way[0] else start.w + end.w) / 2
    return ahead + 0.3 * aside + 3 * max(0, aside - overlap + 8) if ahead > 1 else math.inf
