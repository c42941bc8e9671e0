"""For a game built on this one. With Setup.ordeals, play stops at InOrdeal until it is settled here."""

from game.rules.core import Step
from game.rules.lost_city import challenges
from game.rules.lost_city.events import Event
from game.rules.lost_city.play import Play
from game.rules.lost_city.state import State


def pay_coin(state: State, now: int) -> Step[State, Event]:
    play = Play(state)
    play.pay(1, "bought")
    return play.step(now)


def award_coin(state: State, seat: int, now: int) -> Step[State, Event]:
    play = Play(state)
    play.earn(seat, 1)
    return play.step(now)


def settle(state: State, track: int, passed: bool, now: int) -> Step[State, Event]:
    play = Play(state)
    challenges.settle(play, track, passed)
    return play.step(now)
