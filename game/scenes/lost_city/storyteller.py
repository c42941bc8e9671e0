"""Turns a card, reads it out, plays its track, and has its ending acted."""

from game.content.speech import load_lines
from game.rules.lost_city import tracks as t
from game.rules.lost_city.events import TrackPlayed
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.card_face import face_of
from game.scenes.lost_city.display import RaceDisplay
from game.ui.motion import Steps
from game.ui.stage import Stage

FLIP_MS, OPEN_MS = 220, 360
GLANCE_MS, READ_MS = 700, 1200  # at a card that is not read out, and at an instruction that was skipped


class Storyteller:
    def __init__(self, stage: Stage, display: RaceDisplay, queue: AnimationQueue) -> None:
        self._audio, self._display, self._card, self._queue = stage.audio, display, display.card, queue
        self.listening: TrackPlayed | None = None  # the track that the game waits for
        self._skipped = self._begun = False

    def tell(self, played: TrackPlayed, seat: int, hands_over: bool = False) -> Steps:
        """If it `hands_over` to the player, they need not wait for the end of the instruction."""
        card, face = self._card, face_of(self._display.setup, played.track)
        if card.face:
            yield from self._queue.until_said()
            self._audio.effect("temple-door")
            yield from self.put_away()
        card.hold_up(face, seat)
        self._display.listener = seat
        self._audio.effect("gong" if face.final else "card-flip")
        self.listening, self._skipped, self._begun, self._queue.hurried = played, False, False, False
        yield from self._queue.over(FLIP_MS, card.turn)
        self._read_card()
        yield 0 if self._skipped else GLANCE_MS
        yield lambda: not self._audio.speaking
        yield from self._queue.over(OPEN_MS, card.open)
        yield from self._listen(played, seat, hands_over)

    def retell(self, played: TrackPlayed) -> Steps:
        """From the start of its story. A card that has been put away is brought back."""
        whole, seat = TrackPlayed(played.track, story_only=played.story_only), self._display.listener
        self._display.oracle.called = self._skipped = False
        if self._card.face:
            yield from self._listen(whole, seat, hands_over=True)
        else:
            yield from self.tell(whole, seat)

    def skip(self) -> None:
        self._skipped = True
        self._audio.hush()

    def start_again(self) -> None:
        """While the game is listening."""
        self._skipped = False
        if self.listening and self._begun:
            self._audio.play_track(self.listening.track, instruction=not self.listening.story_only)
        elif self.listening:
            self.listening = TrackPlayed(self.listening.track, story_only=self.listening.story_only)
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

    def _read_card(self) -> None:
        """An old save may hold a card whose words are no longer recorded."""
        line = self._card.face.line if self._card.face else None
        if line and line in load_lines() and not self._skipped:
            self._audio.say(line, at_once=True)

    def _listen(self, played: TrackPlayed, seat: int, hands_over: bool) -> Steps:
        audio, card, played = self._audio, self._card, self.listening or played
        self.listening, self._begun, self._queue.hurried = played, True, False
        if not self._skipped:
            audio.play_track(played.track, story=not played.heard, instruction=not played.story_only)
        track = None if played.story_only else self._display.setup.tracks.get(played.track)
        pictured = track is not None and not isinstance(track.instruction, t.NextTrack)
        yield lambda: not audio.track or (pictured and audio.at_instruction)
        unheard = not audio.track
        if card.show and unheard:
            card.show.finish()
        if pictured:
            card.attempt = card.attempt or self._display.attempt_at(played.track, seat)
            audio.effect("heartbeat" if card.face and card.face.final else "card-slide")
        yield lambda: hands_over or not audio.track
        self.listening = None
        yield READ_MS if unheard and pictured and not hands_over else 0
