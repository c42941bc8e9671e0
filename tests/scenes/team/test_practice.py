from game.rules.players import Player
from game.scenes.team.practice import TeamPractice


def test_a_lesson_that_is_left_in_the_middle_is_shown_again_and_a_skipped_one_is_not(pilot):
    family, shown = pilot.store.family, []
    players = [family.add(Player("tiger")).player]
    pilot.flow.home()
    for presses in (["back"], ["skip", "back"], ["back"]):
        pilot.stage.push(practice := TeamPractice(pilot.stage, players, "crane", family))
        shown.append(practice.demonstration is not None)
        for name in presses:
            pilot.click(name)
    assert shown == [True, True, False]
