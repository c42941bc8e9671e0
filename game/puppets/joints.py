"""Puppets as trees of joints, and where a joint is at any moment."""

import math
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from game.content.staging.cast import TOUCH, Cast
from game.content.staging.rigs import PLAIN, STAGE_H, STAGE_W, WHOLE, Part, Piece, Rig
from game.engine.canvas import Cutout
from game.engine.geometry import Point
from game.puppets.curves import Curve, Steps
from game.puppets.gestures import Movement


class Pose(Struct, frozen=True, gc=False):
    """Where a pivot is on the stage. `across` is negative for a puppet that has turned round.

    It is a Struct, as a frame makes hundreds and a NamedTuple takes five times as long.
    """

    x: float = 0
    y: float = 0
    turn: float = 0
    across: float = 1
    down: float = 1
    alpha: float = 1
    layer: float = 0
    tint: str = ""

    def place(self, x: float, y: float) -> Point:
        """The point on the stage that lies this far from the pivot in the drawing."""
        x, y = x * self.across, y * self.down
        if not self.turn:
            return self.x + x, self.y + y
        radians = math.radians(self.turn)
        sin, cos = math.sin(radians), math.cos(radians)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def measure(self, point: Point) -> Point:
        """The reverse of `place`."""
        sin, cos = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        x, y = point[0] - self.x, point[1] - self.y
        return (x * cos + y * sin) / (self.across or 1), (y * cos - x * sin) / (self.down or 1)

    @property
    def handed(self) -> int:
        """In a mirror, clockwise is the other way."""
        return -1 if self.across * self.down < 0 else 1


FLOOR = Pose()


class Link(NamedTuple):
    """What a joint hangs from. The scales undo those of a holder, so that a prop keeps its size."""

    holder: "Joint | None" = None
    across: float = 1
    down: float = 1
    nearer: float = 0  # layers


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
        self.directed = False  # most never are, and those are quick to pose

    def pose(self, time: float, holder: Pose, link: Link) -> Pose:
        held_turn = 0 if self.part.upright else holder.turn
        if not self.directed:
            x, y = holder.place(self.x.first, self.y.first)
            alpha = holder.alpha if self.shown.at(time) else 0
            layer = holder.layer if self.part.layer is None else self.part.layer
            return Pose(x, y, held_turn, holder.across, holder.down, alpha, layer, holder.tint)
        x, y, turn, across, down, facing, alpha = [
            curve.at(time) if curve.starts else curve.first  # most never move, and a call is slow
            for curve in (self.x, self.y, self.turn, self.wide, self.tall, self.facing, self.alpha)
        ]
        across, alpha = across * facing, alpha if self.shown.at(time) else 0
        for movement in self.movements:
            if movement.start <= time < movement.end:
                nudge = movement.nudge(time)
                x, y, turn = x + nudge.x, y + nudge.y, turn + nudge.turn
                across, down = across * (1 + nudge.wider), down * (1 + nudge.taller)
                alpha *= 1 - nudge.fainter
        own_layer = self.layer.at(time)
        x, y = holder.place(x, y)
        return Pose(
            x,
            y,
            held_turn + holder.handed * turn,
            holder.across * link.across * across,
            holder.down * link.down * down,
            holder.alpha * alpha,
            holder.layer + link.nearer if own_layer is None else own_layer,
            self.tint.at(time) or holder.tint,
        )

    def on_stage(self, time: float) -> Pose:
        link = self.link.at(time)
        return self.pose(time, link.holder.on_stage(time) if link.holder else FLOOR, link)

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


class Scrap:
    """A piece of one actor, with all that would otherwise be worked out in every frame."""

    def __init__(self, piece: Piece, joint: Joint, sheet: str, detail: float, answers: str | None) -> None:
        self.answers = answers  # the part that does, to a touch
        self.piece, self.joint, self._sheet = piece, joint, sheet
        x, y, self.w, self.h = piece.box
        # Its centre, from the pivot.
        self.x, self.y = x + self.w / 2 - joint.part.pivot[0], y + self.h / 2 - joint.part.pivot[1]
        # One that is enlarged beyond the stage would push all the others out of the canvas's cache.
        self._detail = min(detail, max(1, math.sqrt(STAGE_W * STAGE_H / (self.w * self.h))))
        self._cutouts: dict[float, Cutout] = {}

    def cutout(self, unit: float) -> Cutout:
        """For a screen with this many of its units to one of the stage's."""
        if unit not in self._cutouts:
            scale, piece = self._detail * unit, self.piece
            self._cutouts = {
                unit: Cutout(self._sheet, piece.area, self.w * scale, self.h * scale, piece.opaque)
            }
        return self._cutouts[unit]


class Actor:
    """One puppet, prop or set in a show, or a crowd of copies of one."""

    def __init__(self, name: str, cast: Cast) -> None:
        self.name, self.puppet = name, cast.puppets.get(name, "")
        self.rig, self.detail = cast.rig(name), cast.detail(name)
        self.joints: dict[str, Joint] = {}
        for key, part in self.rig.parts.items():
            self.joints[key] = Joint(key, part, None if key == WHOLE else self.joints[part.parent])
        self.whole, self.sheet = self.joints[WHOLE], f"puppets/{self.puppet}"
        self.face = self.joints.get("eyes") or self.joints.get("head") or self.whole
        self.voice = Steps(name)
        self.chatter = Steps(False)  # its mouth moves with no voice
        self.gaze: Steps[Joint | Point | None] = Steps(None)
        self.copies, self.lag = 1, 0.3
        self.spread, self.row = (Curve(0), Curve(0)), (Curve(0), Curve(0))
        self.comes_apart = False  # so a part may be seen while the rest is not
        self._shown_with: dict[tuple[str, ...], list[Scrap]] = {}

    @cached_property
    def scraps(self) -> list[Scrap]:
        return [
            Scrap(
                piece, self.joints[piece.part], self.sheet, self.detail, _touched_part(self.rig, piece.part)
            )
            for piece in self.rig.pieces
        ]

    @cached_property
    def changeable(self) -> list[Joint]:
        """The joints whose looks decide which pieces are shown."""
        names = dict.fromkeys(name for piece in self.rig.pieces for name, _ in piece.needs)
        return [self.joints[name] for name in names]

    def scraps_with(self, looks: tuple[str, ...]) -> list[Scrap]:
        """Those that are shown while the changeable joints have these looks."""
        if looks not in self._shown_with:
            look_of = {joint.name: look for joint, look in zip(self.changeable, looks, strict=True)}
            self._shown_with[looks] = [
                each
                for each in self.scraps
                if all(look_of[name] in wanted for name, wanted in each.piece.needs)
            ]
        return self._shown_with[looks]


def _touched_part(rig: Rig, part: str) -> str | None:
    """The part that answers when this one is touched. Most of a set does not."""
    while part != WHOLE and f"{TOUCH} {part}" not in rig.acts:
        part = rig.parts[part].parent
    return None if part == WHOLE and rig.is_set else part
