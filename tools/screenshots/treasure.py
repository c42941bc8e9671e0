"""Jungle Treasure, from the hand-over to the winner."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.engine.geometry import shifted
from game.host.host import Host
from game.rules.players import Player
from game.scenes.problems import site
from game.scenes.treasure.scene import TreasureScene
from game.storage.notes import Moment
from tools.play.hands import Keyboard, Pointer
from tools.play.pilot import Pilot
from tools.play.results import wait_for_the_awards
from tools.play.treasure import a_card, move, play_until, with_card

FAMILY = (
    Player("tiger", "Mia"),
    Player("elephant", "Zoë", "cub"),
    Player("flamingo", bot="medium"),
    Player("frog", "Grandpa Wolfgang"),
)
CUB_FIRST = (FAMILY[1], FAMILY[0])


def shots(pilot: Pilot) -> Iterator[str]:
    hands = Pointer(pilot)
    pilot.flow.start("treasure", FAMILY, Choices(), seed=3)
    pilot.wait(1100)
    for key in (pygame.KSCAN_C, pygame.KSCAN_C):
        pilot.key(key)
    pilot.wait(300)
    yield "treasure-hand-over"
    pilot.click("go")
    pilot.wait(500)
    yield "treasure-guide"
    pilot.click("skip-guide")
    scene = pilot.stage.scene
    assert isinstance(scene, TreasureScene)
    play_until(hands, scene, lambda: len(scene.state.expedition.solved) >= 4 and scene.state.between_gems)
    pilot.wait(1600)
    yield "treasure-table"
    pilot.click("pause")
    pilot.wait(500)
    yield "treasure-pause"
    pilot.click("resume")
    pilot.wait(750)
    yield "treasure-countdown"
    pilot.click("stop")
    pilot.wait(900)
    pilot.key(pygame.KSCAN_C)
    pilot.wait(500)
    yield "treasure-reveal-hidden"
    for key in (pygame.KSCAN_Q, pygame.KSCAN_P):
        pilot.key(key)
    pilot.wait(3200)
    yield "treasure-reveal-safe"
    pilot.wait_for("next")
    yield "treasure-reveal-banked"
    yield from _problems(pilot)
    yield from _endings(pilot)


def _problems(pilot: Pilot) -> Iterator[str]:
    hands = Pointer(pilot)
    with_card(pilot, FAMILY, a_card("toss"))
    yield "treasure-turn-card"
    pilot.click("pile")
    yield "treasure-toss-ready"
    pilot.click("toss")
    pilot.wait(150)
    yield "treasure-toss-flight"

    scene = with_card(pilot, FAMILY, a_card("temple", 3))
    for _ in range(4):
        move(hands, scene)
    pilot.press(site.SLOTS[0].centre)
    pilot.key(pygame.KSCAN_R)
    pilot.move(shifted(site.SITE.centre, 230, -90))
    pilot.wait(300)
    yield "treasure-temple-drag"

    scene = with_card(pilot, CUB_FIRST, a_card("temple", 7))
    for _ in range(3):
        move(Keyboard(pilot), scene)
    yield "treasure-temple-cub-keys"

    with_card(pilot, FAMILY, a_card("search"))
    pilot.click("pile")
    pilot.wait(100)
    pilot.key(pygame.KSCAN_C)
    pilot.click("tile-3")
    yield "treasure-search-false-start"

    scene = with_card(pilot, FAMILY, a_card("mask", 5))
    for _ in range(2):
        move(hands, scene)
    yield "treasure-mask"

    with_card(pilot, FAMILY, a_card("adventurer"))
    pilot.click("pile")
    pilot.wait(30)
    pilot.key(pygame.KSCAN_P)
    pilot.wait(60)
    pilot.key(pygame.KSCAN_C)
    pilot.wait(400)
    yield "treasure-snatch-race"
    pilot.wait(300)
    yield "treasure-snatch-won"

    scene = with_card(pilot, FAMILY[2:], a_card("temple", 11))
    pilot.wait_until(lambda: scene.bot_hand.carrying and scene.table.moves >= 4)
    yield "treasure-bot-builds"


def _endings(pilot: Pilot) -> Iterator[str]:
    scene = with_card(pilot, FAMILY, a_card("temple"))
    pilot.click("pile")
    pilot.wait_until(lambda: scene.reveal)
    pilot.wait(3000)
    yield "treasure-reveal-out-of-sand"

    scene = with_card(pilot, FAMILY, a_card("mask", 4))
    gems = (*["red"] * 4, "green")
    table = replace(scene.table, bag=(*(gem for gem in scene.table.bag if gem != "red"), "red"))
    scene.host.state = replace(
        scene.state, table=table, expedition=replace(scene.state.expedition, gems=gems)
    )
    pilot.click("pile")
    pilot.wait(1500)
    yield "treasure-reveal-gem-missing"

    pilot.flow.start("treasure", FAMILY, Choices(house_rules=frozenset({"sly"})), seed=3)
    pilot.wait(1100)
    yield "treasure-sly-guardian"

    host = new_host("treasure", CUB_FIRST, 1)
    pilot.flow.play(Host(host.game, replace(host.state, failures=(2, 0), expeditions=(2, 2)), CUB_FIRST, 1))
    pilot.wait(1200)
    yield "treasure-more-sand"

    host = new_host("treasure", tuple(replace(player, bot="medium") for player in FAMILY), 5)
    host.play_out()
    over = Host(host.game, host.state, FAMILY, 5)
    over.notes.deeds = {0: {"search": 12}, 1: {"temple": 9}, 3: {"star": 4}}
    over.notes.best = Moment(1, 1, {"first": 0, "cards": 9, "left_ms": 2000, "sand_ms": 100_000})
    pilot.flow.play(over)
    pilot.wait(4500)
    yield "treasure-gold-count"
    pilot.wait_for("rematch")
    wait_for_the_awards(pilot)
    yield "treasure-results"
    pilot.wait(7000)
    yield "treasure-best-moment"
