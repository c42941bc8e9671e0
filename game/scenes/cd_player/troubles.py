"""What a family is told when a story cannot be made."""

from pathlib import Path

from game.narration.limits import LARGEST_MB, LONGEST_S, Trouble
from game.scenes.menus.message import Message
from game.ui.stage import Stage

FORMATS = "WAV, Ogg, MP3 or FLAC"
LONGEST = f"{LONGEST_S // 60} minutes"

_TEXTS = {
    Trouble.NO_STORY: ("Only music", "This track has no story to tell. Choose another track first."),
    Trouble.NO_MICROPHONE: (
        "No microphone",
        "We cannot find a microphone. Plug one in, and let the game use it in the privacy settings. "
        f"Or record on a phone, and drop a {FORMATS} file on this window.",
    ),
    Trouble.SILENCE: (
        "All quiet",
        "We heard only silence, so nothing has changed. Come closer, and check that the microphone is "
        "turned up and that the game may use it.",
    ),
    Trouble.NOT_AUDIO: (
        "We can't play that",
        f"That is not a sound file that we can open. Try a {FORMATS} file.",
    ),
    Trouble.TOO_LONG: ("Too long", f"A story can last up to {LONGEST}. Try a shorter one."),
    Trouble.TOO_BIG: ("Too big", f"A file can be up to {LARGEST_MB} MB. Try a smaller one."),
    Trouble.NOT_SAVED: (
        "Not saved",
        "We cannot save in the game's data folder: the disk may be full or locked. "
        "This story will not be here after you quit.",
    ),
}


def message(stage: Stage, trouble: Trouble, file: Path | None = None) -> Message:
    heading, words = _TEXTS[trouble]
    detail = file.name if file else ""
    return Message(stage, heading, words, line=f"own-{trouble}", picture="cast/llama-groan", detail=detail)
