"""Puts a tableau on the screen, as the camera sees it."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.staging.rigs import STAGE_H, STAGE_W
from game.engine.canvas import Canvas, Cutout
from game.engine.geometry import Box, around, clamp
from game.puppets.actor import Actor, Paper, Scrap
from game.puppets.play import DARK_LAYER, Play
from game.puppets.pose import Pose

NIGHT = "#0b0a1c"
HAT = "hat"  # the part of an explorer that has a look for each of the Rescue's hats
LARGEST_SHAKE = 20
LEAST_TURN = 0.4  # degrees: less cannot be seen, and turning is slow in software


class Spot(Struct, frozen=True):
    """A paper on the screen. Its size is negative where it is mirrored."""

    paper: Paper
    x: float  # of its centre
    y: float
    w: float
    h: float
    turn: float

    @property
    def bounds(self) -> Box:
        sin, cos = abs(math.sin(math.radians(self.turn))), abs(math.cos(math.radians(self.turn)))
        w, h = abs(self.w), abs(self.h)
        return around((self.x, self.y), w * cos + h * sin, w * sin + h * cos)


class View(NamedTuple):
    lens: Pose  # from the stage to the screen
    unit: float  # screen units to a stage unit, with the camera at rest

    def spot(self, paper: Paper) -> Spot:
        scrap, pose, lens = paper.scrap, paper.pose, self.lens
        w, h = scrap.w * pose.across * lens.across, scrap.h * pose.down * lens.down
        return Spot(paper, *lens.place(*pose.place(scrap.x, scrap.y)), w, h, pose.turn + lens.turn)

    def paint(self, canvas: Canvas, papers: Iterable[Paper]) -> None:
        """Each where its `spot` is. That is worked out here too, as the calls would cost a frame too much."""
        lens, unit, hats, draw = self.lens, self.unit, canvas.costumes.hats, canvas.cutout
        sin, cos = math.sin(math.radians(lens.turn)), math.cos(math.radians(lens.turn))
        left, top, across, down = lens.x, lens.y, lens.across, lens.down
        for paper in papers:
            scrap, pose = paper.scrap, paper.pose
            if hats and scrap.piece.part == HAT and (hat := hats.get(paper.actor.puppet)):
                scrap, paper = _hat(paper.actor, hat), replace(paper, mark=None)
            if paper.mark and paper.seen_through == self and canvas.repeat(paper.mark):
                continue
            x, y = pose.place(scrap.x, scrap.y)
            x, y, turn = x * across, y * down, pose.turn + lens.turn
            paper.seen_through = self
            paper.mark = draw(
                scrap.cutout(unit),
                left + x * cos - y * sin,
                top + x * sin + y * cos,
                scrap.w * pose.across * across,
                scrap.h * pose.down * down,
                turn if LEAST_TURN < turn % 360 < 360 - LEAST_TURN else 0,
                pose.alpha,
                pose.tint,
            )


def _hat(actor: Actor, hat: str) -> Scrap:
    return next(each for each in actor.scraps if (HAT, (hat,)) in each.piece.needs)


def unit_of(box: Box) -> float:
    """The stage covers the box."""
    return max(box.w / STAGE_W, box.h / STAGE_H)


def cutouts(actors: Iterable[Actor], unit: float) -> list[Cutout]:
    return [scrap.cutout(unit) for actor in actors for scrap in actor.scraps]


def camera_lens(play: Play, time: float, box: Box) -> Pose:
    """The camera stops at the edges of the set, and moves in a little to make room for a shake."""
    camera = play.camera.whole
    stance = camera.stance(time)
    pose = camera.on_stage(time)
    shake = max([abs(each.much) for each in stance.movements], default=0)
    shake = min(shake, LARGEST_SHAKE)
    zoom = max(pose.down, STAGE_H / (STAGE_H - 2 * shake))
    x, y = stance.x, stance.y
    half_w, half_h = STAGE_W / 2 / zoom + shake, STAGE_H / 2 / zoom + shake
    aim = clamp(x, half_w, STAGE_W - half_w) + pose.x - x, clamp(y, half_h, STAGE_H - half_h) + pose.y - y
    scale = unit_of(box) * zoom
    lens = Pose(*box.centre, pose.turn, scale, scale)
    corner = lens.place(-aim[0], -aim[1])
    return replace(lens, x=corner[0], y=corner[1])


def paint_stage(canvas: Canvas, view: View, papers: list[Paper], play: Play, time: float, box: Box) -> None:
    dark, lit = play.dark.whole, bisect_left(papers, DARK_LAYER, key=attrgetter("pose.layer"))
    with canvas.clipped(box):
        canvas.fill(box, NIGHT)
        view.paint(canvas, papers[:lit])
        if (darkness := dark.alpha.at(time)) > 0:
            canvas.fill(box, dark.tint.at(time) or NIGHT, darkness)
        view.paint(canvas, papers[lit:])
