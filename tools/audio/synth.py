"""Piper's speech for some words. It depends on nothing that was spoken before, and is cached."""

import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice
from piper.patch_voice_with_alignment import add_alignment_output

from game.content.files import read_data
from tools.audio.cast import Model
from tools.audio.job import CACHE, code_of, digest, write_whole

Samples = NDArray[np.float32]

RATE = 22050
NOISE_SAMPLES = 2**19  # enough for half a minute of speech


@dataclass(frozen=True)
class Speech:
    samples: Samples
    word_starts: NDArray[np.float64]  # in seconds


def synthesise(model: Model, text: str, speed: float, take: int) -> Speech:
    path = CACHE / "speech" / f"{digest(code_of('synth'), model, text, speed, take)}.npz"
    if not path.exists():
        speech = _synthesise(_load(model), text, speed, take)
        saved = io.BytesIO()
        np.savez(saved, samples=speech.samples, word_starts=speech.word_starts)
        write_whole(path, saved.getvalue())
    with np.load(path) as arrays:
        return Speech(**arrays)


def _synthesise(voice: PiperVoice, text: str, speed: float, take: int) -> Speech:
    def phonemes(words: list[str]) -> list[str]:
        return [phoneme for sentence in voice.phonemize(" ".join(words)) for phoneme in (" ", *sentence)][1:]

    words, config = text.split(), voice.config
    ids = voice.phonemes_to_ids(phonemes(words))
    noise = np.random.default_rng(int(digest(text, take), 16)).standard_normal(NOISE_SAMPLES, np.float32)
    samples, frames = voice.session.run(
        None,
        {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([config.noise_scale, 1 / speed, config.noise_w_scale], np.float32),
            "noise": noise,
        },
    )
    ends = frames.ravel().cumsum(dtype=float) * config.hop_length / RATE
    # A word starts where the ids of the words before it end.
    before = [len(voice.phonemes_to_ids(phonemes(words[:count]))) - 1 for count in range(len(words))]
    return Speech(samples.ravel(), ends[np.minimum(before, len(ids) - 1)])


@cache
def _load(model: Model) -> PiperVoice:
    name = f"en/{model.replace('-', '/')}/{model}.onnx"
    network = onnx.load(hf_hub_download("rhasspy/piper-voices", name))
    settings = read_data(Path(hf_hub_download("rhasspy/piper-voices", f"{name}.json")), dict[str, object])
    add_alignment_output(network)
    _feed_noise(network.graph)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # sums come out the same on any number of cores
    session = onnxruntime.InferenceSession(network.SerializeToString(), options)
    return PiperVoice(session, PiperConfig.from_dict(settings))


def _feed_noise(graph: onnx.GraphProto) -> None:
    """The network draws from one running generator. Make it read an input called `noise` instead."""
    make = onnx.helper
    graph.input.append(make.make_tensor_value_info("noise", onnx.TensorProto.FLOAT, [NOISE_SAMPLES]))
    graph.initializer.append(make.make_tensor("noise.start", onnx.TensorProto.INT64, [1], [0]))
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type != "RandomNormalLike":
            continue
        shape, size, flat = (f"{node.output[0]}.{part}" for part in ("shape", "size", "flat"))
        steps = [
            make.make_node("Shape", [node.input[0]], [shape]),
            make.make_node("ReduceProd", [shape], [size]),
            make.make_node("Slice", ["noise", "noise.start", size], [flat]),
            make.make_node("Reshape", [flat, shape], [node.output[0]]),
        ]
        del graph.node[index]
        for step in reversed(steps):
            graph.node.insert(index, step)
