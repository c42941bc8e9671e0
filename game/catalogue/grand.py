"""The Grand Expedition."""

from msgspec.structs import replace

from game.bots.grand import plan
from game.catalogue.lost_city import TRAIL_PAGES, chosen_setup, race_result
from game.catalogue.treasure import AWARDS as TREASURE_AWARDS
from game.catalogue.treasure import PROBLEM_PAGES
from game.content.grand import load_terms
from game.content.stories import Stories
from game.content.treasure import cards_of, load_box
from game.host.game import Game
from game.host.host import AnyHost
from game.rules.grand import RULES, State, check, new_game
from game.rules.lost_city import Setup, final_coins
from game.rules.problems.table import Contents
from game.scenes.covers import COVERS
from game.scenes.entry import THEN, Choices, Entry, Seating
from game.scenes.grand.scene import GrandScene
from game.scenes.lost_city.deeds import AWARDS
from game.scenes.lost_city.replay import BestEscape
from game.scenes.playing import Hooks
from game.scenes.problems.kinds import PROBLEMS, stored_classes
from game.ui.stage import Stage


def _deal(seating: Seating, setup: Setup, box: Contents, new_cards: tuple[int, ...]) -> State:
    return new_game(setup, box, load_terms(), seating.levels, seating.first, seating.seed, new_cards)


def _start(seating: Seating, choices: Choices, stories: Stories) -> State:
    box = load_box(choices.temples)
    state = _deal(seating, chosen_setup(choices, stories), box, choices.cards.new)
    return replace(state, fresh=cards_of(box, choices.fresh_temples))


def _scene(stage: Stage, host: AnyHost, hooks: Hooks) -> GrandScene:
    stage.stories.admit_for(host.state.race.setup)
    return GrandScene(stage, host, hooks)


ENTRY = Entry(
    game=Game(
        name="grand",
        title=COVERS["grand"].title,
        state_type=State,
        rules=RULES,
        check=check,
        seats=lambda state: len(state.failures),
        plan=plan,
        gold=lambda state: final_coins(state.race),
        result=lambda state, stories: race_result(state.race, stories, state.ordeal_ms),
        awards=(*(award for award in TREASURE_AWARDS if award.deed in PROBLEMS), *AWARDS),
        variants=stored_classes,
    ),
    scene=_scene,
    start=_start,
    restart=lambda seating, state: _deal(seating, state.race.setup, state.box, state.race.table.new_cards),
    replay=BestEscape,
    has_problems=True,
    red_space_minutes=0.13,
    rules_pages={
        **TRAIL_PAGES,
        "rule-ordeal": ("cards/peril", THEN, "table/card-back", "icons/hourglass"),
        **PROBLEM_PAGES,
        "rule-grand-finale": ("card/temple", "card/mask", THEN, "ui/crown"),
    },
)
