"""Builds the audio whose sources changed."""

import argparse
import sys

from tqdm import tqdm

from game.content.files import ContentError
from tools.audio import lines, props, rescue_music, sound, team_effects, timings, tracks

PARTS = {
    "sound": sound,
    "props": props,
    "team": team_effects,
    "rescue-music": rescue_music,
    "tracks": tracks,
    "lines": lines,
}


def build(part: str) -> None:
    for job in tqdm([job for job in PARTS[part].jobs() if job.stale], part, unit="file", disable=None):
        if job.stale:  # another build may have got there first
            job.run()
    if part == "sound":
        tracks.list_music()
    if part == "tracks":
        timings.build()
    if part == "lines":
        lines.tidy()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audio", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="only this; sound is music, beds and effects")
    only = parser.parse_args().part
    try:
        for part in [only] if only else PARTS:
            build(part)
    except ContentError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
