"""At the Temple: getting a weapon, keeping just one, and going in."""

from game.rules.core import without
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.challenges import play_track
from game.rules.lost_city.options import suppliers
from game.rules.lost_city.play import Play
from game.rules.lost_city.tracks import Weapon
from game.rules.lost_city.turns import end_turn, stand_at_temple


def plead(play: Play) -> None:
    if not play.ask("weapon"):
        if play.table.may_buy_answer:
            play.wait_for(p.Refused())
        else:
            end_turn(play)
    elif posts := suppliers(play.setup, play.table):
        play.travel(posts[0], "errand")
        play.wait_for(p.Arming())
    else:
        play.wait_for(p.Bargaining())


def buy_from(play: Play, seller: int, weapon: Weapon) -> None:
    play.pay(1, "bought", seller)
    play.take_weapon(weapon, e.Hand(seller), "bought")
    stand_at_temple(play)


def keep_weapon(play: Play, kept: Weapon) -> None:
    for weapon in without(play.explorer.weapons, kept):
        play.return_weapon(weapon, "discarded")
    stand_at_temple(play)


def enter(play: Play) -> None:
    play.ask("door")
    card = play.setup.cards.oracle[play.table.eye]
    play.tell(e.CardDrawn(play.seat, play.table.eye, card))
    play_track(play, card.track)
