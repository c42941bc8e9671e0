"""Jungle Treasure."""

from msgspec.structs import replace

from game.bots.treasure import plan
from game.content.stories import Stories
from game.content.treasure import cards_of, load_box
from game.host.game import GOOD_CALLS, Award, Game
from game.rules.problems.table import TWISTS, Contents
from game.rules.treasure.play import RULES
from game.rules.treasure.sly import with_sly_guardians
from game.rules.treasure.state import State, check, new_game
from game.scenes.covers import COVERS
from game.scenes.entry import THEN, Choices, Entry, HouseRule, Seating
from game.scenes.problems.kinds import stored_classes
from game.scenes.treasure.replay import BestExpedition
from game.scenes.treasure.scene import TreasureScene

PROBLEM_PAGES = {
    "rule-toss": ("card/toss", THEN, "table/gem-green", "cast/tiger-hand"),
    "rule-temple": ("card/temple", THEN, "blocks/arch", "blocks/steps"),
    "rule-search": ("card/search", THEN, "tiles/back", "tiles/parrot", "tiles/back"),
    "rule-mask": ("card/mask", THEN, "table/bag-open", "table/gem-yellow", "table/gem-green"),
    "rule-snatch": ("card/adventurer", THEN, "cast/tiger-hand", "cast/adventurer-leap", "cast/frog-hand"),
    "rule-vine": ("ui/keycap", "icons/cross", THEN, "table/vine", "cast/frog-hand"),
}

FRESH_APART = 4  # cards: the newest temple is on top of the pile, and any others follow soon

YOUNGER = HouseRule("younger", "Most cards wins", "icons/cards")
SLY = HouseRule("sly", "The sly guardian", "cast/gorilla-guard", offered=True)
TWIST_LABELS = {
    "wind": "Wind",
    "wobble": "A wobbling plinth",
    "decoy": "A decoy",
    "darkness": "Darkness",
    "monkey": "The monkey",
}
TWIST_RULES = [HouseRule(name, TWIST_LABELS[name], f"twists/{name}", from_envelope=True) for name in TWISTS]
AWARDS = (
    Award("close-call", "Daredevil", "Close calls", "icons/hourglass"),
    Award("adventurer", "Quickest paw", "Snatches", "cast/adventurer-leap"),
    Award("temple", "Master builder", "Temples built", "blocks/arch"),
    Award("mask", "Mask maker", "Masks finished", "masks/1"),
    Award("search", "Sharpest eyes", "Tiles found", "table/magnifier"),
    Award("toss", "Great juggler", "Gems caught", "table/gem-green"),
    GOOD_CALLS,
    Award("safe", "Safe and sound", "Times home", "icons/home"),
    Award("gem", "Gem hunter", "Gems drawn", "table/bag"),
)


def _deal(seating: Seating, box: Contents) -> State:
    state = new_game(box, seating.levels, seating.first, seating.seed, YOUNGER.name in seating.house_rules)
    twists = tuple(twist for twist in TWISTS if twist in seating.house_rules)
    state = replace(state, table=replace(state.table, twists=twists))
    return with_sly_guardians(state) if SLY.name in seating.house_rules else state


def _start(seating: Seating, choices: Choices, stories: Stories) -> State:
    box = load_box(choices.temples)
    state, fresh = _deal(seating, box), cards_of(box, choices.fresh_temples)
    pile = list(state.pile)
    for card in fresh:
        pile.remove(card)
    for number, card in enumerate(fresh):
        pile.insert(number * FRESH_APART, card)
    return replace(state, pile=tuple(pile))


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
        title=COVERS["treasure"].title,
        state_type=State,
        rules=RULES,
        check=check,
        seats=lambda state: len(state.won),
        plan=plan,
        gold=_gold,
        result=_result,
        awards=AWARDS,
        variants=stored_classes,
    ),
    scene=TreasureScene,
    start=_start,
    restart=lambda seating, state: _deal(seating, state.box),
    house_rules=(SLY, YOUNGER, *TWIST_RULES),
    replay=BestExpedition,
    has_problems=True,
    rules_pages={
        "rule-gems": ("table/bag", THEN, "table/gem-yellow", "table/gem-green", "table/gem-red"),
        **PROBLEM_PAGES,
        "rule-stop": ("cast/gorilla-guard", "icons/hourglass", THEN, "icons/stop"),
        "rule-yellow": ("table/gem-yellow", "table/gem-yellow", THEN, "table/card-back"),
        "rule-calls": ("ui/keycap", THEN, "cast/tiger-face-cheer", "cast/tiger-face-groan", "icons/star"),
        "rule-gold": ("table/card-back", THEN, "table/sack", THEN, "ui/crown"),
    },
)
