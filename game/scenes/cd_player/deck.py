"""The track that is in the player, and how far it has got."""

from game.content.speech import MUSIC_TRACK, Recording
from game.ui.audio import Audio


class Deck:
    """Times run straight through a track, even when its story and its instruction are in two files."""

    def __init__(self, audio: Audio, recording: Recording) -> None:
        self._audio = audio
        self.recording = recording
        self.playing = self.ended = False
        self.position = 0.0
        self.sentence: int | None = None  # which caption is being spoken, or was at the pause
        self._parts = audio.parts_of(recording.number)
        self.seconds = sum(part.end - part.start for part in self._parts)
        self.captions = tuple(caption for part in self._parts for caption in part.captions)

    @property
    def is_music(self) -> bool:
        return self.recording.number == MUSIC_TRACK

    def play(self) -> None:
        """After a pause, from the start of the sentence."""
        self.playing, self.ended = True, False
        if self.is_music:
            self._audio.hush()
            self._audio.play_music_track(self.position)
        elif self._audio.moment:
            self._audio.resume()
        else:
            self._audio.play_parts(*self._parts)

    def pause(self) -> None:
        self.playing = False
        self._audio.hold()
        self._audio.play_music(None)

    def stop(self) -> None:
        self.pause()
        self._audio.stop()
        self.ended, self.position, self.sentence = True, 0.0, None

    def update(self, ms: float) -> None:
        audio = self._audio
        if not self.playing:
            return
        if self.is_music:
            self.position = (self.position + ms / 1000) % self.seconds
        elif audio.track is None:
            self.playing, self.ended, self.position, self.sentence = False, True, 0.0, None
        else:
            left = self.recording.seconds - self.recording.shift - audio.position
            self.position = self.seconds - left if audio.at_instruction else audio.position
            self.sentence = self.captions.index(audio.caption) if audio.caption else None
