"""Where a puppet's joint is at any moment."""

import math
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.staging.rigs import PLAIN, Part
from game.puppets.curves import Curve, Spell, Steps
from game.puppets.gestures import Movement
from game.puppets.pose import FLOOR, Pose

NEVER: Spell = (0, 0)  # for a stance in a glide, which holds only for its moment


class Link(NamedTuple):
    """What a joint hangs from. The scales undo those of a holder, so that a prop keeps its size."""

    holder: "Joint | None" = None
    across: float = 1
    down: float = 1
    nearer: float = 0  # layers


class Stance(Struct):
    """How a joint hangs from its holder between two moments, and the gestures that go on meanwhile."""

    start: float
    end: float
    link: Link
    x: float
    y: float
    turn: float
    across: float
    down: float
    alpha: float
    layer: float | None
    tint: str
    upright: bool
    movements: tuple[Movement, ...]
    last_holder: Pose | None = None
    last_pose: Pose = FLOOR

    def pose(self, time: float, holder: Pose) -> Pose:
        """The very same one while nothing moves it, which spares whatever hangs from it too."""
        if holder is self.last_holder and not self.movements:
            return self.last_pose
        x, y, turn, across, down, alpha = self.x, self.y, self.turn, self.across, self.down, self.alpha
        for movement in self.movements:
            nudge = movement.nudge(time)
            x, y, turn = x + nudge.x, y + nudge.y, turn + nudge.turn
            across, down = across * (1 + nudge.wider), down * (1 + nudge.taller)
            alpha *= 1 - nudge.fainter
        x, y = holder.place(x, y)
        self.last_holder = holder
        self.last_pose = Pose(
            x,
            y,
            (0 if self.upright else holder.turn) + (holder.handed * turn if turn else 0),
            holder.across * across,
            holder.down * down,
            holder.alpha * alpha,
            holder.layer + self.link.nearer if self.layer is None else self.layer,
            self.tint or holder.tint,
        )
        return self.last_pose


class Joint:
    def __init__(self, name: str, part: Part, parent: "Joint | None") -> None:
        self.name, self.part, self.parent = name, part, parent
        origin = parent.part.pivot if parent else part.pivot
        self.x, self.y = Curve(part.pivot[0] - origin[0]), Curve(part.pivot[1] - origin[1])
        self.turn, self.wide, self.tall = Curve(0), Curve(1), Curve(1)
        self.facing, self.alpha = Curve(1), Curve(1)
        self.link = Steps(Link(parent))
        self.shown = Steps(parent is not None and not part.hidden)
        self.layer = Steps(part.layer)
        self.tint = Steps("")
        self.look = Steps(PLAIN)
        self.movements: list[Movement] = []
        self.directed = False
        self._stance: Stance | None = None

    def redirect(self) -> None:
        """Whoever changes any of the above must call this before the joint is next drawn."""
        self._stance = None

    def hold(self, curve: Curve, value: float) -> None:
        """One of its curves stays at this value from now on."""
        if curve.times or curve.first != value:
            curve.reset(value)
            self.redirect()

    def move_to(self, x: float, y: float, turn: float | None) -> None:
        """Holds it there. This may come in every frame, so the rest of its stance is not read afresh."""
        stance = self._stance
        self.hold(self.x, x)
        self.hold(self.y, y)
        if turn is not None:
            self.hold(self.turn, turn)
        if stance and not self._stance:
            turn = stance.turn if turn is None else turn
            self._stance = replace(stance, x=x, y=y, turn=turn, last_holder=None)

    def stance(self, time: float) -> Stance:
        """Kept for as long as it holds, since most joints are seldom told anything new."""
        stance = self._stance
        if not stance or not stance.start <= time < stance.end:
            stance = self._stance = self._read(time, self._spell(time))
        return stance

    def _read(self, time: float, spell: Spell = NEVER) -> Stance:
        link = self.link.at(time)
        return Stance(
            *spell,
            link,
            self.x.at(time),
            self.y.at(time),
            self.turn.at(time),
            self.wide.at(time) * self.facing.at(time) * link.across,
            self.tall.at(time) * link.down,
            self.alpha.at(time) if self.shown.at(time) else 0,
            self.layer.at(time),
            self.tint.at(time),
            self.part.upright,
            tuple([each for each in self.movements if each.start <= time < each.end]),
        )

    def _spell(self, time: float) -> Spell:
        start, end = -math.inf, math.inf
        curves = self.x, self.y, self.turn, self.wide, self.tall, self.facing, self.alpha
        for value in (*curves, self.link, self.shown, self.layer, self.tint):
            if value.times:
                since, until = value.spell(time)
                if since > time:
                    return NEVER
                start, end = max(start, since), min(end, until)
        for movement in self.movements:
            for change in (movement.start, movement.end):
                start, end = (max(start, change), end) if change <= time else (start, min(end, change))
        return start, end

    def on_stage(self, time: float) -> Pose:
        """It keeps no stance, as a play asks this while it is still directing."""
        stance = self._stance
        if not stance or not stance.start <= time < stance.end:
            stance = self._read(time)
        holder = stance.link.holder
        return stance.pose(time, holder.on_stage(time) if holder else FLOOR)

    def size(self, time: float) -> float:
        """On the stage, leaving out any gesture."""
        link = self.link.at(time)
        return abs(self.tall.at(time) * link.down) * (link.holder.size(time) if link.holder else 1)

    def seen(self, time: float) -> bool:
        holder = self.link.at(time).holder
        return self.shown.at(time) and (holder is None or holder.seen(time))

    def carries(self, other: "Joint", time: float) -> bool:
        holder = other.link.at(time).holder
        return other is self or (holder is not None and self.carries(holder, time))
