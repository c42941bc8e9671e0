import pygame
import pytest
from msgspec.structs import replace

from game.bots.lost_city import plan
from game.catalogue import Choices
from game.content.boards import shipped_boards
from game.content.speech import load_lines
from game.host.host import Host
from game.rules.lost_city import phases as p
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.options import free_spaces
from game.rules.lost_city.setup import COINS
from game.rules.lost_city.state import Explorer, Turn
from game.rules.lost_city.tracks import WEAPONS, Coins, GoTo
from game.rules.players import MAX_NAME, Player
from game.scenes.lost_city.advice import helps_at
from game.scenes.lost_city.card_face import face_of
from game.scenes.lost_city.options import name_of
from game.scenes.lost_city.places import MAP
from game.scenes.lost_city.shown import Shown
from game.scenes.menus.results import Results
from tools.play.arranged import arrange
from tools.play.hands import Gamepad, Keyboard, Pointer
from tools.play.lost_city import move

TWO = (Player("tiger"), Player("frog"))
THREE = (*TWO, Player("llama"))
TEMPLE = 80
ARMED = Explorer(TEMPLE, 1, ("net",))
WAITING = [
    (p.Starting(), Explorer(8), {"raft_queue": (0,)}),
    (p.Starting(), Explorer(9, misses_turn=True), {"turn": Turn(0, invited=True)}),
    (p.RollingAgain(), Explorer(9), {}),
    (p.Moving(5), Explorer(6), {}),
    (p.Moving(2), Explorer(10, 0), {}),
    (p.OnToken(), Explorer(3), {"turn": Turn(0, just_landed=True)}),
    (p.Drawing("death-river"), Explorer(11), {"turn": Turn(0, just_landed=True)}),
    (p.Visiting(), Explorer(8), {}),
    (p.Visiting(), Explorer(8, 0), {}),
    (p.Facing(5, (3,)), Explorer(11), {}),
    (p.Failing(10), Explorer(15), {}),
    (p.Failing(77, (3, 4)), ARMED, {}),
    (p.Choosing((GoTo("grey-rock"), Coins(2))), Explorer(9), {}),
    (p.Swapping(), Explorer(9), {}),
    (p.WinningWeapon(), Explorer(9), {}),
    (p.LosingWeapon(), Explorer(9, 0, WEAPONS), {}),
    (p.MovingToken(), Explorer(9), {"turn": Turn(0, tokens_owed=1)}),
    (p.Pleading(), Explorer(TEMPLE), {}),
    (p.Refused(), Explorer(TEMPLE), {}),
    (p.Arming(), Explorer(74), {}),
    (p.Bargaining(), Explorer(TEMPLE), {}),
    (p.Keeping(), Explorer(TEMPLE, 0, WEAPONS), {}),
    (p.Entering(), ARMED, {}),
]


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


def short_game(pilot, players, seed):
    pilot.store.settings.speed_percent = 300
    pilot.flow.start("lost-city", players, Choices(board=shipped_boards()[1]), seed)
    return pilot.stage.scene


def so_long_as(condition, most=50_000):
    """A bounded loop."""
    for _ in range(most):
        if not condition():
            return
        yield
    pytest.fail("it never ended")


def settle(pilot, scene):
    for _ in so_long_as(lambda: scene.queue.running):
        move(Pointer(pilot), scene)


def test_a_whole_game_from_the_title_to_the_results(pilot):
    hands = Pointer(pilot)
    pilot.store.settings.speed_percent = 300
    pilot.flow.home()
    for name in ("lost-city", "start"):
        hands.press(name)
    scene = pilot.stage.scene
    for _ in so_long_as(lambda: pilot.stage.scene is scene):
        move(hands, scene)
    assert isinstance(pilot.stage.scene, Results) and pilot.stage.scene.winners == scene.host.winners != ()


@pytest.mark.parametrize("kind", [Keyboard, Gamepad])
def test_a_whole_game_with_no_pointer(pilot, kind):
    scene = short_game(pilot, TWO, seed=4)
    for _ in so_long_as(lambda: pilot.stage.scene is scene):
        move(kind(pilot), scene)
    assert pilot.stage.scene.winners == scene.host.winners and sum(pilot.stage.scene.counted) == COINS


