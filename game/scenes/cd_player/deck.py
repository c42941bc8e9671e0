"""The track that is in the player, and how far it has got."""

from dataclasses import replace

from msgspec import structs

from game.content.speech import MUSIC_TRACK, Recording
from game.ui.audio import Audio


class Deck:
    """Times run straight through a track, even when its story and its instruction are in two files."""

    def __init__(self, audio: Audio, recording: Recording) -> None:
        self._audio = audio
        self.recording = recording
        self.playing = False
        self.position = self.seconds = 0.0
        self._parts = []
        for part in audio.parts_of(recording.number):
            self._parts.append((self.seconds - part.start, part))
            self.seconds += part.end - part.start
        self.captions = tuple(
            structs.replace(caption, start=caption.start + offset, end=caption.end + offset)
            for offset, part in self._parts
            for caption in part.captions
        )

    @property
    def is_music(self) -> bool:
        return self.recording.number == MUSIC_TRACK

    @property
    def sentence(self) -> int | None:
        """Which caption is being spoken, or was at the pause."""
        begun = [n for n, caption in enumerate(self.captions) if caption.start <= self.position]
        return begun[-1] if begun else None

    def play(self) -> None:
        self.playing = True
        if self.is_music:
            self._audio.hush()
            self._audio.play_music_track(self.position)
            return
        if self.sentence is not None:
            self.position = self.captions[self.sentence].start
        self._audio.play_parts(
            *(
                replace(part, start=max(part.start, self.position - offset))
                for offset, part in self._parts
                if self.position - offset < part.end
            )
        )

    def pause(self) -> None:
        self.playing = False
        self._audio.hush()
        self._audio.play_music(None)

    def update(self, ms: float) -> None:
        if not self.playing:
            return
        self.position += ms / 1000
        if self.is_music:
            self.position %= self.seconds
        elif self._audio.track is None:
            self.playing, self.position = False, 0.0
