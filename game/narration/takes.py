"""Where the family's takes are kept, as plain WAV files, and which one each track plays."""

import re
import shutil
import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.cards.card import Card
from game.content.cards.folder import seconds_in
from game.content.speech import Caption, Recording, bed_file
from game.content.stories import Stories
from game.narration.loudness import Loudness, mimed
from game.storage import disk
from game.storage.notices import Notice
from game.ui.audio import Part

FOLDER, CHOICE = "narration", "playing.txt"
NARRATOR = 0  # in place of a take's number


class Take(NamedTuple):
    """The contents of two WAV files."""

    voice: bytes  # as it came
    story: bytes  # trimmed, levelled and over the bed


class TakeStore:
    """No take is ever overwritten or removed."""

    def __init__(self, data_folder: Path | None, stories: Stories, tell: Callable[[Notice], None]) -> None:
        self._home = data_folder / FOLDER if data_folder else None
        self._spare: Path | None = None  # until quitting, for takes that cannot go home
        self._stories, self._tell = stories, tell
        self._chosen: dict[int, int] = {}

    def takes(self, track: int) -> dict[int, Path]:
        """Each take's mix, by its number, oldest first."""
        return dict(sorted(self._files(track, "story").items()))

    def chosen(self, track: int) -> int:
        """The newest take, unless the family chose otherwise."""
        takes, choice = self.takes(track), self._chosen.get(track)
        if choice is None and takes and self._home:
            with suppress(OSError, ValueError):
                choice = int(disk.read(_folder(self._home, track) / CHOICE) or b"")
        if choice is not None and choice in (NARRATOR, *takes):
            return choice
        return max(takes, default=NARRATOR)

    def choose(self, track: int, take: int) -> None:
        self._chosen[track] = take
        if self._home:
            folder = _folder(self._home, track)
            with suppress(OSError), disk.locked(folder):  # or else the choice lasts until quitting
                disk.write(folder / CHOICE, b"%d\n" % take)

    def add(self, track: int, take: Take) -> bool:
        """Makes it the track's story. Returns whether it is kept for good."""
        if self._home:
            with suppress(OSError):
                self._put(self._home, track, take)
                return True
        with suppress(OSError):
            if not self._spare:
                self._spare = Path(tempfile.mkdtemp(prefix="jungle-expedition-"))
                weakref.finalize(self, shutil.rmtree, self._spare, ignore_errors=True)
            self._put(self._spare, track, take)
        return False

    def story(self, track: int) -> Part | None:
        """The chosen take, if any. It reads no more than a header, as the game asks in mid-frame."""
        if card := self._stories.own.get(track):
            return self._story_of(card)
        file = self.takes(track).get(self.chosen(track))
        if file is None:
            return None
        if seconds := seconds_in(file):
            # The family may have said anything, so the caption claims no words.
            title = self._stories.recordings[track].title
            caption = Caption(0.0, seconds, "Our story", f"“{title}”, told in our own words.")
            return Part(file, 0.0, seconds, (caption,), track, Loudness(file).at)
        self.choose(track, NARRATOR)
        text = (
            f"Your recording of track {track} is damaged, so the narrator tells it. We left the file alone."
        )
        self._tell(Notice("damaged", text, file))
        return None

    def _story_of(self, card: Card) -> Part:
        """The puppets mime if there is no recording, or it is damaged."""
        recording, file = self._stories.recordings[card.number], self._stories.story_file(card.number)
        part = partial(Part, start=0.0, end=recording.instruction_at, captions=recording.captions[:1])
        if card.story and seconds_in(file):
            return part(file, track=card.number, loudness=Loudness(file).at)
        if card.story:
            text = f"The recording of “{card.name}” is missing or damaged. Tell it again in the workshop."
            self._tell(Notice("damaged", text, file))
        return part(bed_file(recording.bed), track=card.number, loudness=partial(mimed, card))

    def _files(self, track: int, kind: str) -> dict[int, Path]:
        found: dict[int, Path] = {}
        for root in filter(None, (self._home, self._spare)):
            with suppress(OSError):
                for file in _folder(root, track).iterdir():
                    if name := re.fullmatch(rf"([1-9]\d*)-{kind}\.wav", file.name):
                        found[int(name[1])] = file
        return found

    def _put(self, root: Path, track: int, take: Take) -> None:
        folder = _folder(root, track)
        with disk.locked(folder):
            number = 1 + max(self._files(track, "(?:voice|story)"), default=0)
            disk.write(folder / f"{number}-voice.wav", take.voice)
            disk.write(folder / f"{number}-story.wav", take.story)
        self.choose(track, number)


def script(recording: Recording) -> tuple[Caption, ...]:
    """The story without the instruction, which stays the game's own."""
    end = recording.instruction_at if recording.instruction else recording.seconds
    return tuple(caption for caption in recording.captions if caption.start < end)


def _folder(root: Path, track: int) -> Path:
    return root / f"{track:02}"
