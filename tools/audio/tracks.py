"""The jobs that build the spoken tracks, and the manifest that describes them all."""

import zlib
from functools import partial

import msgspec
from pydub import AudioSegment

from game.content.files import read_data
from game.content.speech import MANIFEST, MUSIC_TRACK, Recording, track_file
from tools.audio import actor, shelf
from tools.audio.cast import load_cast
from tools.audio.job import Job, code_of, seconds_in, write_whole
from tools.audio.mix import mix
from tools.audio.scene import Scene, load_scenes

MUSIC = Recording(MUSIC_TRACK, "The Road to Zartak", "music", 0.0)
QUALITY = 2


def jobs() -> list[Job]:
    code, listed = code_of(*actor.CODE, "mix"), _read_manifest()
    found = []
    for scene in load_scenes().values():
        target = track_file(scene.number)
        if scene.number not in listed:
            target.unlink(missing_ok=True)  # only mixing it again can tell its times
        sounds = [zlib.crc32(sound.raw_data) for sound in (shelf.bed(scene.bed), *map(shelf.cue, scene.cues))]
        sources = (code, scene, [load_cast().direct(line) for line in scene.lines], sounds)
        found.append(Job(target, sources, partial(_render, scene), QUALITY, scene.lines))
    return found


def list_music() -> None:
    _list(msgspec.structs.replace(MUSIC, seconds=round(seconds_in(track_file(MUSIC_TRACK)), 2)))


def _render(scene: Scene) -> AudioSegment:
    mixed = mix(scene)
    _list(mixed.recording)
    return mixed.audio


def _read_manifest() -> dict[int, Recording]:
    listed = read_data(MANIFEST, list[Recording]) if MANIFEST.exists() else []
    return {recording.number: recording for recording in listed}


def _list(recording: Recording) -> None:
    listed = _read_manifest() | {recording.number: recording}
    rows = b",\n".join(msgspec.json.encode(listed[number]) for number in sorted(listed))
    write_whole(MANIFEST, b"[\n" + rows + b"\n]\n")
