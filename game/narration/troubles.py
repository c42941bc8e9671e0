"""What a family is told when a story cannot be made."""

from typing import NamedTuple

from game.narration.limits import LARGEST_MB, LONGEST_S, Trouble

LONGEST = f"{LONGEST_S // 60} minutes"


class Explanation(NamedTuple):
    heading: str
    words: str


EXPLANATIONS = {
    Trouble.NO_STORY: Explanation("Only music", "This track has no story to tell. Choose another track."),
    Trouble.HOME_MADE: Explanation(
        "A home-made card", "To give this card another story, open it in the workshop."
    ),
    Trouble.NO_MICROPHONE: Explanation(
        "No microphone",
        "We cannot find a microphone. Plug one in, and let the game use it in the privacy settings. "
        "Or record on a phone, and drop the file on this window.",
    ),
    Trouble.MICROPHONE_GONE: Explanation(
        "Microphone gone",
        "The microphone stopped, so the recording did too. Any words before that are kept. "
        "Check its plug, and record again to tell it all.",
    ),
    Trouble.NO_VOICE: Explanation(
        "No voice",
        "We heard no voice, so nothing has changed. Come closer, and check that the microphone is "
        "turned up and allowed in the privacy settings.",
    ),
    Trouble.NOT_AUDIO: Explanation(
        "We can't play that",
        "That is not a sound file that we can open. Try a voice memo, a video, or an MP3 or WAV file.",
    ),
    Trouble.TOO_LONG: Explanation("Too long", f"A story can last up to {LONGEST}. Try a shorter one."),
    Trouble.TOO_BIG: Explanation("Too big", f"A file can be up to {LARGEST_MB} MB. Try a smaller one."),
    Trouble.NOT_MIXED: Explanation(
        "No jungle sounds",
        "The part of the game that adds the jungle stopped. A story from the microphone is kept just as it "
        "was told. With a file, try again.",
    ),
    Trouble.NOT_SAVED: Explanation(
        "Not saved",
        "We cannot save in the game's data folder: the disk may be full or locked. "
        "This story will not be here after you quit.",
    ),
}
