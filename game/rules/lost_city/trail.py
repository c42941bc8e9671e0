"""Moving along the trail, and what each kind of space does."""

from game.rules.core import with_item
from game.rules.lost_city import events as e
from game.rules.lost_city import options
from game.rules.lost_city import phases as p
from game.rules.lost_city.play import Play
from game.rules.lost_city.tracks import Weapon
from game.rules.lost_city.turns import end_turn, stand_at_temple


def roll_to_move(play: Play, bought: bool = False) -> None:
    play.leave_raft_queue(play.seat)
    roll = p.Moving(play.roll("move"), bought)
    space, *others = options.destinations(play.setup, play.table, roll)
    if others:
        play.wait_for(roll)
    else:
        move_to(play, roll, space)


def move_to(play: Play, roll: p.Moving, space: int) -> None:
    whole = space == options.whole_move(play.setup, play.table, roll.face)
    play.travel(space, "roll")
    if space == play.setup.temple:
        _reach_temple(play)
        return
    play.change_turn(just_landed=whole)
    if peril := play.setup.board.trail[space].peril:
        play.wait_for(p.Drawing(peril))
    elif space in play.table.tokens:
        can_move = options.free_spaces(play.setup, play.table)
        play.wait_for(p.OnToken() if can_move else p.Drawing("adventures"))
    elif space in play.setup.posts:
        _queue_for_raft(play)
        _visit(play, p.Visiting())
    else:
        end_turn(play)


def take_raft(play: Play) -> None:
    play.change(raft_sailed=True, raft_queue=())
    play.travel(play.setup.jetty, "raft")
    end_turn(play)


def go_to_temple(play: Play) -> None:
    play.change_explorer(play.seat, misses_turn=False)
    play.travel(play.setup.temple, "leap")
    _reach_temple(play)


def move_token(play: Play, source: int, target: int) -> None:
    tokens = play.table.tokens
    play.change(tokens=with_item(tokens, tokens.index(source), target))
    play.tell(e.TokenMoved(source, target))
    if isinstance(play.table.phase, p.OnToken):
        play.wait_for(p.Drawing("adventures"))
    else:
        play.change_turn(tokens_owed=play.table.turn.tokens_owed - 1)
        end_turn(play)


def buy_weapon(play: Play, weapon: Weapon) -> None:
    play.pay(1, "bought")
    play.take_weapon(weapon, e.Post(play.explorer.space), "bought")
    if isinstance(phase := play.table.phase, p.Visiting):
        _visit(play, p.Visiting(bought=True, asked=phase.asked))
    else:
        end_turn(play)


def ask_for_coin(play: Play, visit: p.Visiting) -> None:
    if play.ask("coin"):
        play.earn(play.seat, 1)
    _visit(play, p.Visiting(bought=visit.bought, asked=True))


def _visit(play: Play, visit: p.Visiting) -> None:
    """A visit lasts while there is something to do."""
    if options.for_sale(play.table, visit) or options.may_ask_for_coin(play.table, visit):
        play.wait_for(visit)
    else:
        end_turn(play)


def _queue_for_raft(play: Play) -> None:
    if play.explorer.space == play.setup.posts[0] and not play.table.raft_sailed:
        if not play.table.raft_queue:
            play.tell(e.RaftClaimed(play.seat))
        play.change(raft_queue=(*play.table.raft_queue, play.seat))


def _reach_temple(play: Play) -> None:
    first = play.table.first_at_temple is None
    if first:
        play.change(first_at_temple=play.seat)
    play.tell(e.TempleReached(play.seat, first))
    stand_at_temple(play)
