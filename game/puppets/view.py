"""Puts a tableau on the screen, as the camera sees it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.content.staging.rigs import STAGE_H, STAGE_W, Piece
from game.engine.canvas import Canvas, Cutout
from game.engine.geometry import Box, Point, around, clamp
from game.puppets.joints import Actor, Pose
from game.puppets.play import DARK_LAYER, Play
from game.puppets.tableau import Paper

NIGHT = "#0b0a1c"
HAT = "hat"  # the part of an explorer that has a look for each of the Rescue's hats
LARGEST_SHAKE = 20
LEAST_TURN = 0.4  # degrees: less cannot be seen, and turning is slow in software


class View(NamedTuple):
    lens: Pose  # from the stage to the screen
    unit: float  # screen units to a stage unit, with the camera at rest

    def spot(self, paper: Paper) -> tuple[Point, Point, float]:
        """A paper's centre, size and angle on the screen."""
        actor, piece, pose = paper
        (x, y, w, h), pivot = piece.box, actor.joints[piece.part].part.pivot
        centre = self.lens.place(*pose.place(x + w / 2 - pivot[0], y + h / 2 - pivot[1]))
        size = w * pose.across * self.lens.across, h * pose.down * self.lens.down
        turn = (pose.turn + self.lens.turn + 180) % 360 - 180
        return centre, size, turn if abs(turn) > LEAST_TURN else 0

    def bounds(self, paper: Paper) -> Box:
        centre, (w, h), turn = self.spot(paper)
        sin, cos = abs(math.sin(math.radians(turn))), abs(math.cos(math.radians(turn)))
        return around(centre, abs(w) * cos + abs(h) * sin, abs(w) * sin + abs(h) * cos)

    def paint(self, canvas: Canvas, papers: Iterable[Paper], box: Box) -> None:
        (middle_x, middle_y), (_, _, w, h), unit = box.centre, box, self.unit
        for paper in papers:
            if paper.piece.part == HAT and (hat := canvas.costumes.hats.get(paper.actor.puppet)):
                paper = _in_hat(paper, hat)
            centre, size, turn = self.spot(paper)
            reach = math.hypot(*size)
            if 2 * abs(centre[0] - middle_x) < w + reach and 2 * abs(centre[1] - middle_y) < h + reach:
                actor, piece, pose = paper
                canvas.cutout(cutout(actor, piece, unit), centre, size, turn, pose.alpha, pose.tint)


def _in_hat(paper: Paper, hat: str) -> Paper:
    return paper._replace(piece=next(each for each in paper.actor.rig.pieces if (HAT, (hat,)) in each.needs))


def unit_of(box: Box) -> float:
    """The stage covers the box."""
    return max(box.w / STAGE_W, box.h / STAGE_H)


def cutout(actor: Actor, piece: Piece, unit: float) -> Cutout:
    scale = actor.detail * unit
    return Cutout(actor.sheet, piece.area, piece.box[2] * scale, piece.box[3] * scale, piece.opaque)


def cutouts(actors: Iterable[Actor], unit: float) -> list[Cutout]:
    return [cutout(actor, piece, unit) for actor in actors for piece in actor.rig.pieces]


def through_camera(play: Play, time: float, box: Box, cut_for: Box | None = None) -> View:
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
    return View(lens._replace(x=corner[0], y=corner[1]), unit_of(cut_for or box))


def paint_stage(canvas: Canvas, view: View, papers: list[Paper], play: Play, time: float, box: Box) -> None:
    dark = play.dark.whole
    with canvas.clipped(box):
        canvas.fill(box, NIGHT)
        view.paint(canvas, (paper for paper in papers if paper.pose.layer < DARK_LAYER), box)
        if (darkness := dark.alpha.at(time)) > 0:
            canvas.fill(box, dark.tint.at(time) or NIGHT, darkness)
        view.paint(canvas, (paper for paper in papers if paper.pose.layer >= DARK_LAYER), box)
