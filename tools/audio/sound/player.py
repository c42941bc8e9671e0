"""Notes are given a player's touch and performed by fluidsynth."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mido
import numpy as np

from tools.audio.levels import RATE, Wave, frames
from tools.audio.sound.dsp import Rng, fade, unit
from tools.audio.sound.notation import Instrument, Note, ScoreError, orchestra, read_line

FONTS = [f"/usr/share/sounds/sf2/FluidR3_{name}.sf2" for name in ("GM", "GS")]
KIT_BANK = 128
BEND_PER_CENT = 41
RING = 2.5
ROLL = 0.075
Event = tuple[float, mido.Message]


def _strokes(note: Note, beat: float, breathes: bool, rng: Rng) -> list[tuple[float, float, float]]:
    """The start, length and force of each stroke: one, or many for a roll."""
    start = max(0, float(note.start) * beat + rng.normal(0, 0.004))
    length = float(note.beats) * beat
    force = note.velocity + (14 if ">" in note.marks else 0) + (3 if note.start % 1 == 0 else -3)
    if "~" in note.marks:
        times = np.arange(0, length - ROLL / 2, ROLL)
        return [(start + time, ROLL * 0.9, force * (0.6 + 0.35 * time / length)) for time in times]
    if "'" in note.marks:
        return [(start, min(length * 0.55, 0.2), force)]
    return [(start, length - (0.03 if breathes else 0.02), force)]


def _events(notes: list[Note], beat: float, breathes: bool, rng: Rng) -> list[Event]:
    events = []
    for note in notes:
        for start, length, force in _strokes(note, beat, breathes, rng):
            velocity = int(np.clip(force + rng.normal(0, 3), 1, 127))
            events.append((start, mido.Message("note_on", note=note.key, velocity=velocity)))
            events.append((start + length, mido.Message("note_off", note=note.key)))
            if breathes and length > 0.7:
                # A held note swells and eases, or a sample sounds like an organ.
                for part in np.linspace(0, 1, 40):
                    swell = round(100 + 14 * np.sin(np.pi * part**0.8))
                    events.append(
                        (start + part * length, mido.Message("control_change", control=11, value=swell))
                    )
    return sorted(events, key=lambda event: event[0])


def perform(instrument: Instrument, notes: list[Note], tempo: float, rng: Rng) -> Wave:
    """One instrument alone, dry and in stereo, with time left for its last note to ring."""
    kit = instrument.bank == KIT_BANK
    events = [
        (0.0, mido.Message("control_change", control=0, value=0 if kit else instrument.bank)),
        (0.0, mido.Message("program_change", program=instrument.program)),
        (0.0, mido.Message("control_change", control=11, value=100)),
        (0.0, mido.Message("pitchwheel", pitch=instrument.cents * BEND_PER_CENT)),
        *_events(notes, 60 / tempo, instrument.breathes, rng),
    ]
    end = events[-1][0] + RING
    events.append((end, mido.Message("control_change", control=123)))
    track, now = mido.MidiTrack(), 0
    for seconds, message in events:
        track.append(message.copy(channel=9 if kit else 0, time=round(seconds * 1000) - now))
        now = round(seconds * 1000)
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        # At MIDI's default tempo, this makes a tick one millisecond.
        mido.MidiFile(tracks=[track], ticks_per_beat=500).save(midi)
        options = f"-niq -R0 -C0 -g1 -r{RATE} -Traw -Ofloat -osynth.dynamic-sample-loading=1".split()
        command = ["fluidsynth", *options, "-F", str(raw), *FONTS, str(midi)]
        run = subprocess.run(command, capture_output=True, text=True, check=True)
        if "Instrument not found" in run.stderr:
            raise ScoreError(f"the soundfont has no bank {instrument.bank}, program {instrument.program}")
        wave = np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)
    return fade(wave[: frames(end)], 0.0005, RING / 2)


@cache
def play(instrument: str, line: str, tempo: float = 60) -> Wave:
    """A short phrase for an effect, in mono. At the default tempo a beat is a second."""
    notes = read_line(line, [], 0)
    return unit(
        perform(orchestra().instruments[instrument], notes, tempo, np.random.default_rng(0)).mean(axis=1)
    )


def clip(instrument: str, seconds: float, key: str = "C4") -> Wave:
    """The start of one of the soundfont's recordings, faded out."""
    return fade(play(instrument, f"f {key}:{seconds}")[: frames(seconds)], 0.001, seconds / 3)
