"""How puppets, props and bits of scenery answer a touch."""

from game.content.staging.cast import TOUCH, Cast
from game.content.staging.rigs import WHOLE, Rig
from game.content.staging.script import read_act
from game.engine.geometry import Box, around
from game.puppets.play import Play
from game.puppets.tableau import Paper, Reaction
from game.puppets.view import View

PLAIN_TOUCH = "{who} do hop much 18; {who} do wobble; sound boing"
LINGER_S = 0.4
LEAST_TARGET = 64
FAINT = 0.2


def touchable(papers: list[Paper], view: View, stage: Box) -> list[tuple[tuple[str, str], Box]]:
    """Who and which part answers a touch where, from the largest to the smallest."""
    found: dict[tuple[str, str], list[Box]] = {}
    for paper in papers:
        part = _touched_part(paper.actor.rig, paper.piece.part)
        if part is not None and paper.pose.alpha > FAINT:
            found.setdefault((paper.actor.name, part), []).append(view.bounds(paper))
    areas = [(key, area) for key, boxes in found.items() if (area := _reachable(boxes, stage))]
    return sorted(areas, key=lambda each: -each[1].w * each[1].h)


def _reachable(boxes: list[Box], stage: Box) -> Box | None:
    """The box round them all, kept on the stage, and large enough to press."""
    left, top = max(stage.x, min(box.x for box in boxes)), max(stage.y, min(box.y for box in boxes))
    right = min(stage.right, max(box.right for box in boxes))
    bottom = min(stage.bottom, max(box.bottom for box in boxes))
    if right <= left or bottom <= top:
        return None
    area = around(
        ((left + right) / 2, (top + bottom) / 2),
        max(LEAST_TARGET, right - left),
        max(LEAST_TARGET, bottom - top),
    )
    return area.moved(
        max(0, stage.x - area.x) + min(0, stage.right - area.right),
        max(0, stage.y - area.y) + min(0, stage.bottom - area.bottom),
    )


def _touched_part(rig: Rig, part: str) -> str | None:
    """The part that answers when this one is touched. Most of a set does not."""
    while part != WHOLE and f"{TOUCH} {part}" not in rig.acts:
        part = rig.parts[part].parent
    return None if part == WHOLE and rig.is_set else part


class Touches:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._plays: dict[str, tuple[Play, float]] = {}  # by who is answering, with how far they have got

    @property
    def reactions(self) -> dict[str, Reaction]:
        return {who: Reaction(play.actors[who], time) for who, (play, time) in self._plays.items()}

    def touch(self, who: str, part: str = WHOLE) -> None:
        """A double of the puppet acts alone, so that the story is not disturbed."""
        cast = Cast(self._cast.rigs, {who: self._cast.puppets[who]})
        act = cast.act(who, f"{TOUCH} {part}".strip()) or cast.write_out(
            read_act(PLAIN_TOUCH.format(who=who))
        )
        play = Play(cast)
        for joint in play.actors[who].joints.values():
            joint.shown.set(0, True)
        play.direct(act)
        self._plays[who] = play, 0.0

    def update(self, ms: float) -> list[str]:
        """Returns the sounds that are due."""
        sounds = []
        for who, (play, before) in list(self._plays.items()):
            now = before + ms / 1000
            sounds += [name for time, name in play.sounds if before <= time < now]
            self._plays[who] = play, now
            if now > play.end + LINGER_S:
                del self._plays[who]
        return sounds
