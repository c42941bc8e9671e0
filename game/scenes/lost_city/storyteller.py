"""Turns a card, reads it out, plays its track, and has its ending acted."""

from dataclasses import dataclass

from game.content.speech import load_lines
from game.rules.lost_city import tracks as t
from game.rules.lost_city.events import TrackPlayed
from game.scenes.lost_city.card_face import face_of, introduction
from game.scenes.lost_city.context import RaceContext
from game.scenes.lost_city.known_stories import KnownStories
from game.scenes.lost_city.onlookers import Onlookers
from game.scenes.lost_city.rebus import is_setback
from game.ui.motion import Steps

FLIP_MS, OPEN_MS = 220, 360
GLANCE_MS, READ_MS = 700, 1200  # at a card that is not read out, and at an instruction that was skipped


@dataclass
class Telling:
    track: int
    story_only: bool  # an ordeal takes the place of its instruction
    in_full: bool  # or else only its title is spoken, as a reminder
    begun: bool = False  # the track, which follows the card's own line
    skipped: bool = False


class Storyteller:
    def __init__(self, context: RaceContext, onlookers: Onlookers) -> None:
        self._context, self._onlookers, self._known = context, onlookers, KnownStories(context)
        self._audio, self._queue = context.stage.audio, context.queue
        self._display, self._card = context.display, context.display.card
        self.telling: Telling | None = None  # while the game waits for it

    def tell(self, played: TrackPlayed, seat: int, hands_over: bool = False) -> Steps:
        """If it `hands_over` to the player, they need not wait for the end of the instruction."""
        if self._card.face:
            yield from self._queue.until_said()
            self._audio.effect("temple-door")
            yield from self.put_away()
        telling = Telling(played.track, played.story_only, self._known.is_told_in_full(played.track, seat))
        lesson = None if played.track == t.LEGEND_TRACK else self._onlookers.invite(seat)
        yield from self._turn_card(played, telling, seat, lesson)
        yield from self._listen(telling, hands_over)

    def retell(self, played: TrackPlayed, asked_for: bool) -> Steps:
        """A card that has been put away is brought back. One that is `asked_for` is always told in full."""
        seat, was_up = self._display.listener, self._card.face is not None
        in_full = asked_for or self._known.is_told_in_full(played.track, seat)
        telling = Telling(played.track, played.story_only, in_full)
        self._display.oracle.called = False
        shown = self._display.shown
        next_up, shown.seat = shown.seat, seat  # or its setback would seem to be the next player's
        if not was_up:
            yield from self._turn_card(played, telling, seat, None)
        yield from self._listen(telling, hands_over=was_up)
        shown.seat = next_up

    def skip(self) -> None:
        if self.telling:
            self.telling.skipped = True
        self._audio.hush()

    def start_again(self, telling: Telling) -> None:
        """In full, whatever it was."""
        telling.in_full, telling.skipped = True, False
        if telling.begun:
            self._play(telling)
        else:
            self._read_card()

    def act_ending(self, passed: bool) -> Steps:
        card, attempt, show = self._card, self._card.attempt, self._card.show
        if attempt and show and isinstance(attempt.instruction, t.Challenge):
            card.acting = True
            yield 250
            show.end(passed, attempt.instruction.weapon if passed and attempt.armed else None)
            yield lambda: not show.ending

    def put_away(self) -> Steps:
        card = self._card
        if card.face:
            self._audio.effect("card-slide")
            yield from self._queue.over(OPEN_MS, lambda way: card.open(1 - way))
            yield from self._queue.over(FLIP_MS, lambda way: card.turn(1 - way))
            card.clear()

    def update(self, ms: float) -> None:
        """The show follows its track, but a reminder holds it on its key moment."""
        show, telling = self._card.show, self.telling
        if show and telling and not telling.in_full and not self._card.attempt:
            show.seek(show.key_moment)
        elif show:
            show.update(ms, self._audio)

    def _instruction(self, track: int) -> t.Instruction | None:
        """The legend has none, and a door's only leads on."""
        entry = self._display.setup.tracks.get(track)
        return None if not entry or isinstance(entry.instruction, t.NextTrack) else entry.instruction

    def _turn_card(self, played: TrackPlayed, telling: Telling, seat: int, lesson: str | None) -> Steps:
        card, face = self._card, face_of(self._display.setup, played.track, played.dealt_from)
        card.hold_up(face, seat)
        self._display.listener, self.telling, self._queue.hurried = seat, telling, False
        self.update(0)
        self._audio.effect("gong" if face.final else "card-flip")
        yield from self._queue.over(FLIP_MS, card.turn)
        if telling.in_full and not telling.skipped:
            self._read_card()
            yield GLANCE_MS
            yield lambda: not self._audio.speaking
        if lesson and not telling.skipped:
            self._audio.say(lesson, at_once=True)
            yield lambda: not self._audio.speaking
        yield from self._queue.over(OPEN_MS, card.open)

    def _read_card(self) -> None:
        """An old save may hold a card whose words are no longer recorded."""
        face, own = self._card.face, self._context.stage.stories.own
        if not face:
            return
        line = introduction(own[face.track]) if face.track in own else face.line
        if line and line in load_lines():
            self._audio.say(line, at_once=True)

    def _play(self, telling: Telling) -> None:
        parts = self._audio.parts_of(telling.track, story=telling.in_full, instruction=not telling.story_only)
        self._audio.play_parts(*parts if telling.in_full else [self._known.reminder(telling.track), *parts])

    def _listen(self, telling: Telling, hands_over: bool) -> Steps:
        audio, card = self._audio, self._card
        self.telling, telling.begun, self._queue.hurried = telling, True, False
        if not telling.skipped:
            self._play(telling)
        instruction = None if telling.story_only else self._instruction(telling.track)
        yield lambda: not audio.track or (instruction is not None and audio.at_instruction)
        if telling.in_full and not telling.skipped:
            self._known.note_told(telling.track)
        unheard = not audio.track
        if card.show and (unheard or not telling.in_full):
            card.show.finish()
        if instruction:
            self._reveal(telling.track, instruction)
        yield lambda: hands_over or not audio.track
        self.telling = None
        yield READ_MS if unheard and instruction and not hands_over else 0

    def _reveal(self, track: int, instruction: t.Instruction) -> None:
        """Calls stay open only while the end is in doubt."""
        card = self._card
        attempt = card.attempt = card.attempt or self._display.attempt_at(track, self._display.listener)
        self._audio.effect("heartbeat" if t.is_final(instruction) else "card-slide")
        if not isinstance(instruction, t.Challenge):
            self._onlookers.reward(went_well=not is_setback(instruction))
        elif attempt.armed or isinstance(instruction, t.OwnWeapon):
            self._context.calls.close()
