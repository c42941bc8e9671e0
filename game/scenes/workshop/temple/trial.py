"""Playing a temple as soon as it is built."""

from game.content.treasure import cards_of, load_box
from game.rules.problems.blocks import Plan
from game.rules.problems.table import Card
from game.scenes.menus.navigation import Navigation
from game.scenes.menus.practice import Practice


def card_of(plan: Plan) -> Card:
    return cards_of(load_box([plan]), [plan])[0]


def try_temple(flow: Navigation, plan: Plan) -> None:
    family = flow.store.family
    flow.stage.audio.hush()
    flow.stage.push(
        Practice(flow.stage, family.last_to_play().player, "temple", family, card_of(plan), (plan,))
    )
