"""Makes a track's spoken instruction from the data that the rules apply."""

from typing import assert_never

from game.rules.lost_city import tracks as t

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
)
_TIMES = {1: "once", 2: "twice", 3: "three times"}
_PLACES: dict[t.Place, str] = {
    "jetty": "the jetty",
    "grey-rock": "the Grey Rock",
    "nearest-post": "the nearest Trading Post",
}


def sentence(instruction: t.Instruction, tracks: t.Tracks) -> str:
    """What the narrator says. `tracks` gives the title of a track that the instruction leads to."""
    if not isinstance(instruction, t.Challenge):
        return _capital(phrase(instruction, tracks)) + "."
    if isinstance(instruction.success, t.NextTrack) and isinstance(instruction.failure, t.NextTrack):
        success, failure = "take the easy path", "take the hard path"
    else:
        success, failure = phrase(instruction.success, tracks), phrase(instruction.failure, tracks)
    if isinstance(instruction, t.AskOracle) and not instruction.weapon:
        return f"Ask the Oracle. If it says yes, {success}. If not, {failure}."
    return f"{_demand(instruction)} If you do, {success}. If not, {failure}."


def phrase(outcome: t.Outcome, tracks: t.Tracks) -> str:
    """One outcome, to go inside a sentence or on a button."""
    match outcome:
        case t.Safe():
            return "you are safe"
        case t.Move(by):
            return f"go {'forward' if by > 0 else 'back'} {_count(abs(by), 'space')}"
        case t.GoTo(place):
            return f"go to {_PLACES[place]}"
        case t.Coins(by):
            return f"{'take' if by > 0 else 'lose'} {_count(abs(by), 'coin')}"
        case t.WinWeapon():
            return "take a weapon"
        case t.LoseWeapon():
            return "lose a weapon"
        case t.MissTurn():
            return "miss a turn"
        case t.RollAgain():
            return "roll and move again"
        case t.Swap():
            return "swap places with another player"
        case t.Either((first, second)):
            return f"either {phrase(first, tracks)} or {phrase(second, tracks)}"
        case t.NextTrack(track):
            return f"step inside, and face {tracks[track].title.replace('The ', 'the ', 1)}"
        case t.WinGame():
            return "you win the game"
        case t.TryAgain():
            return "try again next turn"
        case _:
            assert_never(outcome)


def _demand(challenge: t.Challenge) -> str:
    match challenge:
        case t.OwnWeapon():
            return f"Do you have a {challenge.weapon}?"
        case t.AskOracle():
            task = "get a yes from the Oracle"
        case t.RollTotal(total, rolls):
            task = f"roll {_TIMES[rolls]} and score {_NUMBERS[total]} or more"
        case t.RollFaces(faces, rolls):
            task = f"roll {_faces(faces)}" + (f" in {_NUMBERS[rolls]} tries" if rolls > 1 else "")
    return f"Show a {challenge.weapon}, or {task}." if challenge.weapon else f"{_capital(task)}."


def _faces(faces: tuple[int, ...]) -> str:
    *others, last = (f"a {_NUMBERS[face]}" for face in faces)
    return f"{', '.join(others)} or {last}" if others else last


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
