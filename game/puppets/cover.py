"""Who a story is about, and a moment that shows them without giving its end away."""

from game.content.speech import Recording
from game.content.staging.directions import WEAPON, YOU
from game.content.staging.rigs import STAGE_H, STAGE_W
from game.content.staging.staging import Staging
from game.engine.geometry import Box
from game.puppets.actor import Actor
from game.puppets.show import Show, voice_name

EARLY = 0.55  # of a story
IN_FULL_VIEW = Box(0, 0, STAGE_W, STAGE_H).inset(50, 0)


def chief_of(staging: Staging, recording: Recording) -> str | None:
    """Whoever the script has watching, or else the first to speak, or else the first on the stage."""
    named = [timed.direction.who for timed in staging.watching]
    speakers = [voice_name(caption.speaker) for caption in recording.captions]
    for who in (*named, *speakers, *staging.cast.puppets):
        if who in staging.cast.puppets and who not in (YOU, WEAPON) and not staging.cast.rig(who).is_set:
            return who
    return None


def cover_moment(show: Show, recording: Recording) -> float:
    """The first early still with its chief in view, or else the last with the explorer.

    It is on the opening's set, which has to be loaded anyway.
    """
    play, chief = show.play, chief_of(show.staging, recording)
    early = [
        moment
        for _, moment in show.stills
        if 0 < moment <= EARLY * show.story_s and play.scenery.at(moment) == play.scenery.at(0)
    ]
    for moment in early:
        if chief and _is_in_view(play.actors[chief], moment):
            return moment
    return max((moment for moment in early if _is_in_view(play.actors[YOU], moment)), default=0)


def _is_in_view(actor: Actor, moment: float) -> bool:
    pose = actor.whole.on_stage(moment)
    return pose.alpha > 0.5 and IN_FULL_VIEW.holds((pose.x, pose.y))
