"""What a telling may be, and why one is refused."""

from enum import StrEnum

LONGEST_S = 180
LARGEST_MB = 100
SAMPLE_BYTES = 2  # every telling is 16-bit mono, at the mixer's rate
FULL_SCALE = 2**15
SPEECH_DB = -20.0  # as the narrator
LEAD_IN_S, TAIL_S = 0.5, 0.7  # of the bed alone, round the voice


class Trouble(StrEnum):
    NO_STORY = "no-story"
    HOME_MADE = "home-made"
    NO_MICROPHONE = "no-microphone"
    MICROPHONE_GONE = "microphone-gone"
    NO_VOICE = "no-voice"
    NOT_AUDIO = "not-audio"
    TOO_LONG = "too-long"
    TOO_BIG = "too-big"
    NOT_MIXED = "not-mixed"
    NOT_SAVED = "not-saved"
