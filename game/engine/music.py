"""The music: fading from piece to piece, and giving way to speech."""

from pathlib import Path
from typing import NamedTuple

from game.engine.mixer import Mixer

FADE_OUT_MS, FADE_IN_MS = 350, 700


class Piece(NamedTuple):
    file: Path
    loop: bool = True
    seconds: float | None = None  # given for a piece that must go on from where it was


class Music:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._wanted: Piece | None = None
        self._playing: Piece | None = None
        self._places: dict[Piece, float] = {}  # seconds
        self._fade = 0.0
        self._volume: float | None = None

    def play(self, piece: Piece | None, start: float | None = None) -> None:
        """The piece that is playing plays on."""
        self._wanted = piece
        if piece and start is not None:
            self._places[piece] = start

    def update(self, ms: float, level: float, volume: float) -> None:
        """`level` is how much room the speech leaves, and `volume` the family's setting."""
        playing, wanted = self._playing, self._wanted
        goal = level if playing and playing == wanted else 0.0
        self._fade += max(-ms / FADE_OUT_MS, min(ms / FADE_IN_MS, goal - self._fade))
        if (now := round(self._fade * volume, 2)) != self._volume:
            self._volume = now
            self._mixer.music_volume(now)
        if playing and playing.seconds:
            self._places[playing] = (self._places.get(playing, 0.0) + ms / 1000) % playing.seconds
        if playing and not goal and self._fade <= 0 and (playing != wanted or playing.seconds):
            self._playing = None
            self._mixer.stop_music()
        elif wanted and level and not playing:
            self._playing = wanted
            self._mixer.music(wanted.file, self._places.get(wanted, 0.0), wanted.loop)
