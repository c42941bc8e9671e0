"""What the parrot has to say about a trail."""

from collections.abc import Mapping

from game.content.board_objects import SCENERY
from game.content.trails.complete import Cause, Hint, Playable
from game.content.trails.draft import RIVER, Draft
from game.engine.geometry import Box, shifted
from game.scenes.workshop.parrot import Advice
from game.scenes.workshop.trail.gestures import Carrying, Gesture, Rubbing
from game.scenes.workshop.trail.places import FURNITURE, SHEET, Lens
from game.scenes.workshop.trail.tray import PENCIL, RUBBER, SURPRISE
from game.ui.motion import between

PLAY = shifted(FURNITURE.play.centre, -90, -40)  # where the pointing hand hides least
HINTS: Mapping[Cause, str] = {
    "no-path": "trail-start",
    "too-short": "trail-longer",
    "tangled": "trail-tangled",
    "no-room": "trail-no-room",
    "needs-tiled": "trail-grown-up",
}


def next_step(outcome: Playable | Hint, tool: str, lens: Lens, cells: Mapping[str, Box]) -> Advice | None:
    """`cells` are the places of the tray's pictures."""
    if tool == SURPRISE:
        return Advice("trail-ready", PLAY) if isinstance(outcome, Playable) else None
    if tool == RUBBER:
        return Advice("trail-rub")
    if tool != PENCIL:
        return Advice("trail-place")
    if isinstance(outcome, Hint):
        at = lens.place(outcome.at)
        if outcome.cause == "no-path":
            return Advice("trail-start", at, between(at, SHEET.centre, 0.7))
        return None  # the parrot points instead
    stamps = outcome.draft.stamps
    if all(stamp.supplied for stamp in stamps):
        used = {stamp.kind for stamp in stamps}
        unused = next((box for kind, box in cells.items() if kind not in used), cells[RIVER])
        return Advice("trail-stamp", unused.centre, SHEET.centre)
    return Advice("trail-ready", PLAY)


def came_back(gesture: Gesture, edited: Draft, completed: Draft) -> bool:
    """Whether the gesture took away a picture that the rules cannot do without."""
    if isinstance(gesture, Rubbing):
        taken = gesture.taken
    elif isinstance(gesture, Carrying) and len(edited.stamps) < len(gesture.before.stamps):
        taken = [gesture.stamp]
    else:
        return False
    return any(stamp.kind not in SCENERY for stamp in taken) and len(completed.stamps) > len(edited.stamps)
