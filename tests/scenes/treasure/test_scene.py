import math

import pygame
import pytest
from msgspec.structs import replace

from game.catalogue import new_host
from game.engine.geometry import shifted
from game.rules.players import Player
from game.rules.problems.adventurer import Snatching
from game.rules.problems.blocks import Placed
from game.rules.problems.hourglass import Hourglass
from game.scenes.menus.pause import Pause
from game.scenes.menus.results import Results
from game.scenes.problems import adventurer, mask, site, toss
from game.scenes.treasure import kit
from game.scenes.treasure.scene import TreasureScene
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.treasure import a_card, move, play_until, with_card

TWO = (Player("tiger"), Player("frog"))
CUB = (Player("tiger", level="cub"), Player("frog"))
BEAM, CUBE = 2, 3
SKY = shifted(site.SITE.centre, 0, -100)


@pytest.mark.parametrize("kind", [Pointer, Keyboard, Gamepad])
def test_a_whole_game_from_the_title_to_the_results(pilot, kind):
    hands = kind(pilot)
    pilot.flow.home()
    for name in ("treasure", "start", "explorer", "cub"):
        hands.press(name)
    scene, solved = pilot.stage.scene, set()

    def over():
        solved.update((scene.state.hunter, type(card)) for card in scene.state.expedition.solved)
        return pilot.stage.scene is not scene

    play_until(hands, scene, over)
    assert scene.state.expeditions == (3, 3) and len(solved) == 2 * 4
    results = pilot.stage.scene
    assert isinstance(results, Results)
    pilot.wait_for("rematch")
    assert results.counted == [scene.state.gold(seat) for seat in (0, 1)]
    assert [line.games for line in pilot.store.family.people] == [1, 1] and not pilot.flow.unfinished()
    hands.press("rematch")
    hands.press("no")
    assert isinstance(pilot.stage.scene, TreasureScene) and pilot.stage.scene.state.hunter == 1


def test_the_first_gem_is_six_clicks_from_the_first_launch(pilot):
    pilot.flow.home()
    for name in ("treasure", "start", "scout", "cub", "go", "bag"):
        pilot.click(name)
    assert len(pilot.stage.scene.state.expedition.gems) == 1


def test_a_block_is_dragged_and_follows_the_pointer_in_the_same_frame(pilot, facing):
    scene = facing("temple")
    pilot.press(site.SLOTS[CUBE].centre)
    pilot.move(SKY)
    assert scene.view.panel._held()[1] == pytest.approx(SKY)
    pilot.release(SKY)
    assert scene.table.problem.site[CUBE] == Placed("cube", 0, 5, 0)


def test_click_then_click_works_too_and_a_placed_block_can_be_picked_up_again(pilot, facing):
    scene = facing("temple")
    pilot.click(f"block-{CUBE}")
    pilot.click(SKY)
    assert scene.table.problem.site[CUBE].x == 5
    pilot.drag(site.centre(scene.table.problem.site[CUBE]), shifted(SKY, 2 * site.CELL, 0))
    assert scene.table.problem.site[CUBE].x == 7


@pytest.mark.parametrize("way", ["handle", "right click", "key", "wheel"])
def test_a_block_turns_once_by_handle_right_click_key_or_one_swipe(pilot, facing, way):
    scene = facing("temple")
    pilot.move(site.SLOTS[BEAM].centre)
    if way == "handle":
        pilot.click(f"turn-{BEAM}")
    elif way == "right click":
        Pointer(pilot).turn()
    elif way == "key":
        pilot.key(pygame.KSCAN_R)
    for _ in range(12 if way == "wheel" else 0):
        pilot.send(pygame.MOUSEWHEEL, y=1)
        pilot.wait(30)
    pilot.drag(site.SLOTS[BEAM].centre, SKY)
    assert scene.table.problem.site[BEAM].turn == 1


def test_a_wrong_gem_bounces_back_and_a_right_one_stays(pilot, facing):
    scene = facing("mask")
    for gem, sockets in (("red", (False,) * 3), ("yellow", (True, False, False))):
        pilot.drag(pilot.targets()[f"gem-{scene.view.panel.find(gem)}"].box.centre, mask.SPOTS[0])
        assert scene.table.problem.sockets == sockets


@pytest.mark.parametrize("players", [TWO, CUB])
def test_the_gem_is_caught_only_by_moving_under_it(pilot, facing, players):
    scene = facing("toss", players)
    pilot.click("toss")
    pilot.wait(toss.CUB.flight_ms)
    assert scene.table.card
    pilot.click("toss")
    pilot.move(scene.view.panel.landing)
    pilot.wait(toss.CUB.flight_ms)
    assert not scene.table.card


