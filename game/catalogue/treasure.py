"""Jungle Treasure."""

from game.bots.treasure import plan
from game.content.stories import Stories
from game.content.treasure import load_box
from game.host.game import Game
from game.rules.treasure.play import RULES
from game.rules.treasure.state import State, check, new_game
from game.scenes.entry import THEN, Choices, Entry, Seating
from game.scenes.problems.kinds import stored_classes
from game.scenes.treasure.scene import TreasureScene

PROBLEM_PAGES = {
    "rule-toss": ("card/toss", THEN, "table/gem-green", "cast/tiger-hand"),
    "rule-temple": ("card/temple", THEN, "blocks/arch", "blocks/steps"),
    "rule-search": ("card/search", THEN, "tiles/back", "tiles/parrot", "tiles/back"),
    "rule-mask": ("card/mask", THEN, "table/bag-open", "table/gem-yellow", "table/gem-green"),
    "rule-snatch": ("card/adventurer", THEN, "cast/tiger-hand", "cast/adventurer-leap", "cast/frog-hand"),
}


def _start(seating: Seating, choices: Choices, stories: Stories) -> State:
    return new_game(load_box(choices.temples), seating.levels, seating.first, seating.seed, choices.younger)


def _restart(seating: Seating, state: State) -> State:
    return new_game(state.box, seating.levels, seating.first, seating.seed, state.younger)


def _gold(state: State) -> list[int]:
    return [state.gold(seat) for seat in state.table.seats]


def _result(state: State, stories: Stories) -> dict[str, object]:
    return {
        "minutes": round(state.table.moved_at / 60_000, 2),
        "gold": _gold(state),
        "cards": [len(won) for won in state.won],
        "expeditions": state.expeditions,
    }


ENTRY = Entry(
    game=Game(
        name="treasure",
        title="Jungle Treasure",
        state_type=State,
        rules=RULES,
        check=check,
        seats=lambda state: len(state.won),
        plan=plan,
        gold=_gold,
        result=_result,
        variants=stored_classes,
    ),
    scene=TreasureScene,
    start=_start,
    restart=_restart,
    blurb="Beat the hidden hourglass",
    has_problems=True,
    rules_pages={
        "rule-gems": ("table/bag", THEN, "table/gem-yellow", "table/gem-green", "table/gem-red"),
        **PROBLEM_PAGES,
        "rule-stop": ("cast/gorilla-guard", "icons/hourglass", THEN, "icons/stop"),
        "rule-yellow": ("table/gem-yellow", "table/gem-yellow", THEN, "table/card-back"),
        "rule-gold": ("table/card-back", THEN, "table/sack", THEN, "ui/crown"),
    },
)
