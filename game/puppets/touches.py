"""How puppets, props and bits of scenery answer a touch."""

from game.content.staging.cast import TOUCH, Cast
from game.content.staging.rigs import WHOLE, Rig
from game.content.staging.script import read_act
from game.puppets.play import Play
from game.puppets.tableau import Reaction

PLAIN_TOUCH = "{who} do hop much 18; {who} do wobble; sound boing"
LINGER_S = 0.4


def touched_part(rig: Rig, part: str) -> str | None:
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
        act = cast.act(who, f"{TOUCH} {part}".strip()) or cast.write_out(read_act(PLAIN_TOUCH.format(who=who)))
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
