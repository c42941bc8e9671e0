"""How puppets, props and bits of scenery answer a touch."""

from collections import defaultdict

from game.content.staging.cast import TOUCH, Cast
from game.content.staging.rigs import WHOLE
from game.content.staging.script import read_act
from game.engine.geometry import Box
from game.puppets.play import Play
from game.puppets.tableau import Reaction
from game.puppets.view import Spot

PLAIN_TOUCH = "{who} do hop much 18; {who} do wobble; sound boing"
LINGER_S = 0.4
LEAST_TARGET = 64
FAINT = 0.2


def touchable(spots: list[Spot], stage: Box) -> list[tuple[tuple[str, str], Box]]:
    """Who and which part answers a touch where, from the largest to the smallest."""
    found: dict[tuple[str, str], list[Box]] = defaultdict(list)
    for spot in spots:
        paper = spot.paper
        if paper.scrap.answers is not None and paper.pose.alpha > FAINT:
            found[paper.actor.name, paper.scrap.answers].append(spot.bounds)
    areas = [(key, area) for key, each in found.items() if (area := _reachable(each, stage))]
    return sorted(areas, key=lambda each: -each[1].w * each[1].h)


def _reachable(boxes: list[Box], stage: Box) -> Box | None:
    """The box round them all, kept on the stage, and large enough to press."""
    left = max(stage.x, min(box.x for box in boxes))
    top = max(stage.y, min(box.y for box in boxes))
    right = min(stage.right, max(box.right for box in boxes))
    bottom = min(stage.bottom, max(box.bottom for box in boxes))
    if right <= left or bottom <= top:
        return None
    w, h = max(LEAST_TARGET, right - left), max(LEAST_TARGET, bottom - top)
    x, y = max(stage.x, (left + right - w) / 2), max(stage.y, (top + bottom - h) / 2)
    return Box(min(x, stage.right - w), min(y, stage.bottom - h), w, h)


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
