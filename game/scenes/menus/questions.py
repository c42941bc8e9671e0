"""What a family may be asked just before a game: an age, a change of level, a house rule."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.content.speech import load_lines
from game.rules.players import LEVEL_NAMES, LevelName, Player
from game.scenes.entry import AnyEntry, HouseRule
from game.scenes.menus.age_choice import AgeChoice
from game.scenes.menus.message import Answer, Message
from game.storage.family import Family, Person
from game.ui.scene import Scene
from game.ui.stage import Stage

WINS_TO_GO_UP, LOSSES_TO_GO_DOWN = 3, 4

Then = Callable[[], None]


def next_question(
    stage: Stage, family: Family, entry: AnyEntry, players: Sequence[Player], then: Then
) -> Scene | None:
    """`then` is called once it has been answered."""
    people = [family.person_of(player) for player in players if not player.bot] if entry.has_problems else []
    for person in people:
        if not person.chose_level:
            return AgeChoice(stage, person, then)
    for person in [] if entry.has_chapters else people:  # a team's wins say nothing of one person's level
        if level := _better_level(person, entry.name):
            person.runs[entry.name] = 0
            return _offer_level(stage, person, level, then)
    played = any(entry.name in person.runs for person in family.people)
    for rule in entry.house_rules:
        if played and rule.offered and rule.name not in family.offered | family.house_rules:
            family.offered.add(rule.name)
            return _offer_rule(stage, family, rule, then)
    return None


def _better_level(person: Person, game: str) -> LevelName | None:
    run, at = person.runs.get(game, 0), LEVEL_NAMES.index(person.player.level)
    if run >= WINS_TO_GO_UP and at + 1 < len(LEVEL_NAMES):
        return LEVEL_NAMES[at + 1]
    return LEVEL_NAMES[at - 1] if run <= -LOSSES_TO_GO_DOWN and at else None


def _offer_level(stage: Stage, person: Person, level: LevelName, then: Then) -> Scene:
    def accept() -> None:
        person.player = replace(person.player, level=level, sand_s=None)
        then()

    player = person.player
    if LEVEL_NAMES.index(level) > LEVEL_NAMES.index(player.level):
        heading, line, words = (
            "Well played!",
            "level-up",
            f"{player.title} keeps on winning! Move up to {level.title()}?",
        )
    else:
        heading, line, words = (
            "A helping paw",
            "level-down",
            f"The jungle has been tricky. Would {player.title} like more sand and more help?",
        )
    answers = (
        Answer("yes", "Yes please", f"cast/level-{level}", then=accept),
        Answer("no", "No thanks", f"cast/level-{player.level}", "wood", then),
    )
    return Message(
        stage,
        heading,
        words,
        line=f"{line}.{player.character}",
        picture=f"cast/{player.character}-cheer",
        answers=answers,
    )


def _offer_rule(stage: Stage, family: Family, rule: HouseRule, then: Then) -> Scene:
    def accept() -> None:
        family.house_rules.add(rule.name)
        then()

    answers = (
        Answer("no", "Play as before", "icons/play", then=then),
        Answer("yes", "Try it", "icons/star", "gold", accept),
    )
    line = f"house-{rule.name}"
    return Message(
        stage, rule.label, load_lines()[line].text, line=line, picture=rule.picture, answers=answers
    )
