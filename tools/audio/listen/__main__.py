"""Transcribes and measures the finished tracks, and fails if any misses a target."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from tqdm import tqdm

from game.content.files import ContentError
from game.content.speech import Recording, track_file
from game.content.stories import load_stories
from game.paths import AUDIO
from tools.audio.levels import RATE, SPEECH_LUFS, Wave
from tools.audio.listen.measure import Figures, decode, measure
from tools.audio.listen.whisper import normalise, transcribe
from tools.audio.listen.words import instruction_is_clear, key_words, word_errors
from tools.audio.mix import mix
from tools.audio.scene import Scene, load_scenes

MOST_ERRORS = 0.05
MOST_ERRORS_IN_A_TRACK = 0.15


@dataclass(frozen=True)
class Report:
    recording: Recording
    heard: str
    figures: Figures

    @property
    def words(self) -> int:
        return len(normalise(self.recording.transcript))

    @property
    def errors(self) -> int:
        return word_errors(normalise(self.recording.transcript), normalise(self.heard))

    @property
    def clear(self) -> bool:
        return instruction_is_clear(normalise(self.recording.instruction), normalise(self.heard))

    @property
    def faults(self) -> list[str]:
        figures = self.figures
        targets = {
            f"{self.errors} of {self.words} words wrong": self.errors <= MOST_ERRORS_IN_A_TRACK * self.words,
            "the instruction is misheard": self.clear,
            f"speech at {figures.speech_lufs:.1f} LUFS": abs(figures.speech_lufs - SPEECH_LUFS) <= 1,
            f"the bed is only {figures.bed_under_lu:.1f} LU under": figures.bed_under_lu >= 12,
            f"a peak at {figures.peak_db:.1f} dBFS": figures.peak_db < -1,
            f"a silence of {figures.silence_s:.1f} s": figures.silence_s <= 1.5,
            f"a caption is {figures.caption_error_s:.2f} s out": figures.caption_error_s <= 0.2,
            f"{figures.clicks} clicks": not figures.clicks,
        }
        return [fault for fault, met in targets.items() if not met]


def listen(scene: Scene, plots: Path | None) -> Report:
    recording = load_stories().recordings[scene.number]
    wave = decode(track_file(recording.number))
    if plots:
        plot(recording, wave, plots)
    return Report(recording, transcribe(wave), measure(recording, wave, mix(scene)))


def plot(recording: Recording, wave: Wave, folder: Path) -> None:
    figure = Figure((16, 5), layout="tight")
    above, below = figure.subplots(2, sharex=True)
    above.plot(np.arange(len(wave)) / RATE, wave, linewidth=0.3)
    for caption in recording.captions:
        above.axvspan(caption.start, caption.end, color="gold", alpha=0.25)
    above.set(title=f"{recording.number} {recording.title}", ylim=(-1, 1))
    below.specgram(wave + 1e-9, NFFT=1024, Fs=RATE, vmin=-125, cmap="magma")
    below.set_ylim(0, 16000)
    folder.mkdir(parents=True, exist_ok=True)
    figure.savefig(folder / f"{recording.number:02}.png")


def summarise(reports: list[Report]) -> bool:
    errors, words = sum(each.errors for each in reports), sum(each.words for each in reports)
    keys = sum(len(key_words(normalise(each.recording.instruction))) for each in reports)
    print(f"word errors: {errors} of {words}, {errors / words:.1%}")
    print(f"in the worst track: {max(each.errors / each.words for each in reports):.1%}")
    print(f"instructions misheard: {sum(not each.clear for each in reports)} ({keys} key words)")
    for name in vars(reports[0].figures):
        values = [getattr(each.figures, name) for each in reports]
        print(f"{name}: {min(values):.2f} to {max(values):.2f}")
    for kind in dict.fromkeys(each.recording.kind for each in reports):
        lengths = [each.recording.seconds for each in reports if each.recording.kind == kind]
        print(f"{kind}: {min(lengths):.1f} to {max(lengths):.1f} s")
    print(f"all audio: {sum(path.stat().st_size for path in AUDIO.rglob('*.ogg')) / 1e6:.1f} MB")
    return errors <= MOST_ERRORS * words and not any(each.faults for each in reports)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audio.listen", description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="only these tracks")
    parser.add_argument("--heard", action="store_true", help="print every transcript that has a wrong word")
    parser.add_argument("--plots", type=Path, metavar="DIR", help="draw waveforms and spectrograms there")
    arguments = parser.parse_args()
    scenes = load_scenes()
    if unknown := set(arguments.numbers) - scenes.keys():
        parser.error(f"there is no spoken track {min(unknown)}")
    reports = []
    for number in tqdm(arguments.numbers or scenes, unit="track", disable=None):
        report = listen(scenes[number], arguments.plots)
        reports.append(report)
        if report.faults or (arguments.heard and report.errors):
            tqdm.write(f"{number}: {'; '.join(report.faults) or 'passes'}\n  heard: {report.heard}")
    sys.exit(not summarise(reports))


if __name__ == "__main__":
    try:
        main()
    except ContentError as error:
        sys.exit(str(error))
