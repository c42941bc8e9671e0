"""Transcribes with whisper-small, which is told nothing but the language."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from scipy import signal
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from game.content.files import read_data
from tools.audio.job import CACHE, digest, write_whole
from tools.audio.levels import RATE, Wave

MODEL = "openai/whisper-small"
WHISPER_RATE = 16000
WINDOW_S = 30
OPTIONS = {"language": "en", "beam_size": 1, "temperature": 0.0, "condition_on_previous_text": False}


def transcribe(wave: Wave) -> str:
    path = CACHE / "heard" / f"{digest(MODEL, OPTIONS, zlib.crc32(wave.tobytes()))}.txt"
    if not path.exists():
        samples = signal.resample_poly(wave, WHISPER_RATE, RATE).astype(np.float32)
        fits_one_window = len(samples) <= WINDOW_S * WHISPER_RATE
        segments, _ = _model().transcribe(samples, without_timestamps=fits_one_window, **OPTIONS)
        write_whole(path, "".join(segment.text for segment in segments).strip().encode())
    return path.read_text(encoding="utf-8")


def normalise(text: str) -> list[str]:
    """Whisper's own rules for scoring English: no case or punctuation, one spelling, numbers in digits."""
    return list(_normaliser()(text).split())


@cache
def _normaliser() -> EnglishTextNormalizer:
    return EnglishTextNormalizer(read_data(Path(hf_hub_download(MODEL, "normalizer.json")), dict[str, str]))


@cache
def _model() -> WhisperModel:
    folder = CACHE / "whisper-small"
    if not folder.exists():
        converter = TransformersConverter(MODEL, copy_files=["tokenizer.json", "preprocessor_config.json"])
        converter.convert(str(folder), quantization="int8")
    return WhisperModel(str(folder), compute_type="int8", cpu_threads=1)
