import pytest

from game.catalogue import Choices
from game.content.boards import shipped_boards
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.rules.problems.table import kind_of
from game.scenes.grand.ordeal import HIGHLIGHT_PACE
from game.scenes.lost_city.shown import Shown
from game.scenes.menus.results import Results
from tools.play.arranged import arrange
from tools.play.grand import move
from tools.play.hands import Gamepad, Keyboard, Pointer

TWO = (Player("tiger", level="cub"), Player("frog", bot="medium"))


@pytest.fixture(autouse=True)
def no_guide(pilot):
    pilot.store.settings.lessons = False


def at_ordeal(pilot, coins=1):
    scene = arrange(pilot, TWO, [Explorer(49, coins)], game="grand", card=23)
    pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait_for("go")
    return scene


def resumed(pilot):
    pilot.flow.home()
    pilot.flow.resume("grand")
    return pilot.stage.scene


@pytest.mark.parametrize("kind", [Pointer, Keyboard, Gamepad])
def test_a_whole_game(pilot, kind):
    pilot.store.settings.speed_percent = 300
    pilot.flow.start("grand", TWO, Choices(board=shipped_boards()[1]), seed=2)
    scene, solved = pilot.stage.scene, 0
    for _ in range(20_000):
        if pilot.stage.scene is not scene:
            break
        if not scene.queue.running and not scene.effects.busy:
            assert scene.display.shown == Shown.of(scene.race.table)
            assert bool(scene.ordeal_view) == bool(scene.host.state.ordeal)
        move(kind(pilot), scene)
        solved += bool(scene.ordeal_view and not scene.ordeal_view.by_bot and scene.ordeal_view.solved)
    assert isinstance(pilot.stage.scene, Results) and solved


def test_a_peril_tells_its_story_but_not_its_instruction(pilot):
    audio = pilot.stage.audio
    arrange(pilot, TWO, [Explorer(11)], game="grand", card=4)
    pilot.click("DrawCard")
    pilot.wait_until(lambda: audio.track == 4)
    pilot.wait_until(lambda: not audio.track or audio.at_instruction)
    assert not audio.track


def test_the_sand_waits_for_go_and_then_keeps_real_time(pilot):
    pilot.store.settings.speed_percent = 300
    scene = at_ordeal(pilot)
    pilot.wait(60_000)
    assert not scene.busy
    pilot.click("go")
    before = scene.now
    pilot.click((1700, 400))
    pilot.wait(1699)
    assert scene.sand_runs and scene.now - before == pytest.approx(2000, abs=2)


def test_a_coin_buys_more_sand_once(pilot):
    scene = at_ordeal(pilot, coins=2)
    pilot.click("go")
    pilot.click("BuySand")
    assert scene.sand_runs and not scene.ordeal_view.out_of_sand
    pilot.wait_until(lambda: not scene.ordeal_view)
    pilot.wait_until(lambda: scene.display.card.attempt.passed is False)
    assert scene.race.table.explorers[0].coins == 1


def test_an_ordeal_is_resumed_at_every_stage(pilot):
    at_ordeal(pilot)
    resumed(pilot)
    pilot.click("go")
    scene = resumed(pilot)
    assert scene.ordeal_view and list(pilot.targets()) == ["pause"], "a countdown comes first"
    pilot.wait_for("BuySand")
    scene = resumed(pilot)
    pilot.picture()
    pilot.click("Decline")
    pilot.wait_until(lambda: not scene.queue.running)
    assert scene.display.shown == Shown.of(scene.race.table) and not scene.display.card.up


def test_an_ordeal_left_before_go_tells_its_story_again(pilot):
    at_ordeal(pilot)
    scene, audio = resumed(pilot), pilot.stage.audio
    pilot.wait(100)
    assert audio.track == 23 and not audio.at_instruction and not scene.ordeal_view
    pilot.wait_for("go")


def test_a_solved_problem_has_its_moment_while_the_sand_stands(pilot):
    scene = at_ordeal(pilot)
    table = scene.ordeal_view.table
    for _ in range(200):
        if table.celebrating:
            break
        move(Pointer(pilot), scene)
    before = scene.now
    pilot.wait(400)
    assert table.celebrating and scene.now == before and scene.sand_runs


def test_a_bots_ordeal_is_quick_except_when_people_may_snatch(pilot):
    scene, rates = arrange(pilot, TWO[::-1], [Explorer(49)], game="grand", card=25), {}
    pilot.wait_until(lambda: scene.sand_runs)

    def watch():
        if scene.table.card:
            rates[kind_of(scene.table.card)] = scene.clock_rate
        return not scene.sand_runs

    pilot.wait_until(watch)
    assert rates["adventurer"] == 1 and rates["temple"] == HIGHLIGHT_PACE


@pytest.mark.parametrize(("coins", "green"), [(1, "Decline"), (2, "BuySand")])
def test_more_sand_is_green_only_when_a_medium_bot_would_buy_it(pilot, coins, green):
    arrange(pilot, TWO, [Explorer(11, coins)], game="grand", card=4)
    for name in ("DrawCard", "skip", "go"):
        pilot.click(name)
    assert pilot.wait_for(green).default
