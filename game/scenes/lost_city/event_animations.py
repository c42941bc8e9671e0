"""What the screen and the narrator make of each event."""

from collections.abc import Sequence
from functools import partial

from game.content.speech import load_lines
from game.rules.lost_city import events as e
from game.rules.lost_city import tracks as t
from game.rules.lost_city.state import Position
from game.scenes.lost_city.card_face import back_of
from game.scenes.lost_city.context import RaceContext, is_brief
from game.scenes.lost_city.display import VICTOR
from game.scenes.lost_city.doors import door_place
from game.scenes.lost_city.journeys import Journeys
from game.scenes.lost_city.onlookers import Onlookers
from game.scenes.lost_city.shown import Shown
from game.scenes.lost_city.storyteller import Storyteller
from game.ui.effects import Flight
from game.ui.motion import Steps

TURN_CALL = "city-turn"
VERDICT_MS = 600
SHOW_WITHIN_MS = 5000  # or the weapon shows itself
# Events that belong to a challenge. Any other puts the card away first.
_ON_THE_CARD = e.TrackPlayed | e.WeaponShown | e.OracleAnswered | e.ChallengeEnded | e.TokenOwed


def _calls_a_turn(words: str) -> bool:
    return any(line.text == words for key, line in load_lines().items() if key.startswith(TURN_CALL))


