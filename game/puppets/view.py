"""Puts a tableau on the screen, as the camera sees it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.staging.rigs import STAGE_H, STAGE_W
from game.engine.canvas import Canvas, Cutout
from game.engine.geometry import Box, around, clamp
from game.puppets.joints import Actor, Pose, Scrap
from game.puppets.play import DARK_LAYER, Play
from game.puppets.tableau import Paper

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
    reach_x: float  # from its centre to the sides of the box round it
    reach_y: float

    @property
    def bounds(self) -> Box:
        return around((self.x, self.y), 2 * self.reach_x, 2 * self.reach_y)


class View(NamedTuple):
    lens: Pose  # from the stage to the screen
    unit: float  # screen units to a stage unit, with the camera at rest

    def spots(self, papers: Iterable[Paper]) -> list[Spot]:
        spots, lens = [], self.lens
        for paper in papers:
            scrap, pose = paper.scrap, paper.pose
            x, y = pose.place(scrap.x, scrap.y)
            x, y = lens.place(x, y)
            w, h = scrap.w * pose.across * lens.across, scrap.h * pose.down * lens.down
            wide, tall, turn = abs(w) / 2, abs(h) / 2, (pose.turn + lens.turn + 180) % 360 - 180
            if -LEAST_TURN <= turn <= LEAST_TURN:
                turn = 0
            else:
                sin, cos = abs(math.sin(math.radians(turn))), abs(math.cos(math.radians(turn)))
                wide, tall = wide * cos + tall * sin, wide * sin + tall * cos
            spots.append(Spot(paper, x, y, w, h, turn, wide, tall))
        return spots

    def paint(self, canvas: Canvas, spots: Iterable[Spot], box: Box) -> None:
        (middle_x, middle_y), half_w, half_h, unit = box.centre, box.w / 2, box.h / 2, self.unit
        hats = canvas.costumes.hats
        for spot in spots:
            paper = spot.paper
            if hats and paper.piece.part == HAT and (hat := hats.get(paper.actor.puppet)):
                paper = replace(paper, scrap=_hat(paper.actor, hat))
                [spot] = self.spots([paper])
            x, y, pose = spot.x, spot.y, paper.pose
            if abs(x - middle_x) < half_w + spot.reach_x and abs(y - middle_y) < half_h + spot.reach_y:
                canvas.cutout(
                    paper.scrap.cutout(unit), (x, y), (spot.w, spot.h), spot.turn, pose.alpha, pose.tint
                )


def _hat(actor: Actor, hat: str) -> Scrap:
    return next(each for each in actor.scraps if (HAT, (hat,)) in each.piece.needs)


def unit_of(box: Box) -> float:
    """The stage covers the box."""
    return max(box.w / STAGE_W, box.h / STAGE_H)


def cutouts(actors: Iterable[Actor], unit: float) -> list[Cutout]:
    return [scrap.cutout(unit) for actor in actors for scrap in actor.scraps]


def through_camera(play: Play, time: float, box: Box) -> View:
    """The camera stops at the edges of the set, and moves in a little to make room for a shake."""
    camera = play.camera.whole
    pose = camera.on_stage(time)
    shake = max((abs(each.much) for each in camera.movements if each.start <= time < each.end), default=0)
    shake = min(shake, LARGEST_SHAKE)
    zoom = max(pose.down, STAGE_H / (STAGE_H - 2 * shake))
    x, y = camera.x.at(time), camera.y.at(time)
    half_w, half_h = STAGE_W / 2 / zoom + shake, STAGE_H / 2 / zoom + shake
    aim = clamp(x, half_w, STAGE_W - half_w) + pose.x - x, clamp(y, half_h, STAGE_H - half_h) + pose.y - y
    scale = unit_of(box) * zoom
    lens = Pose(*box.centre, pose.turn, scale, scale)
    corner = lens.place(-aim[0], -aim[1])
    return View(replace(lens, x=corner[0], y=corner[1]), unit_of(box))


def paint_stage(canvas: Canvas, view: View, spots: list[Spot], play: Play, time: float, box: Box) -> None:
    dark = play.dark.whole
    with canvas.clipped(box):
        canvas.fill(box, NIGHT)
        view.paint(canvas, [spot for spot in spots if spot.paper.pose.layer < DARK_LAYER], box)
        if (darkness := dark.alpha.at(time)) > 0:
            canvas.fill(box, dark.tint.at(time) or NIGHT, darkness)
        view.paint(canvas, [spot for spot in spots if spot.paper.pose.layer >= DARK_LAYER], box)
