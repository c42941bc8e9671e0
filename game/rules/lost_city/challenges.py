"""A card, its track, and the challenge that the track sets."""

from game.rules.core import chance, shuffled
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.odds import meets, odds
from game.rules.lost_city.outcomes import obey
from game.rules.lost_city.play import Play
from game.rules.lost_city.setup import PileName, Setup
from game.rules.lost_city.turns import end_turn


def challenge_of(setup: Setup, track: int) -> t.Challenge:
    instruction = setup.tracks[track].instruction if track in setup.tracks else None
    if not isinstance(instruction, t.Challenge):
        raise ValueError(f"track {track} sets no challenge")
    return instruction


def draw_card(play: Play, pile: PileName) -> None:
    if play.table.new_cards:
        _deal_new_card(play, pile)
        return
    cards, order = play.setup.piles[pile], play.table.piles[pile]
    if not order:
        order = shuffled(range(len(cards)), chance(play.state.seed, pile, len(play.table.played)))
        play.tell(e.PileShuffled(pile))
    play.change(piles={**play.table.piles, pile: order[1:]})
    card = cards[order[0]]
    play.tell(e.CardDrawn(play.seat, pile, card))
    play_track(play, card.track, peril=pile != "adventures")


def _deal_new_card(play: Play, pile: PileName) -> None:
    """Its maker is waiting for it, with the challenge that they chose, so it sets no ordeal this once."""
    track, *rest = play.table.new_cards
    play.change(new_cards=tuple(rest))
    play.tell(e.CardDrawn(play.seat, pile, play.setup.trail_cards[track]))
    play_track(play, track, dealt_from=pile)


def play_track(play: Play, track: int, peril: bool = False, dealt_from: PileName | None = None) -> None:
    instruction = play.setup.tracks[track].instruction
    ordeal = play.setup.ordeals and (peril or t.is_final(instruction))
    heard = any(earlier.track == track for earlier in play.table.played)
    played = e.TrackPlayed(track, heard, story_only=ordeal, dealt_from=dealt_from)
    play.change(played=(*play.table.played, played))
    play.tell(played)
    if ordeal:
        play.wait_for(p.InOrdeal(track))
    elif not isinstance(instruction, t.Challenge):
        _follow(play, instruction)
    elif instruction.weapon and instruction.weapon in play.explorer.weapons:
        play.tell(e.WeaponShown(play.seat, instruction.weapon))
        settle(play, track, passed=True)
    elif isinstance(instruction, t.OwnWeapon):
        settle(play, track, passed=False)
    else:
        play.wait_for(p.Facing(track))


def attempt(play: Play, phase: p.Facing | p.Failing) -> None:
    """One roll or one question, free or bought."""
    challenge, rolls = challenge_of(play.setup, phase.track), phase.rolls
    if isinstance(challenge, t.RollFaces | t.RollTotal):
        rolls = (*rolls, play.roll("challenge"))
        passed = meets(challenge, rolls)
        if not passed and len(rolls) < challenge.rolls:
            play.wait_for(p.Facing(phase.track, rolls))
            return
        mendable = play.table.may_buy_roll and odds(challenge, 1, rolls) > 0
    else:
        passed, mendable = play.ask("challenge"), play.table.may_buy_answer
    if not passed and mendable:
        play.wait_for(p.Failing(phase.track, rolls))
    else:
        settle(play, phase.track, passed)


def settle(play: Play, track: int, passed: bool) -> None:
    challenge = challenge_of(play.setup, track)
    play.tell(e.ChallengeEnded(play.seat, track, passed))
    _follow(play, challenge.success if passed else challenge.failure)


def _follow(play: Play, outcome: t.Outcome) -> None:
    match outcome:
        case t.Either(options):
            play.wait_for(p.Choosing(options))
        case t.NextTrack(track):
            play_track(play, track)
        case t.WinGame():
            play.tell(e.GameWon(play.seat))
            play.wait_for(p.Over())
        case t.TryAgain():
            play.change_turn(failed_finale=True)
            end_turn(play)
        case _:
            obey(play, outcome)
