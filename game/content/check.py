"""Validates content. Each check returns a line that sums it up, or raises ContentError."""

from pathlib import Path

from game.content.boards import load_board, shipped_boards
from game.content.cards.folder import seconds_in
from game.content.files import ContentError
from game.content.grand import load_terms
from game.content.levels import load_levels
from game.content.rescue import load_chapters, load_maps, load_pars
from game.content.speech import MANIFEST, MUSIC_TRACK, line_file, load_line_lengths, load_lines
from game.content.staging.cast import TOUCH, Cast
from game.content.staging.directions import SOUND
from game.content.staging.script import Timed
from game.content.stories import Stories, load_stories
from game.content.temples import is_temple, load_temple
from game.content.treasure import load_box
from game.paths import AUDIO, LEVELS
from game.rules.lost_city.wording import sentence

PRINTED_TRACKS = range(1, 78)


def check_map(path: Path, stories: Stories) -> str:
    if is_temple(path):
        load_temple(path)
        return f"{path}: the temple stands"
    board = load_board(path, stories.perils)
    stories.setup(board)
    perils = {space.peril for space in board.trail if space.peril}
    return f"{path}: the board is ready to play (spaces: {len(board.trail)}, perils: {len(perils)})"


def check_shipped() -> str:
    load_levels()
    load_chapters()
    load_maps()
    load_pars()
    terms = load_terms()
    box, stories = load_box(), load_stories()
    for board in shipped_boards():
        check_map(board, stories)
    _check_tracks(stories)
    check_stagings(stories)
    for track in stories.tracks.values():
        if unknown := [kind for kind in track.problems if kind not in terms.sand]:
            path = LEVELS / "lost-city" / "tracks.toml"
            raise ContentError(path, f"track {track.number}: there is no problem called {unknown[0]}")
    for key in load_lines():
        if key not in load_line_lengths() or not line_file(key).is_file():
            raise ContentError(AUDIO / "lines", f"the line {key} has not been built")
    counts = f"{len(box.cards)} cards, {len(shipped_boards())} boards, {len(stories.recordings)} tracks"
    return f"all is well: {counts} and {len(load_lines())} voice lines"


def check_own_cards(stories: Stories) -> str:
    """`stories` are those `for_family`. Every fault is named, on one line."""
    faults = stories.admit_own()
    for number, card in stories.own.items():
        stories.staging(number)
        if card.story and not seconds_in(stories.story_file(number)):
            faults.append(ContentError(stories.story_file(number), "the recording is missing or damaged"))
    if faults:
        raise ContentError(faults[0].path, "; ".join([faults[0].cause, *map(str, faults[1:])]))
    return f"home-made cards: {len(stories.own)}"


def check_stagings(stories: Stories) -> None:
    """Reading a staging checks all its names but those of sounds, and of acts that it does not use."""
    for name in stories.rigs.names():
        cast, path = Cast(stories.rigs, {name: name}), stories.rigs.folder / f"{name}.json"
        for act in cast.rig(name).acts:
            try:
                if (part := act.removeprefix(f"{TOUCH} ")) != act and part not in cast.rig(name).parts:
                    raise ValueError(f"there is no part called {part}")
                _check_sounds(cast.act(name, act))
            except ValueError as error:
                raise ContentError(path, f"the act {act}: {error}") from error
    for track in stories.recordings.keys() - {MUSIC_TRACK}:
        staging = stories.staging(track)
        try:
            _check_sounds([timed for ending in staging.endings.values() for timed in ending])
        except ValueError as error:
            raise ContentError(staging.file, f"track {track}: {error}") from error


def _check_sounds(directions: list[Timed]) -> None:
    for _, direction, _ in directions:
        if direction.who == SOUND and not (AUDIO / "effects" / f"{direction.name}-1.ogg").is_file():
            raise ValueError(f"there is no sound called {direction.name}")


def _check_tracks(stories: Stories) -> None:
    recordings, tracks = stories.recordings, stories.tracks
    if missing := {*PRINTED_TRACKS, *tracks} - set(recordings):
        raise ContentError(MANIFEST, f"track {min(missing)} has not been built")
    for number, recording in recordings.items():
        if not stories.sound_file(number).is_file():
            raise ContentError(stories.sound_file(number), f"track {number} is missing")
        if number in tracks and recording.instruction != sentence(tracks[number].instruction, tracks):
            raise ContentError(MANIFEST, f"the words of track {number} no longer match its rule: rebuild it")
