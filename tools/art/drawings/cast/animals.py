"""What sets each explorer apart, beyond the parts drawn in assets/svg/cast/_NAME.svg."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    signature: str
    backing: str  # behind the head in a medallion, so that fur shows against it
    fur: str
    shade: str
    iris: str
    lid: str
    brow: str
    cloth: str


@dataclass(frozen=True)
class Build:
    """Heights are above the ground, and widths are from the middle."""

    neck: float
    shoulder: float
    arm: float
    leg: float
    hip: float
    paw: float = 0.36
    head_rise: float = 62
    head_scale: float = 1.12


@dataclass(frozen=True)
class Eyes:
    apart: float
    y: float
    scale: float = 1
    x: float = 0


@dataclass(frozen=True)
class Animal:
    name: str
    colours: Colours
    build: Build
    eyes: Eyes
    arms: tuple[str, str, str]  # when idle, cheering and groaning: keys of figures.ARMS
    crown: tuple[float, float, float]  # where another hat sits on the head, and its scale
    coat: str = "smooth"
    other_hat: str | None = None  # drawn there in place of its own


ANIMALS = (
    Animal(
        "tiger",
        Colours("#ea7410", "#a84206", "#ee7412", "#c85408", "#3f9a4a", "#ee7412", "#4a2412", "#12857a"),
        Build(neck=172, shoulder=38, arm=27, leg=29, hip=26),
        Eyes(28, -7),
        ("waving", "punching", "clutching"),
        (0, -47, 0.95),
        coat="striped",
    ),
    Animal(
        "elephant",
        Colours("#4db4f0", "#2384cc", "#6cc6f7", "#3d9bdc", "#7a4a26", "#4db0ec", "#24598a", "#e8483f"),
        Build(neck=170, shoulder=52, arm=33, leg=44, hip=29, head_rise=60, head_scale=1.22),
        Eyes(27, -10, 0.92),
        ("resting", "flinging", "drooping"),
        (0, -48, 0.85),
    ),
    Animal(
        "flamingo",
        Colours("#c81e6e", "#9c1254", "#ec4498", "#cf2a7e", "#1b8fa8", "#f98bbb", "#8e0f4c", "#fff8ee"),
        Build(neck=178, shoulder=36, arm=24, leg=8, hip=14, paw=0.5, head_rise=96, head_scale=0.95),
        Eyes(20, -9, 0.98, x=-9),
        ("waving", "flapping", "drooping"),
        (-12, -39, 0.92),
    ),
    Animal(
        "gorilla",
        Colours("#55309a", "#3c1e78", "#6239ad", "#48278a", "#b5651d", "#9a7cc8", "#2f1860", "#ffc533"),
        Build(neck=176, shoulder=64, arm=44, leg=40, hip=32, paw=0.46, head_rise=52, head_scale=1.16),
        Eyes(23, -10, 0.86),
        ("knuckling", "punching", "clutching"),
        (0, -47, 0.95),
    ),
    Animal(
        "llama",
        Colours("#fff8ee", "#bfa078", "#fff8ee", "#e6d2b2", "#7a4a26", "#e9d3b2", "#a5805a", "#0f9a9a"),
        Build(neck=164, shoulder=40, arm=22, leg=22, hip=22, paw=0.32, head_rise=88, head_scale=1.06),
        Eyes(27, -6, 0.9),
        ("resting", "flapping", "drooping"),
        (0, -42, 0.78),
        coat="woolly",
    ),
    Animal(
        "frog",
        Colours("#aef03c", "#8ad62e", "#b6f53e", "#8ad62e", "#e08a12", "#9fe038", "#3f7a1c", "#2569b8"),
        Build(neck=156, shoulder=33, arm=17, leg=18, hip=26, paw=0.42, head_rise=58, head_scale=1.12),
        Eyes(42, -31, 1.3),
        ("waving", "flinging", "clutching"),
        (0, -46, 0.8),
    ),
)
