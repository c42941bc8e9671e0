"""How a turn ends, and how the next begins."""

from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.options import free_spaces
from game.rules.lost_city.play import Play
from game.rules.lost_city.state import Turn


def end_turn(play: Play) -> None:
    """Sixes are paid for first."""
    turn = play.table.turn
    if turn.tokens_owed and free_spaces(play.setup, play.table):
        play.wait_for(p.MovingToken())
        return
    if turn.just_landed and play.table.may_buy_roll:
        play.lingering = play.table
    _pass_on(play, invited=turn.failed_finale)


def miss_turn(play: Play) -> None:
    play.change_explorer(play.seat, misses_turn=False)
    play.tell(e.TurnMissed(play.seat))
    _pass_on(play, invited=False)


def stand_at_temple(play: Play) -> None:
    """Nobody enters without a weapon, or with more than one."""
    match len(play.explorer.weapons):
        case 0:
            play.wait_for(p.Pleading())
        case 1:
            play.wait_for(p.Entering())
        case _:
            play.wait_for(p.Keeping())


def _pass_on(play: Play, invited: bool) -> None:
    play.change(turn=Turn((play.seat + 1) % len(play.table.explorers)))
    if play.explorer.misses_turn and not invited:
        miss_turn(play)
        return
    play.change(turns=play.table.turns + 1)
    play.tell(e.TurnBegan(play.seat))
    if play.explorer.space == play.setup.temple:
        stand_at_temple(play)
        return
    if invited:
        play.change_turn(invited=True)
        play.tell(e.TempleOffered(play.seat))
    play.wait_for(p.Starting())