@pytest.mark.parametrize("pointer", [(815, 557), (905, 557), (400, 150), (1400, 950), (200, 300)])
def test_the_adventurer_leaps_a_fixed_distance_from_the_pointer(pointer):
    spots = [adventurer.leap_from(pointer) for _ in range(30)]
    assert (
        all(math.dist(spot, pointer) == pytest.approx(adventurer.LEAP) for spot in spots)
        and len(set(spots)) > 20
    )


def test_the_mouse_grab_a_key_and_a_gamepad_each_snatch_for_their_own_player(pilot, facing):
    def second_pad():
        pilot.pad(pygame.CONTROLLER_BUTTON_DPAD_UP)
        pilot.pad(pygame.CONTROLLER_BUTTON_X, identity=12)

    for snatching, seat in (
        (lambda: pilot.click("adventurer"), 0),
        (lambda: pilot.key(pygame.KSCAN_C), 1),
        (second_pad, 1),
    ):
        scene = facing("adventurer")
        snatching()
        pilot.wait(600)
        assert len(scene.state.won[seat]) == 1


def test_a_held_key_is_one_false_start(pilot, facing):
    scene = facing("toss")
    for _ in range(5):
        pilot.send(pygame.KEYDOWN, scancode=pygame.KSCAN_C, key=pygame.K_c, mod=0)
    assert scene.table.vines == (0, 1)


def test_a_double_tap_never_draws_two_gems_or_skips_a_hand_over(pilot, facing):
    scene = facing("adventurer")
    pilot.click("adventurer")
    scene.hooks.autosave.update = lambda: None  # the save would rightly refuse a bag of yellows
    scene.host.state = replace(scene.state, table=replace(scene.table, bag=("yellow",) * 24))
    for _ in range(2):
        pilot.press(kit.BAG)
        pilot.wait(120)
    assert len(scene.state.expedition.gems) == 2
    pilot.wait(300)
    pilot.click("stop")
    pilot.wait_for("next")
    for _ in range(2):
        pilot.key(pygame.KSCAN_RETURN)
        pilot.wait(400)
    assert scene.state.phase == "hand-over"


def test_nothing_on_screen_gives_away_the_sand(pilot, facing):
    scene = facing("temple")
    before = pygame.image.tobytes(pilot.picture(), "RGB")
    scene.host.state = replace(
        scene.state, expedition=replace(scene.state.expedition, glass=Hourglass(scene.now + 900))
    )
    assert pygame.image.tobytes(pilot.picture(), "RGB") == before


def test_the_guide_stops_the_sand_until_the_player_acts_and_teaches_each_thing_once(pilot):
    for teaching in (True, False):
        scene = with_card(pilot, TWO, a_card("mask"))
        pilot.click("pile")
        pilot.wait(100)
        start = scene.now
        pilot.wait(3000)
        assert scene.guide.teaching == teaching == (scene.now == start)
        move(Pointer(pilot), scene)
        assert scene.now > start


def test_a_hint_comes_when_someone_hesitates(pilot, facing):
    scene = facing("temple")
    pilot.wait(4000)
    assert not scene.guide.busy
    pilot.wait_until(lambda: scene.guide.busy, most_ms=5000)
    assert pilot.stage.audio.caption.text in ("Build the temple!", "Build this one!")


@pytest.mark.parametrize(
    "event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED]
)
def test_an_interruption_stops_the_sand_cancels_the_drag_and_resumes_with_a_countdown(pilot, facing, event):
    scene = facing("temple")
    pilot.press(site.SLOTS[CUBE].centre)
    pilot.move(SKY)
    stopped = scene.now
    pilot.send(event)
    assert isinstance(pilot.stage.scene, Pause)
    pilot.wait(5000)
    pilot.click("resume")
    pilot.wait(1500)
    assert scene.now == stopped and list(pilot.targets()) == ["pause"]
    pilot.wait(600)
    pilot.release(SKY)
    assert scene.now > stopped and not any(scene.table.problem.site)


def test_continue_restores_the_expedition_with_the_same_sand(pilot, facing):
    scene = facing("temple")
    pilot.drag(site.SLOTS[CUBE].centre, SKY)
    for name in ("pause", "leave", "continue-treasure"):
        pilot.click(name)
    again = pilot.stage.scene
    assert again is not scene and (again.state, again.now) == (scene.state, scene.now)


def test_a_bot_takes_over_a_seat_in_mid_problem_and_hands_it_back(pilot, facing):
    scene = facing("temple")
    pilot.drag(site.SLOTS[BEAM].centre, SKY)
    for name in ("pause", "kind-0", "resume"):
        pilot.click(name)
    pilot.wait_until(lambda: scene.state.expedition.solved)
    for name in ("pause", "kind-0", "kind-0", "kind-0", "resume"):
        pilot.click(name)
    assert [player.bot for player in scene.players] == [None, None] and pilot.wait_for("bag")