@pytest.mark.parametrize("seed", range(2))
def test_the_screen_matches_the_rules_after_every_animation(pilot, seed):
    players = tuple(Player(name, bot="random") for name in ("tiger", "frog", "llama", "gorilla"))
    scene, compared = short_game(pilot, players, seed), set()
    for _ in so_long_as(lambda: pilot.stage.scene is scene):
        if not scene.queue.running:
            assert scene.display.shown == Shown.of(scene.race.table)
            assert scene.display.card.up == isinstance(scene.race.table.phase, p.Facing | p.Failing)
            compared.add(scene.race.now)
        pilot.stage.audio.hush()
        pilot.stage.step([], 100)
    assert len(compared) >= scene.race.table.turns


@pytest.mark.parametrize(("phase", "explorer", "changes"), WAITING, ids=lambda each: type(each).__name__)
def test_a_resumed_game_asks_its_question_and_the_arrows_reach_every_answer(pilot, phase, explorer, changes):
    rival = Explorer(30, 1, WEAPONS)
    scene = arrange(pilot, THREE, (explorer, rival), phase=phase, **changes)
    actions, hands = prompted(scene.race.setup, scene.race.table), Keyboard(pilot)
    sensible = plan(scene.race, 0, "medium", seed=5).action
    assert [name for name, target in pilot.targets().items() if target.default] == [name_of(sensible)]
    assert scene.guide.prompt.line in load_lines() and not pilot.stage.audio.track
    pilot.picture()
    for name in {*map(name_of, actions), "pause", "again"}:
        hands.point(name)
        assert pilot.stage.focus.name == name
    before = scene.race
    hands.press(name_of(actions[0]))
    assert scene.race.table == scene.host.game.rules.apply(before, actions[0], 0).state.table


@pytest.mark.parametrize("seed", range(2))
def test_pressing_green_plays_the_very_game_that_medium_bots_play(pilot, seed):
    scene = short_game(pilot, THREE, seed)
    bots = Host(scene.host.game, scene.race, tuple(replace(each, bot="medium") for each in THREE), seed)
    bots.play_out()
    for _ in so_long_as(lambda: pilot.stage.scene is scene):
        for target in [target for target in pilot.targets().values() if target.default]:
            target.press()
        pilot.stage.step([], 100)
    assert scene.race.table == bots.state.table


@pytest.mark.parametrize("explorer", [Explorer(20, 3), Explorer(20, 2, ("net",))])
def test_a_bought_roll_that_cannot_fail_is_green_with_a_coin_to_spare(pilot, explorer):
    arrange(pilot, TWO, [explorer], phase=p.Failing(45, (3, 4)))
    assert pilot.targets()["BuyRoll"].default


def test_a_post_shows_where_each_weapon_helps(pilot):
    setup = arrange(pilot, TWO, [Explorer(8)], phase=p.Visiting()).race.setup
    assert helps_at(setup, 8, "torch") == ("board/piranha-falls", "board/spider-hollow", "board/bat-caves")
    assert helps_at(setup, 74, "net") == ("board/zartak",)


def test_a_challenge_is_resumed_with_its_card_and_its_rolls(pilot):
    card = arrange(pilot, TWO, [Explorer(49)], phase=p.Facing(25, (3, 5))).display.card
    assert (card.face.title, card.attempt.rolls) == ("Race the Lava", [3, 5])


def test_the_legend_opens_a_new_game_and_waits_to_be_skipped(pilot):
    short_game(pilot, TWO, seed=1)
    pilot.wait(1000)
    pilot.click(MAP.centre)
    assert pilot.stage.audio.track == 1
    pilot.click("skip")
    pilot.wait_for("Roll")
    assert not pilot.stage.audio.track


@pytest.mark.parametrize("track", [4, 36, 45])
def test_a_card_plays_its_own_track_and_can_be_heard_again(pilot, track):
    audio, scene = pilot.stage.audio, arrange(pilot, TWO, [Explorer(11)], card=track)
    pilot.click("DrawCard")
    pilot.wait_until(lambda: audio.track)
    assert audio.track == scene.display.card.face.track == track and not audio.at_instruction
    pilot.click("skip")
    assert not audio.track
    pilot.click("again")
    assert audio.track == track and not audio.at_instruction


