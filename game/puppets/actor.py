"""A puppet in a show: its tree of joints, and the pieces of paper that hang from them."""

import math
from functools import cached_property

from msgspec import Struct

from game.content.staging.cast import TOUCH, Cast
from game.content.staging.rigs import STAGE_H, STAGE_W, WHOLE, Piece, Rig
from game.engine.canvas import Cutout
from game.engine.geometry import Point
from game.engine.marks import Mark
from game.lull import give_way
from game.puppets.curves import Curve, Steps
from game.puppets.joints import Joint
from game.puppets.pose import Pose


class Paper(Struct):
    """One that keeps still is the same from frame to frame, and remembers how it was drawn."""

    actor: "Actor"
    scrap: "Scrap"
    pose: Pose
    seen_through: object = None
    mark: Mark | None = None

    @property
    def piece(self) -> Piece:
        return self.scrap.piece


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
        self._cut: tuple[float, Cutout] | None = None

    def cutout(self, unit: float) -> Cutout:
        """For a screen with this many of its units to one of the stage's."""
        if not self._cut or self._cut[0] != unit:
            scale, piece = self._detail * unit, self.piece
            self._cut = unit, Cutout(self._sheet, piece.area, self.w * scale, self.h * scale, piece.opaque)
        return self._cut[1]


class Actor:
    """One puppet, prop or set in a show, or a crowd of copies of one."""

    def __init__(self, name: str, cast: Cast) -> None:
        give_way()
        self.name, self.puppet = name, cast.puppets.get(name, "")
        self.rig, self.detail = cast.rig(name), cast.detail(name)
        self.joints: dict[str, Joint] = {}
        for key, part in self.rig.parts.items():
            self.joints[key] = Joint(key, part, None if key == WHOLE else self.joints[part.parent])
        self.whole = self.joints[WHOLE]
        self.face = self.joints.get("eyes") or self.joints.get("head") or self.whole
        self.jaws = [joint for joint in self.joints.values() if joint.part.talk]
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
                piece,
                self.joints[piece.part],
                piece.sheet(self.puppet),
                self.detail,
                _touched_part(self.rig, piece.part),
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
