"""L17: what can be taken back, and luck that cannot be."""

import msgspec

from game.rules.lost_city import RULES, State
from game.rules.lost_city import actions as a
from game.rules.lost_city import events as e
from tests.rules.lost_city.scenario import DEATH_RIVER, MIDWAY, Game, of


def test_l17_a_purchase_can_be_taken_back_though_the_turn_has_passed():
    game = Game()
    game.walk_to(MIDWAY)
    before = game.table
    game.do(a.BuyWeapon("net"))
    assert game.do(a.Undo(0)) == [
        e.TurnResumed(0),
        e.Undone(0),
        e.WeaponMoved("net", e.Hand(0), e.Post(MIDWAY), "bought"),
        e.CoinsMoved(1, e.Hoard(), e.Hand(0), "bought"),
    ]
    assert game.table == before


def test_l17_a_token_move_can_be_taken_back_until_the_card():
    game = Game()
    game.roll(3)
    game.do(a.MoveToken(3, 20))
    assert game.do(a.Undo(0)) == [e.Undone(0), e.TokenMoved(20, 3)]
    game.do(a.MoveToken(3, 21))
    game.do(a.DrawCard())
    assert not of(a.Undo, game.legal)


def test_l17_several_can_be_taken_back_in_turn():
    game = Game(space=MIDWAY - 6)
    game.roll(6)
    before = game.table
    game.do(a.BuyWeapon("net"))
    game.do(game.prompt[0])
    game.do(a.Undo(0))
    game.do(a.Undo(0))
    assert game.table == before
    assert not of(a.Undo, game.legal)


def test_l17_the_next_roll_or_question_settles_a_purchase():
    rolled, asked = Game(), Game(coins=1)
    for game in (rolled, asked):
        game.walk_to(MIDWAY)
        game.do(a.BuyWeapon("net"))
    rolled.roll(2)
    asked.ask(True)
    assert not of(a.Undo, rolled.legal + asked.legal)


def test_l17_merely_leaving_the_post_does_not_settle_it():
    game = Game(coins=1)
    game.walk_to(MIDWAY)
    game.do(a.BuyWeapon("net"))
    game.do(a.Decline())
    game.do(a.Undo(0))
    assert (game.me.coins, game.me.weapons, game.seat) == (1, (), 0)


def test_l17_a_bought_roll_cannot_be_taken_back():
    game = Game()
    game.walk_to(DEATH_RIVER)
    game.buy_roll(2)
    assert not of(a.Undo, game.legal)


def test_l17_a_reloaded_game_gives_the_same_next_roll():
    state = Game().state
    reloaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
    assert RULES.apply(reloaded, a.Roll(), 5000).events == RULES.apply(state, a.Roll(), 1).events
