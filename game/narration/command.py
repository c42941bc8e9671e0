"""`narrate TRACK FILE`: what dropping a file on a track does, with no window."""

from pathlib import Path

from game.content.cards.card import NUMBERS
from game.content.cards.dealing import is_own
from game.content.files import ContentError
from game.content.stories import Stories
from game.narration.limits import Trouble
from game.narration.mixing import add_take
from game.narration.takes import TakeStore
from game.narration.troubles import EXPLANATIONS


def narrate(data_folder: Path, stories: Stories, track: int, file: Path) -> Path:
    """Returns the new take's mix."""
    if is_own(track):
        raise ContentError(
            file, f"tracks from {NUMBERS[0]} are home-made cards: record those in the workshop"
        )
    if track not in stories.recordings:
        first, last = min(stories.recordings), max(stories.recordings)
        raise ContentError(file, f"there is no track {track}: they go from {first} to {last}")
    if not file.exists():
        raise ContentError(file, "there is no such file")
    takes = TakeStore(data_folder, stories, tell=lambda notice: None)  # only playing a take gives notices
    trouble = add_take(takes, stories.recordings[track], file)
    if trouble is Trouble.NOT_SAVED:
        raise ContentError(data_folder, "the take cannot be saved here: the disk may be full or locked")
    if trouble:
        raise ContentError(file, EXPLANATIONS[trouble].words)
    return takes.takes(track)[takes.chosen(track)]
