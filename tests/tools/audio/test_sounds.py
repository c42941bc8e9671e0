"""The shipped music, beds and effects, decoded by the mixer that plays them."""

import struct
from itertools import combinations

import numpy as np
import pygame
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from game.paths import AUDIO

RATE = 44100
TENTH = RATE // 10
SPEECH_LUFS = -20
PEAK = 10 ** (-1 / 20)
# The two filters of ITU-R BS.1770, at the 48 kHz for which they are published.
K_WEIGHTING = [
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
]
# The shortest and longest that each piece may be, in seconds.
PIECES = {
    "tracks/02.ogg": (285, 315),
    "music/title.ogg": (60, 150),
    "music/expedition.ogg": (90, 150),
    "music/finale.ogg": (60, 150),
    "music/rescue.ogg": (60, 150),
    "music/teamwork.ogg": (60, 150),
    "music/victory.ogg": (7, 9),
}
PLACES = """trail temple death-river piranha-falls snake-grove sinking-sands spider-hollow rumble-mountain
    bat-caves zombie-swamp ghost-ruins"""
FREQUENT = """hover press back toggle nope whoosh pop tick sparkle bag bag-open gem-yellow gem-green gem-red
    gem-toss gem-catch gem-drop gem-pick gem-set gem-bounce card-flip card-slide tile-flip tile-wrong
    tile-right block-pick block-turn block-drop leap reach snatch vine die-roll die-land hop coin coins weapon
    token oracle-ball"""
RARE = """go success failure cheer groan shuffle block-tumble hourglass-turn drumroll reveal slide post peril
    adventure raft oracle-yes oracle-no oracle-eye temple-door"""
BEDS = [f"beds/{place}.ogg" for place in PLACES.split()]
EFFECTS = sorted(f"effects/{path.name}" for path in (AUDIO / "effects").glob("*.ogg"))
SHIPPED = [*PIECES, *BEDS, *EFFECTS]


def header(name):
    """The channels and sample rate, from Vorbis's first packet."""
    return struct.unpack_from("<BI", (AUDIO / name).read_bytes(), 39)


@pytest.fixture(scope="module")
def waves():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        samples = {name: pygame.sndarray.array(pygame.mixer.Sound(AUDIO / name)) for name in SHIPPED}
        pygame.mixer.quit()
    return {name: wave[:, : header(name)[0]] / np.float32(32768) for name, wave in samples.items()}


def powers(wave):
    """The K-weighted power of each tenth of a second."""
    tenths = max(4, -(-len(wave) // TENTH))
    blocks = np.pad(wave, ((0, tenths * TENTH - len(wave)), (0, 0))).T.reshape(-1, tenths, TENTH)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(TENTH, 1 / RATE) / 48000)
    weight = np.prod([abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_WEIGHTING], axis=0)
    return 2 * (abs(np.fft.rfft(blocks)) ** 2 @ weight.astype(np.float32)).sum(axis=0) / TENTH**2


def lufs(power):
    return 10 * np.log10(power) - 0.691


def moments(wave):
    return sliding_window_view(powers(wave), 4).mean(axis=1)


def loudness(wave):
    blocks = moments(wave)
    return lufs(blocks[blocks > blocks.mean() / 10].mean())


def seam(wave):
    """The kink where the end meets the start, against the sharpest in the tenth of a second either side."""
    kinks = abs(np.diff(np.concatenate([wave[-TENTH:], wave[:TENTH]]), 2, axis=0)).max(axis=1)
    return kinks[TENTH - 2 : TENTH].max() / np.delete(kinks, [TENTH - 2, TENTH - 1]).max()


def takes(waves, effect):
    return [waves[name] for name in EFFECTS if name.rpartition("-")[0] == f"effects/{effect}"]


def test_the_meter_reads_the_standard_tone():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE)[:, None]
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


def test_the_seam_check_finds_a_cut():
    tone = np.cos(2 * np.pi * 100 * np.arange(RATE) / RATE)[:, None]
    assert seam(tone) < 1.1 < 100 < seam(tone[:-100])


def test_the_files_fit_their_share_of_the_download():
    assert sum((AUDIO / name).stat().st_size for name in SHIPPED) <= 15_000_000


def test_music_is_stereo_and_the_rest_mono_at_the_mixers_rate():
    assert [name for name in SHIPPED if header(name) != (2 if name in PIECES else 1, RATE)] == []


def test_nothing_peaks_near_full_scale(waves):
    assert [name for name, wave in waves.items() if abs(wave).max() >= PEAK] == []


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_has_its_length_and_level(waves, name):
    shortest, longest = PIECES[name]
    assert shortest <= len(waves[name]) / RATE <= longest
    assert loudness(waves[name]) == pytest.approx(-26, abs=0.5)


@pytest.mark.parametrize("name", BEDS)
def test_a_bed_lies_well_under_speech(waves, name):
    assert len(waves[name]) == 30 * RATE
    assert SPEECH_LUFS - 16 < loudness(waves[name]) < SPEECH_LUFS - 12


@pytest.mark.parametrize("name", [name for name in [*PIECES, *BEDS] if "victory" not in name])
def test_a_loop_has_no_click_or_gap_at_its_seam(waves, name):
    wave = waves[name]
    assert seam(wave) < 1.5
    assert lufs(powers(np.concatenate([wave[-RATE:], wave[:RATE]])).min()) > -50


def test_the_expedition_music_tells_nothing_of_the_sand(waves):
    ten_seconds = lufs(sliding_window_view(powers(waves["music/expedition.ogg"]), 100).mean(axis=1))
    assert np.ptp(ten_seconds) < 2


def test_every_effect_is_there_and_the_frequent_ones_vary(waves):
    assert [effect for effect in RARE.split() if not takes(waves, effect)] == []
    for effect in FREQUENT.split():
        variants = takes(waves, effect)
        assert len(variants) == 3, effect
        for one, other in combinations(variants, 2):
            both = min(len(one), len(other))
            assert np.corrcoef(one[:both, 0], other[:both, 0])[0, 1] < 0.97, effect


def test_the_variants_of_an_effect_are_equally_loud_and_under_speech(waves):
    for effect in f"{FREQUENT} {RARE}".split():
        levels = [lufs(moments(wave).max()) for wave in takes(waves, effect)]
        assert np.ptp(levels) < 1.5, effect
        assert SPEECH_LUFS - 20 < min(levels) <= max(levels) < SPEECH_LUFS - 1, effect


def test_a_one_off_sound_starts_at_once_and_ends_without_a_click(waves):
    for name in [*EFFECTS, "music/victory.ogg"]:
        size = abs(waves[name]).max(axis=1)
        assert size[: RATE // 100].max() > size.max() / 100, name
        assert size[-10:].max() < 0.002, name


def test_the_oracles_ball_rattles_for_as_long_as_it_rolls(waves):
    assert [len(wave) / RATE for wave in takes(waves, "oracle-ball")] == pytest.approx([1.4] * 3, abs=0.1)