def test_the_arrows_reach_every_space_that_a_token_may_go_to(pilot):
    scene = arrange(pilot, TWO, [Explorer(3)], phase=p.OnToken())
    hands = Keyboard(pilot)
    hands.press("whole-map")
    pilot.wait(600)
    hands.point("MoveToken")
    for space in free_spaces(scene.race.setup, scene.race.table):
        hands.point(f"space-{space}")
    pilot.key(pygame.KSCAN_RETURN)
    assert space in scene.race.table.tokens


def test_the_nearest_space_takes_a_click_and_the_move_can_be_undone(pilot):
    scene = arrange(pilot, TWO, [Explorer(9)], phase=p.MovingToken(), turn=Turn(0, tokens_owed=1))
    pilot.click("whole-map")
    pilot.wait(600)
    for space in (5, 60):
        x, y = scene.display.map.place(space)
        pilot.click((x - 5, y + 45 if space == 60 else y))
    assert set(scene.race.table.tokens) == {1, 3, 60, 7}
    Keyboard(pilot).press("Undo")
    settle(pilot, scene)
    assert scene.display.shown.tokens == {1, 3, 5, 7} and scene.display.shown.seat == 0


def test_a_roll_can_be_bought_after_the_turn_has_passed(pilot):
    scene = arrange(pilot, TWO, [Explorer(18)], face=1)
    pilot.click("Roll")
    Gamepad(pilot).press("BuyRoll")
    settle(pilot, scene)
    assert scene.race.table.explorers[0].coins == 2 and scene.race.table.rolls > 2
    assert scene.display.shown == Shown.of(scene.race.table)


def test_a_click_hurries_an_animation(pilot):
    scene = arrange(pilot, TWO, [Explorer(56), Explorer(56)], face=4)

    def turn(hurried):
        pilot.click("Roll")
        if hurried:
            pilot.click(MAP.centre)
        pilot.wait(899 if hurried else 1200)
        return scene.queue.running

    assert (turn(hurried=True), turn(hurried=False)) == (False, True)


def test_a_bot_takes_over_in_the_middle_of_a_choice(pilot):
    scene = arrange(pilot, TWO, [Explorer(8)], phase=p.Visiting())
    scene.host.reseat(0, replace(TWO[0], bot="easy"))
    assert "net" not in pilot.targets()
    pilot.wait_for("Roll")
    assert scene.race.table.explorers[0].weapons and scene.race.table.turn.seat == 1


@pytest.mark.parametrize("phase", [p.Starting(), p.Visiting(), p.Facing(4)])
def test_a_screen_left_alone_stops_being_drawn(pilot, phase):
    arrange(pilot, TWO, [Explorer(8)], phase=phase)
    pilot.wait(20_000)
    pilot.stage.needs_drawing()
    assert not pilot.stage.needs_drawing()


@pytest.mark.parametrize("players", [2, 4])
def test_the_widest_names_are_shown_whole(pilot, players):
    names = ("tiger", "frog", "llama", "gorilla")[:players]
    arrange(pilot, tuple(Player(name, "W" * MAX_NAME) for name in names), [])
    pilot.picture()
    assert all(each.fitted.whole for each in pilot.stage.canvas.written)


def test_every_card_and_instruction_fits_at_the_largest_text_size(pilot):
    display, canvas = arrange(pilot, TWO, []).display, pilot.stage.canvas
    card, canvas.text_scale = display.card, 1.5
    for track in display.setup.tracks:
        canvas.begin()
        card.clear()
        card.lay(face_of(display.setup, track), 0, display.attempt_at(track, 0))
        card.update(1000)
        for opened in (0, 1):
            card.open(opened)
            card.draw(canvas, floor_is_free=True)
        assert canvas.written and all(each.fitted.whole for each in canvas.written), track


def test_reduced_motion_keeps_the_whole_trail_in_view(pilot):
    pilot.store.settings.calm = True
    assert arrange(pilot, TWO, [Explorer(8)], phase=p.Visiting()).display.map.camera.sheet == MAP
