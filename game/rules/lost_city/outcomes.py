"""Doing what a track says, out on the trail."""

from game.rules.lost_city import events as e
from game.rules.lost_city import options
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.play import Play
from game.rules.lost_city.turns import end_turn


def obey(play: Play, outcome: t.Plain) -> None:
    """Waits for the player only where there is a roll to make or more than one thing to pick."""
    table, explorer = play.table, play.explorer
    match outcome:
        case t.RollAgain():
            play.wait_for(p.RollingAgain())
        case t.Swap() if partners := options.swap_partners(play.setup, table):
            if partners[1:]:
                play.wait_for(p.Swapping())
            else:
                swap_with(play, partners[0])
        case t.WinWeapon() if prizes := options.prizes(play.setup, table):
            if prizes[1:]:
                play.wait_for(p.WinningWeapon())
            else:
                win_weapon(play, prizes[0])
        case t.LoseWeapon() if explorer.weapons:
            if explorer.weapons[1:]:
                play.wait_for(p.LosingWeapon())
            else:
                lose_weapon(play, explorer.weapons[0])
        case _:
            if not _takes_effect(play, outcome):
                play.tell(e.NothingHappened(play.seat, outcome))
            end_turn(play)


def swap_with(play: Play, other: int) -> None:
    here, there = play.explorer.space, play.table.explorers[other].space
    play.tell(e.PlacesSwapped(play.seat, other, (there, here)))
    play.place(play.seat, there)
    play.place(other, here)
    end_turn(play)


def win_weapon(play: Play, weapon: t.Weapon) -> None:
    play.take_weapon(weapon, e.Post(options.suppliers(play.setup, play.table)[0]), "won")
    end_turn(play)


def lose_weapon(play: Play, weapon: t.Weapon) -> None:
    play.return_weapon(weapon, "lost")
    end_turn(play)


def _takes_effect(play: Play, outcome: t.Plain) -> bool:
    match outcome:
        case t.Move() | t.GoTo():
            space = options.ordered_space(play.setup, play.explorer.space, outcome)
            if space == play.explorer.space:
                return False
            play.travel(space, "ordered")
        case t.Coins(by):
            return bool(play.earn(play.seat, by) if by > 0 else play.pay(-by, "lost"))
        case t.MissTurn():
            play.change_explorer(play.seat, misses_turn=True)
            play.tell(e.TurnForfeited(play.seat))
        case _:
            return False
    return True
