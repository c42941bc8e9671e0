"""One story's staging, read from its script when it is wanted."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.content.files import ContentError, read_data
from game.content.staging.cast import Cast
from game.content.staging.directions import SET, WEAPON, YOU
from game.content.staging.rigs import Rigs
from game.content.staging.script import (
    FAILURE,
    SUCCESS,
    WATCHING,
    Timed,
    Timing,
    Word,
    read_act,
    read_script,
)
from game.content.staging.team import friend, share_out

LITTLE_YOU = "little-you"  # the explorer in two pieces, for a crowd
# For whatever a script leaves out.
PLAIN_STORY = "set jungle; you at 400,400"
PLAIN_ENDINGS = {SUCCESS: "you do cheer; sound success", FAILURE: "you do slump; sound failure"}


@dataclass(frozen=True)
class Staging:
    file: Path
    cast: Cast
    story: list[Timed]
    endings: dict[str, list[Timed]]
    endings_written: bool
    watching: list[Timed]
    rows: list[Word]
    words: tuple[Word, ...]
    loudness: str


def timing_file(track: int, audio_folder: Path) -> Path:
    return audio_folder / "timings" / f"{track:02}.json"


def load_staging(
    track: int, audio_folder: Path, rigs: Rigs, character: str, weapon: str, friends: Sequence[str] = ()
) -> Staging:
    path, text = _find_script(track, audio_folder / "sources" / "scripts")
    reserved = {YOU: f"explorer-{character}", LITTLE_YOU: f"little-{character}", WEAPON: weapon}
    reserved |= {friend(number): f"explorer-{each}" for number, each in enumerate(friends, 1)}
    cast = Cast(rigs, reserved=reserved)
    try:
        timing = read_data(timing_file(track, audio_folder), Timing) if text else Timing("", (), "")
        script = read_script(text, timing)
        if not any(timed.direction.who == SET for timed in script.story):
            script.story[:0] = read_act(PLAIN_STORY)
        story = cast.write_out(share_out(script.story, len(friends)))
        endings = {
            name: cast.write_out(script.sections.get(name) or read_act(plain))
            for name, plain in PLAIN_ENDINGS.items()
        }
        watching = cast.write_out(script.sections.get(WATCHING, ()))
        cast.join(YOU)
        cast.join(WEAPON)
        written = SUCCESS in script.sections
        story = cast.idling() + story
        return Staging(
            path, cast, story, endings, written, watching, script.rows, timing.words, timing.loudness
        )
    except ValueError as error:
        raise ContentError(path, f"track {track}: {error}") from error


def _find_script(track: int, folder: Path) -> tuple[Path, str]:
    """A script may be in any file, but is nearly always in the one that starts with its number."""
    for path in chain(folder.glob(f"{track:02}*.toml"), folder.glob("*.toml")):
        if text := read_data(path, dict[int, str]).get(track):
            return path, text
    return folder, ""
