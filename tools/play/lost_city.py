"""A family playing Search for the Lost City."""

from game.bots.lost_city import plan
from game.rules.lost_city import Action
from game.rules.lost_city.actions import MoveToken
from game.scenes.lost_city.options import name_of
from tools.play.arranged import RaceScene
from tools.play.hands import Hands, Keyboard


def move(hands: Hands, scene: RaceScene) -> None:
    """Skips a track, hurries an animation, or does what a good bot would."""
    race, targets = scene.race, hands.pilot.targets()
    if "skip" in targets:
        hands.press("skip")
    elif "show-weapon" in targets:
        hands.press("show-weapon")
    elif not any(target.default for target in targets.values()):
        hands.hurry()
    elif decided := plan(race, race.table.turn.seat, "hard", seed=1):
        perform(hands, scene, decided.action)


def perform(hands: Hands, scene: RaceScene, action: Action) -> None:
    picker = scene.race_view.question.picker if scene.race_view.question else None
    if not picker or not isinstance(action, MoveToken) or action == picker.suggestion:
        hands.press(name_of(action))
        return
    pilot = hands.pilot
    pilot.wait_until(lambda: not scene.moving)
    lifted = action.source == picker.suggestion.source
    for space in [action.target] if lifted else [action.source, action.target]:
        if isinstance(hands, Keyboard):
            hands.point(name_of(action))
            hands.press(f"space-{space}")
        else:
            pilot.click(scene.display.map.place(space))