class EventAnimations:
    def __init__(self, context: RaceContext, storyteller: Storyteller, onlookers: Onlookers) -> None:
        self._audio, self._calls = context.stage.audio, context.calls
        self._display, self._queue, self._effects = context.display, context.queue, context.effects
        self._shown, self._card = context.display.shown, context.display.card
        self._journeys = Journeys(context.display, context.queue, context.effects, self._audio)
        self._context, self._storyteller, self._onlookers = context, storyteller, onlookers
        self.to_show: t.Weapon | None = None  # a weapon that helps, until its owner has shown it

    @property
    def _character(self) -> str:
        return self._display.characters[self._shown.seat]

    def play(self, events: Sequence[e.Event], position: Position, open_ended: bool = False) -> Steps:
        """`position` is how the events leave things. If `open_ended`, the last card stays for a challenge."""
        for index, event in enumerate(events):
            if index == 0 or isinstance(events[index - 1], e.TrackPlayed):
                self._cast_next_track(events[index:])
            stays = isinstance(event, _ON_THE_CARD) or (
                isinstance(event, e.DieRolled | e.CoinsMoved) and self._in_challenge
            )
            if not stays:
                yield from self._storyteller.put_away()
            if isinstance(event, e.TrackPlayed):
                hands_over = open_ended and index == len(events) - 1
                yield from self._storyteller.tell(event, self._shown.seat, hands_over)
            else:
                yield from self._event(event, position)
        if not open_ended:
            yield from self._storyteller.put_away()

    def show_weapon(self) -> None:
        self.to_show = None

    def _cast_next_track(self, events: Sequence[e.Event]) -> None:
        if played := next((event for event in events if isinstance(event, e.TrackPlayed)), None):
            self._card.casting.prepare(played.track, self._shown.seat)

    @property
    def _in_challenge(self) -> bool:
        attempt = self._card.attempt
        return bool(attempt and isinstance(attempt.instruction, t.Challenge) and attempt.passed is None)

    @property
    def _final(self) -> bool:
        return bool(self._card.attempt and t.is_final(self._card.attempt.instruction))

    @property
    def _has_consolation(self) -> bool:
        """Whether even failing earns a coin, which is no bad luck."""
        failure = t.outcomes(self._card.attempt.instruction)[-1] if self._card.attempt else None
        return isinstance(failure, t.Coins) and failure.by > 0

    def _event(self, event: e.Event, position: Position) -> Steps:
        display, shown, say = self._display, self._shown, self._queue.say
        match event:
            case e.TurnBegan(seat):
                self._begin_turn(seat)
                self._tell_player(f"{TURN_CALL}.{self._character}")
            case e.TurnResumed(seat):
                self._begin_turn(seat)
                shown.asleep = Shown.of(position).asleep
            case e.TurnForfeited(seat):
                shown.asleep.add(seat)
                self._feel("groan", "city-forfeit")
                yield 1400
            case e.TurnMissed(seat):
                self._begin_turn(seat)
                yield from self._proclaim("Miss a turn", f"city-sleeps.{self._character}", 1200)
                shown.asleep.discard(seat)
            case e.DieRolled(face=face):
                yield from self._roll(face)
            case e.PieceMoved():
                yield from self._move(event)
            case e.PlacesSwapped():
                say("city-swapped")
                yield from self._journeys.swap(event)
            case e.RaftClaimed(seat) if seat == shown.seat:
                self._effects.sparkle(display.map.camera.place(display.map.raft))
                self._tell_player("city-raft-claimed")
            case e.TokenMoved():
                yield from self._journeys.token(event)
            case e.CoinsMoved(why=why):
                if why != "bought":
                    self._feel("cheer" if why == "won" else "groan", f"city-gold-{why}")
                self._journeys.coins(event, display.purse(event.source), display.purse(event.target))
                yield lambda: not self._effects.on_the_way("coin")
            case e.WeaponMoved(weapon, target=target, why=why):
                if why == "lost":
                    self._feel("groan", f"city-loses-{weapon}")
                elif why != "discarded" and target == e.Hand(shown.seat):
                    self._feel("cheer", f"city-gets-{weapon}")
                yield from self._journeys.weapon(event)
            case e.PileShuffled():
                self._audio.effect("shuffle")
                yield 500
            case e.CardDrawn():
                yield from self._draw_card(event)
            case e.WeaponShown():
                yield from self._brandish(event)
            case e.OracleAnswered():
                yield from self._ask(event)
            case e.ChallengeEnded(passed=passed):
                yield from self._judge(passed)
            case e.NothingHappened(outcome=outcome) if outcome != t.Safe():
                self._tell_player("city-no-change")
                yield 1200
            case e.TempleReached():
                self._audio.effect("temple-door")
                self._effects.confetti(display.map.place(shown.space))
                display.roster.react(shown.seat, "cheer")
                yield from self._proclaim("The Lost City!", f"city-arrives.{self._character}", 2000)
            case e.Undone():
                say("city-undone", at_once=True)
            case e.GameWon():
                yield from self._triumph()

    def _begin_turn(self, seat: int) -> None:
        display = self._display
        if (caption := self._audio.caption) and _calls_a_turn(caption.text):
            self._audio.hush()
        self._shown.seat = seat
        display.map.camera.focus = display.map.spot(self._shown.space)
        display.inside, display.oracle.called, display.door = False, False, None
        self._audio.effect("pop")

    def _tell_player(self, line: str, at_once: bool = False) -> None:
        """A brief bot is told nothing, or the next player would hear it and think it meant for them."""
        if not is_brief(self._context, self._shown.seat):
            self._queue.say(line, at_once)

    def _feel(self, mood: str, line: str) -> None:
        self._display.roster.react(self._shown.seat, mood)
        self._tell_player(line)

    def _proclaim(self, words: str, line: str, ms: float) -> Steps:
        def pose(way: float) -> None:
            self._display.banner = words, way

        self._queue.say(line)
        yield from self._queue.over(400, pose)
        yield ms
        yield from self._queue.over(250, lambda way: pose(1 - way))
        self._display.banner = None

    def _roll(self, face: int) -> Steps:
        die, attempt = self._display.die, self._card.attempt
        self._calls.close()
        yield from die.roll(self._queue, face, self._display.floor, suspense=self._final)
        self._tell_player(f"city-rolled-{face}", at_once=True)
        if attempt:
            attempt.rolls.append(face)
        yield 700 if attempt else 420
        yield from die.go_home(self._queue)

    def _move(self, move: e.PieceMoved) -> Steps:
        if move.why == "ordered":
            onwards = move.path[-1] > move.path[0]
            self._feel("cheer" if onwards else "groan", "city-forwards" if onwards else "city-backwards")
        elif move.why == "raft":
            self._feel("cheer", "city-sails")
        elif move.why == "leap":
            self._shown.asleep.discard(move.seat)
            self._feel("cheer", "city-leaps")
        yield from self._journeys.piece(move)
        kind = self._display.setup.board.trail[move.path[-1]].kind
        if move.why == "roll" and move.path[-1] in self._shown.tokens:
            self._audio.effect("adventure")
        elif move.why == "roll" and kind == "red":
            self._audio.effect("peril")
        elif kind == "post":
            self._audio.effect("post")

    def _draw_card(self, drawn: e.CardDrawn) -> Steps:
        start = self._display.map.place(self._shown.space)
        if self._display.door:
            start = door_place(self._display.door)
        self._audio.effect("card-slide")
        yield from self._queue.over(620, partial(self._card.fly, back_of(drawn.pile), start))

    def _brandish(self, shown: e.WeaponShown) -> Steps:
        name, spot = f"items/{shown.weapon}", self._card.box.centre
        start = self._display.rack(e.Hand(shown.seat), shown.weapon)
        if self._context.host.players[shown.seat].bot:
            self._queue.say(f"city-shows-{shown.weapon}")
        else:
            stage, self.to_show = self._context.stage, shown.weapon
            until = stage.now + SHOW_WITHIN_MS
            yield lambda: not self.to_show or stage.now > until
            self.to_show = None
        self._display.roster.react(shown.seat, "cheer")
        self._audio.effect("whoosh")
        self._effects.fly(Flight(name, start, spot, 340, ms=450, scales=(0.15, 1)))
        self._effects.fly(
            Flight(name, spot, spot, 340, ms=500, delay=450, arc=24, scales=(1, 0.7), fades=True)
        )
        yield 450
        self._audio.effect("weapon")
        self._effects.sparkle(spot, 260, 12)
        yield 500

    def _ask(self, answer: e.OracleAnswered) -> Steps:
        oracle, attempt, door = self._display.oracle, self._card.attempt, answer.question == "door"
        self._calls.close()
        oracle.call(self._display.oracle_spot)
        yield from oracle.swallow(self._queue, suspense=self._final)
        self._shown.eye = answer.eye
        if door:
            self._display.door = answer.eye
            self._queue.say(f"city-eye-{answer.eye}", at_once=True)
        else:
            self._display.roster.react(self._shown.seat, "cheer" if answer.yes else "groan")
            self._queue.say("city-yes" if answer.yes else "city-no", at_once=True)
        yield from oracle.tell(self._queue, answer.yes, aloud=not door)
        if attempt:
            attempt.answers.append(answer.yes)
        yield 1500 if door else 900
        oracle.called = False
        yield from oracle.return_ball(self._queue)

    def _judge(self, passed: bool) -> Steps:
        if self._card.attempt:
            self._card.attempt.passed = passed
        self._display.won = self._final and passed
        self._audio.effect("success" if passed else "failure")
        self._display.roster.react(self._shown.seat, "cheer" if passed else "groan")
        self._onlookers.reward(went_well=passed)
        yield VERDICT_MS
        if is_brief(self._context, self._shown.seat) and not self._final:
            yield 2 * VERDICT_MS  # the ending is kept fresh too
        else:
            yield from self._storyteller.act_ending(passed)
        if self._final and not passed:
            self._queue.say("city-shut")
            yield 2400
        elif not self._final and (passed or not self._has_consolation):
            self._queue.say(f"city-{'passed' if passed else 'failed'}.{self._character}")

    def _triumph(self) -> Steps:
        for effect in ("fanfare", "cheer", "coins"):
            self._audio.effect(effect)
        self._effects.confetti(VICTOR, 40)
        yield from self._proclaim("The treasure is found!", "city-opens", 2400)
