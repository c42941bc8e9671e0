"""The Rescue's music. Every sound is stamped with the list of pieces in `sound`, so these are kept apart."""

from functools import partial

from game.paths import AUDIO
from tools.audio import sound
from tools.audio.job import Job

PIECES = "rescue", "teamwork"


def jobs() -> list[Job]:
    return [
        Job(
            AUDIO / "music" / f"{name}.ogg",
            sound._sources("score music", "themes", name),
            partial(sound.music, name),
        )
        for name in PIECES
    ]
