"""The jobs that speak the voice lines."""

import json
import random
from functools import partial

from pydub import AudioSegment

from game.content.speech import line_file, load_lines
from game.paths import AUDIO
from tools.audio import actor
from tools.audio.cast import Direction, load_cast
from tools.audio.job import Job, code_of, seconds_in, write_whole

LENGTHS = AUDIO / "voice.json"
QUALITY = 0


def jobs() -> list[Job]:
    code = code_of(*actor.CODE)
    found = []
    for key, line in load_lines().items():
        direction = load_cast().direct(line)
        found.append(Job(line_file(key), (code, direction), partial(_render, direction), QUALITY, line))
    random.shuffle(found)  # builds that run at once then share the work instead of repeating it
    return found


def tidy() -> None:
    """Removes the lines that are no longer wanted, and lists the lengths of the rest."""
    load_lines.cache_clear()  # lines may have been added, and built, since this build began
    lengths = {}
    for path in (AUDIO / "voice").glob("*.ogg"):
        if path.stem in load_lines():
            lengths[path.stem] = round(seconds_in(path), 2)
        else:
            path.unlink(missing_ok=True)
    write_whole(LENGTHS, f"{json.dumps(lengths, indent=0, sort_keys=True)}\n".encode())


def _render(direction: Direction) -> AudioSegment:
    return actor.perform(direction).audio
