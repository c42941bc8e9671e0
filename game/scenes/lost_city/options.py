"""How each thing that a player may do is named, pictured and asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.lost_city import State
from game.rules.lost_city import actions as a
from game.rules.lost_city import phases as p
from game.rules.lost_city.options import ordered_space, whole_move
from game.rules.lost_city.setup import Setup
from game.rules.lost_city.state import Position
from game.rules.lost_city.tracks import GoTo, Move, is_final
from game.rules.players import Player
from game.scenes.lost_city.card_face import back_of
from game.scenes.lost_city.rebus import Rebus, picture_of, words_for

COIN = "items/coin"


@dataclass(frozen=True)
class Option:
    name: str  # its target's
    action: object
    label: str
    rebus: Rebus


def name_of(action: a.Action) -> str:
    match action:
        case a.BuyWeapon(weapon) | a.TakeWeapon(weapon) | a.GiveUpWeapon(weapon) | a.KeepWeapon(weapon):
            return weapon
        case a.BuyFrom(seller, weapon):
            return f"{weapon}-{seller}"
        case a.MoveTo(number) | a.SwapWith(number):
            return f"{type(action).__name__}-{number}"
        case a.Choose(outcome):
            return repr(outcome)
    return type(action).__name__


def leads_to(setup: Setup, position: Position, action: object) -> int | None:
    """The space to which an action takes the player's piece, if it is known."""
    match action:
        case a.MoveTo(space):
            return space
        case a.TakeRaft():
            return setup.jetty
        case a.GoToTemple():
            return setup.temple
        case a.SwapWith(other):
            return position.explorers[other].space
        case a.Choose(Move() | GoTo() as outcome):
            return ordered_space(setup, position.explorer.space, outcome)
    return None


def option_for(action: a.Action, race: State, players: Sequence[Player]) -> Option:
    return Option(name_of(action), action, *_describe(action, race, players))


def _describe(action: a.Action, race: State, players: Sequence[Player]) -> tuple[str, Rebus]:
    setup, position, phase = race.setup, race.table, race.table.phase

    def face(seat: int) -> str:
        return f"cast/{players[seat].character}-face"

    match action:
        case a.Roll():
            return "Roll", ("items/die-5",)
        case a.Ask():
            return (
                ("Ask for a coin", ("oracle/body", COIN))
                if isinstance(phase, p.Visiting)
                else ("Ask", ("oracle/ball",))
            )
        case a.DrawCard() if isinstance(phase, p.Drawing):
            return "Take card", (back_of(phase.pile),)
        case a.TakeRaft():
            return "Take the raft", ("board/raft",)
        case a.GoToTemple():
            return "To the Temple!", ("board/zartak",)
        case a.MoveTo(space) if isinstance(phase, p.Moving) and space == whole_move(
            setup, position, phase.face
        ):
            return "Walk on", ("icons/forward", str(space - position.explorer.space))
        case a.MoveTo(space) if space >= position.explorer.space:
            return "Stop at the post", ("icons/stop", "board/place-post")
        case a.MoveTo():
            return "Back to the post", ("icons/backward", "board/place-post")
        case a.BuyRoll(seat) if seat != position.turn.seat:
            return "Roll on", (face(seat), COIN, "items/die-5")
        case a.BuyRoll():
            return "Buy a roll" if isinstance(phase, p.Failing) else "Roll on", (
                COIN,
                "icons/next",
                "items/die-5",
            )
        case a.BuyAnswer():
            return "Ask again", (COIN, "icons/next", "oracle/body")
        case a.BuyWeapon(weapon):
            return weapon.title(), (f"items/{weapon}",)
        case a.BuyFrom(seller, weapon):
            return weapon.title(), (face(seller), f"items/{weapon}")
        case a.TakeWeapon(weapon) | a.KeepWeapon(weapon):
            return weapon.title(), (f"items/{weapon}",)
        case a.GiveUpWeapon(weapon):
            return weapon.title(), ("-", f"items/{weapon}")
        case a.Choose(outcome):
            character = players[position.turn.seat].character
            return words_for(outcome, setup.tracks), picture_of(outcome, character)
        case a.SwapWith(other):
            return players[other].title, ("icons/swap", face(other))
        case a.Undo(seat):
            return "Undo", (face(seat), "icons/undo")
        case a.MoveToken():
            return "Put it there", ("board/token",)
    return ("Miss my turn", ("icons/sleep",)) if phase == p.Starting() else ("No thanks", ("icons/next",))


def question(race: State, actions: Sequence[a.Action]) -> tuple[str, str | None]:
    """The line that asks for one of these actions, and the lesson for the first time."""
    setup, position = race.setup, race.table
    may_roll_on = a.BuyRoll(position.turn.seat) in actions
    match position.phase:
        case p.Starting() if a.GoToTemple() in actions:
            return "city-leap", None
        case p.Starting() if a.TakeRaft() in actions:
            return "city-raft", "lesson-city-raft"
        case p.Starting():
            return "city-roll", "lesson-city-roll"
        case p.Moving():
            return ("city-stop", "lesson-city-stop") if position.explorer.coins else ("city-no-coins", None)
        case p.OnToken():
            return "city-token-or-roll" if may_roll_on else "city-token", "lesson-city-token"
        case p.Drawing("adventures"):
            return "city-adventure", None
        case p.Drawing():
            return "city-card-or-roll" if may_roll_on else "city-peril", "lesson-city-peril"
        case p.Visiting():
            return ("city-beg", None) if a.Ask() in actions else ("city-shop", "lesson-city-shop")
        case p.Facing() if a.Ask() in actions:
            return "city-ask", "lesson-city-challenge"
        case p.Facing(track, rolls):
            first = "city-roll-final" if is_final(setup.tracks[track].instruction) else "city-roll"
            return "city-roll-again" if rolls else first, "lesson-city-challenge"
        case p.Failing() | p.Refused():
            return "city-buy-roll" if may_roll_on else "city-buy-answer", None
    return _PLAIN_QUESTIONS[type(position.phase)], None


_PLAIN_QUESTIONS: dict[type, str] = {
    p.RollingAgain: "city-roll-again",
    p.Choosing: "city-choose",
    p.Swapping: "city-swap",
    p.WinningWeapon: "city-win-weapon",
    p.LosingWeapon: "city-lose-weapon",
    p.MovingToken: "city-six",
    p.Pleading: "city-plead",
    p.Arming: "city-arm",
    p.Bargaining: "city-bargain",
    p.Keeping: "city-keep",
    p.Entering: "city-enter",
}