def test_a_bots_turn_can_be_hurried_but_never_the_snatch(pilot):
    scene = with_card(pilot, (Player("llama", bot="easy"), TWO[0]), a_card("temple"))
    start = scene.now
    pilot.wait(100)
    assert scene.now - start == pytest.approx(600, abs=2)
    pilot.press(pilot.targets()["hurry"].box.centre)
    assert scene.clock_rate == 12
    scene.host.state = replace(
        scene.state, table=replace(scene.table, problem=Snatching(a_card("adventurer")))
    )
    assert scene.clock_rate == 1


@pytest.mark.parametrize(("answer", "rounds"), [("yes", 1), ("no", 3)])
def test_finish_this_round_asks_first(pilot, facing, answer, rounds):
    scene = facing("toss")
    for name in ("pause", "game-entry", answer):
        pilot.click(name)
    assert scene.state.rounds == rounds and pilot.stage.scene is scene


@pytest.mark.parametrize("hunts", [1, 2])
@pytest.mark.parametrize("set_out", [False, True])
def test_when_turns_are_equal_the_game_ends_now(pilot, hunts, set_out):
    host = new_host("treasure", TWO, 1)
    host.state = replace(host.state, expeditions=(hunts, hunts))
    pilot.flow.play(host)
    for name in ["go"] * set_out + ["pause", "game-entry", "yes"]:
        pilot.click(name)
    assert isinstance(pilot.stage.scene, Results) and host.state.expeditions == (hunts, hunts)
    host.game.check(host.state)


@pytest.mark.parametrize("kind", ["temple", "mask", "search"])
def test_a_solved_problem_has_its_moment_and_it_costs_no_sand(pilot, facing, kind):
    scene = facing(kind)
    play_until(Pointer(pilot), scene, lambda: scene.state.expedition.solved)
    solved_at, pictures = scene.table.moved_at, set()
    for _ in range(4):
        pictures.add(pygame.image.tobytes(pilot.picture().subsurface(140, 60, 320, 250), "RGB"))
        pilot.wait(250)
    assert scene.now == solved_at and len(pictures) == 4
    pilot.wait(1000)
    assert scene.now > solved_at


def test_the_next_gem_ends_the_moment_and_the_sand_runs_again(pilot, facing):
    scene = facing("search")
    play_until(Pointer(pilot), scene, lambda: scene.state.expedition.solved)
    solved_at = scene.now
    pilot.click("bag")
    assert scene.now == pytest.approx(solved_at + 300, abs=5)


def pause_and_point(pilot, at):
    pilot.key(pygame.KSCAN_ESCAPE)
    pilot.wait(500)
    pilot.click("resume")
    pilot.move(at)
    pilot.wait_until(lambda: len(pilot.targets()) > 1)
    pilot.wait(1)


def test_pausing_to_point_at_the_adventurer_gains_nothing(pilot, facing):
    scene = facing("adventurer")
    pilot.key(pygame.KSCAN_C)
    spot = pilot.targets()["adventurer"].box.centre
    pause_and_point(pilot, spot)
    assert math.dist(pilot.wait_for("adventurer").box.centre, spot) == pytest.approx(adventurer.LEAP)
    pilot.click(spot)
    pilot.wait(600)
    assert [len(won) for won in scene.state.won] == [0, 1]


def test_pausing_keeps_the_way_that_the_pointer_had_come(pilot, facing):
    facing("adventurer")
    spot = pilot.targets()["adventurer"].box.centre
    pilot.move(shifted(spot, 150, 0))
    pilot.wait(1)
    pause_and_point(pilot, SKY)
    assert math.dist(pilot.wait_for("adventurer").box.centre, SKY) == pytest.approx(150)


@pytest.mark.parametrize("lane", range(toss.LANES))
@pytest.mark.parametrize("under_it", [False, True])
def test_a_tossed_gem_stays_in_the_air_through_a_pause_and_as_far_from_the_hand(
    pilot, facing, lane, under_it
):
    scene = facing("toss")
    pilot.click("toss")
    if under_it:
        pilot.move(scene.view.panel.landing)
        pilot.wait(1)
    pause_and_point(pilot, (toss.lane_x(lane), toss.PALM_Y))
    assert scene.view.panel.landing
    pilot.wait(toss.PLAIN.flight_ms)
    assert bool(scene.state.expedition.solved) == under_it


@pytest.mark.parametrize("kind", ["toss", "temple", "search", "mask", "adventurer"])
def test_a_bots_whole_problem_may_fall_within_one_frame(pilot, kind):
    scene = with_card(pilot, (Player("llama", bot="hard"), Player("frog", bot="easy")), a_card(kind, 4))
    pilot.step([], 25_000)
    pilot.picture()
    assert scene.table.cards_posed > 1


def test_the_hand_stays_in_the_clearing_while_the_focus_is_elsewhere(pilot, facing):
    scene = facing("toss")
    Keyboard(pilot).point("pause")
    pilot.wait(500)
    pilot.press(toss.SKY.centre)
    assert toss.SKY.holds(scene.view.panel.landing)
