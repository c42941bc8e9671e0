"""The music: fading from piece to piece, and giving way to speech."""

from pathlib import Path
from typing import NamedTuple

from game.engine.geometry import clamp
from game.engine.mixer import Mixer

FADE_OUT_MS, FADE_IN_MS, RESTING_MS = 350, 700, 6000


class Piece(NamedTuple):
    file: Path
    loop: bool = True
    keeps_place: bool = False  # it stops for speech or another piece, and then goes on from where it was


class Music:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._wanted: Piece | None = None
        self._playing: Piece | None = None
        self._places: dict[Piece, float] = {}  # seconds played
        self._fade = 0.0
        self._volume = 0.0

    @property
    def playing(self) -> bool:
        return self._playing is not None

    def play(self, piece: Piece | None, start: float | None = None) -> None:
        """With no `start`, the piece that is playing plays on."""
        self._wanted = piece
        if piece and start is not None:
            self._places[piece] = start
            if piece == self._playing:
                self.take_up()

    def take_up(self) -> None:
        """Tells the mixer afresh what should be playing."""
        self._mixer.music_volume(self._volume)
        if piece := self._playing:
            self._mixer.music(piece.file, self._places[piece], piece.loop)

    def update(self, ms: float, level: float, volume: float, resting: bool = False) -> None:
        """`level` is how much room the speech leaves, and `volume` the family's setting."""
        level, fade_out_ms = (0.0, RESTING_MS) if resting else (level, FADE_OUT_MS)
        playing, wanted = self._playing, self._wanted
        goal = level if playing and playing == wanted else 0.0
        self._fade += clamp(goal - self._fade, -ms / fade_out_ms, ms / FADE_IN_MS)
        if (now := round(self._fade * volume, 2)) != self._volume:
            self._volume = now
            self._mixer.music_volume(now)
        if playing:
            self._places[playing] += ms / 1000
            faded_out = not goal and self._fade <= 0
            if faded_out and (playing != wanted or playing.keeps_place or resting):
                self._stop(playing, keep_place=playing.keeps_place or playing == wanted)
        elif wanted and level:
            self._playing = wanted
            self._places.setdefault(wanted, 0.0)
            self.take_up()

    def _stop(self, piece: Piece, keep_place: bool) -> None:
        self._playing = None
        self._mixer.stop_music()
        if not keep_place:
            del self._places[piece]
