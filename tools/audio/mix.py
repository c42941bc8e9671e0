"""Lays a scene out in time, and mixes its voices, effects and bed."""

from dataclasses import dataclass, field

import numpy as np
from pydub import AudioSegment
from scipy import ndimage

from game.content.speech import Caption, Recording
from tools.audio import shelf
from tools.audio.actor import perform
from tools.audio.cast import load_cast
from tools.audio.levels import RATE, SPEECH_LUFS, frames, gain, limit, loudness, segment, wave_of
from tools.audio.scene import Scene
from tools.audio.script import PAUSE, Break, Sentence, parse

LEAD_IN_S = 0.35
AFTER_TITLE_S = 0.25
BREATH_S = 0.22
NEW_SPEAKER_S = 0.08
CUE_EARLY_S = 0.12  # an effect comes hard on the heels of the words
LONGEST_HOLD_S = 1.1
BEFORE_INSTRUCTION_S = 0.15
TAIL_S = 0.5
FADE_MS = 300

BED_LUFS = SPEECH_LUFS - 15
BED_STEP_MS = 7000  # each track enters its bed's loop at another place
DUCK_DB = -9.0
DUCK_S = 0.12
CEILING_DB = -3.0  # Vorbis overshoots


@dataclass(frozen=True)
class Mix:
    recording: Recording
    voices: AudioSegment
    effects: AudioSegment
    bed: AudioSegment

    @property
    def audio(self) -> AudioSegment:
        whole = self.bed.overlay(self.effects).overlay(self.voices)
        return segment(limit(wave_of(whole), CEILING_DB))


@dataclass
class _Timeline:
    now: float = LEAD_IN_S
    captions: list[Caption] = field(default_factory=list)
    voices: list[tuple[float, AudioSegment]] = field(default_factory=list)
    effects: list[tuple[float, AudioSegment]] = field(default_factory=list)

    def add(self, step: Sentence | Break) -> None:
        if isinstance(step, Sentence):
            self._speak(step)
        elif step.cue == PAUSE:
            self.now += step.seconds or 0
        else:
            cue = shelf.cue(step.cue)
            self.now -= CUE_EARLY_S
            self.effects.append((self.now, cue))
            self.now += step.seconds or min(cue.duration_seconds + CUE_EARLY_S, LONGEST_HOLD_S)

    def _speak(self, sentence: Sentence) -> None:
        line = sentence.line
        performance = perform(load_cast().direct(line))
        if self.captions and self.captions[-1].speaker != line.speaker:
            self.now += NEW_SPEAKER_S
        end = self.now + performance.seconds
        self.captions.append(Caption(round(self.now, 2), round(end, 2), line.speaker, line.text))
        self.voices.append((self.now, performance.audio))
        self.effects += [
            (self.now + performance.word_starts[at], shelf.cue(cue)) for at, cue in sentence.cues
        ]
        self.now = end + BREATH_S + (AFTER_TITLE_S if len(self.captions) == 1 else 0)


def mix(scene: Scene) -> Mix:
    timeline = _Timeline()
    for step in scene.story:
        timeline.add(step)
    story_end = timeline.now + BEFORE_INSTRUCTION_S
    timeline.now = story_end + BEFORE_INSTRUCTION_S
    for step in parse(scene.instruction):
        timeline.add(step)
    seconds = round(timeline.now + TAIL_S - BREATH_S, 2)
    recording = Recording(
        scene.number,
        scene.title,
        scene.kind,
        seconds,
        scene.bed,
        scene.instruction,
        round(story_end, 2) if scene.instruction else 0.0,
        tuple(timeline.captions),
    )
    # The game may start or stop at the instruction, so the effects are over by then.
    effects = _layer(timeline.effects, recording.instruction_at or seconds).fade_out(FADE_MS)
    voices = _layer(timeline.voices, seconds)
    return Mix(recording, voices, _duck(effects, recording.captions), _bed(recording))


def _layer(sounds: list[tuple[float, AudioSegment]], seconds: float) -> AudioSegment:
    layer = AudioSegment.silent(seconds * 1000, RATE)
    for start, sound in sounds:
        layer = layer.overlay(sound, position=round(start * 1000))
    return layer


def _duck(effects: AudioSegment, captions: tuple[Caption, ...]) -> AudioSegment:
    samples = wave_of(effects)
    level = np.ones_like(samples)
    for caption in captions:
        level[frames(caption.start) : frames(caption.end)] = gain(DUCK_DB)
    return segment(limit(samples * ndimage.uniform_filter1d(level, frames(DUCK_S)), CEILING_DB))


def _bed(recording: Recording) -> AudioSegment:
    loop, length = shelf.bed(recording.bed), round(recording.seconds * 1000)
    start = recording.number * BED_STEP_MS % len(loop)
    bed = (loop * ((start + length) // len(loop) + 1))[start : start + length]
    return bed.apply_gain(BED_LUFS - loudness(wave_of(bed))).fade_in(FADE_MS).fade_out(FADE_MS)
