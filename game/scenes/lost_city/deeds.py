"""What each player did in the race, for the awards and the best moment."""

from collections.abc import Sequence

from game.host.game import GOOD_CALLS, Award
from game.host.host import AnyHost
from game.rules.lost_city import Event, State
from game.rules.lost_city import events as e
from game.rules.lost_city.challenges import challenge_of
from game.rules.lost_city.odds import odds
from game.rules.lost_city.tracks import FACES, WEAPONS, is_final
from game.storage.notes import Moment

AWARDS = (
    Award("pathfinder", "Pathfinder", "First to the Temple", "board/zartak"),
    Award("escape", "Escape artist", "Challenges passed", "cards/peril"),
    Award("captain", "River captain", "Rafts sailed", "board/raft"),
    Award("weapon", "Well prepared", "Times a weapon helped", "items/net"),
    Award("oracle", "Oracle's favourite", "Times it said yes", "oracle/eye-blue"),
    Award("six", "Luckiest paw", "Sixes rolled", "items/die-6"),
    Award("coin", "Gold finder", "Coins won", "items/coin"),
    GOOD_CALLS,
    Award("adventure", "Story seeker", "Adventures", "board/token"),
    Award("mishap", "Never gives up", "Scrapes survived", "icons/again"),
    Award("step", "Tireless walker", "Spaces walked", "icons/forward"),
)
ARMED_WORTH, PERSON_WORTH = 30, 200


def note_deeds(host: AnyHost, race: State, events: Sequence[Event]) -> None:
    add = host.notes.add
    for event in events:
        match event:
            case e.TempleReached(seat, first=True) if not host.notes.count(seat, "pathfinder"):
                add(seat, "pathfinder")
            case e.ChallengeEnded(seat, passed=passed):
                add(seat, "escape" if passed else "mishap")
                if passed:
                    host.notes.consider(escape(host, race, event))
            case e.PieceMoved(seat, why="raft"):
                add(seat, "captain")
            case e.PieceMoved(seat, path, "roll"):
                add(seat, "step", len(path) - 1)
            case e.WeaponShown(seat):
                add(seat, "weapon")
            case e.OracleAnswered(seat, question, yes=True) if question != "door":
                add(seat, "oracle")
            case e.DieRolled(seat, face) if face == max(FACES):
                add(seat, "six")
            case e.CoinsMoved(count, target=e.Hand(seat), why="won"):
                add(seat, "coin", count)
            case e.CardDrawn(seat, "adventures"):
                add(seat, "adventure")


def escape(host: AnyHost, race: State, ended: e.ChallengeEnded, narrowness: float | None = None) -> Moment:
    """The narrower the better, from 0 to 1, and a person's beats any bot's.

    The final Challenge has only just been seen, so it is the last resort.
    """
    challenge = challenge_of(race.setup, ended.track)
    facts = {"track": ended.track}
    worth = round(100 * (1 - odds(challenge) if narrowness is None else narrowness))
    if challenge.weapon and challenge.weapon in race.table.explorers[ended.seat].weapons:
        facts["weapon"] = WEAPONS.index(challenge.weapon)
        worth = ARMED_WORTH if narrowness is None else worth
    if not host.players[ended.seat].bot:
        worth += PERSON_WORTH
    return Moment(ended.seat, 0 if is_final(challenge) else worth, facts)
