from dataclasses import replace

import msgspec
import pytest

from game.content.staging.script import Timing, Word
from game.puppets.show import Show
from tests.shipped import STORIES

TRACK = 6
ROW = "She yawns, and she yawns."  # a word a second, from 2 s


@pytest.fixture
def stories_with(tmp_path):
    """The shipped stories, but with track 6 as the only script."""

    def make(text, row=ROW):
        words = tuple(Word(word, 2.0 + at, 3.0 + at) for at, word in enumerate(row.split()))
        for folder in ("sources/scripts", "timings"):
            (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / "timings/06.json").write_bytes(msgspec.json.encode(Timing("", words, "")))
        (tmp_path / "sources/scripts/mine.toml").write_text(f'{TRACK} = """\n{text}\n"""', encoding="utf-8")
        return replace(STORIES, audio_folder=tmp_path)

    return make


@pytest.fixture
def staged(stories_with):
    def make(*directions, opening="you at 100,400; hippo at 500,400"):
        rows = [f"> set ford; {opening}", ROW, *(f"> {row}" for row in directions)]
        return Show(stories_with("\n".join(rows)), TRACK, "frog")

    return make
