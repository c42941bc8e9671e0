"""The four backdrops, each a stack of paper layers from the sky to the nearest leaf."""

import math
from random import Random

from tools.art.drawings.backdrops.plants import (
    BRIGHT,
    DEEP,
    LEAVES,
    MIDDLE,
    canopy,
    clump,
    hedge,
    leaf,
    spaced,
    vine,
)
from tools.art.drawings.cast.markup import at, filtered, line, mirrored, oval, shape, use

CENTRE = (960, 600)
WHOLE = "M0 0H1920V1200H0Z"
NIGHT = ("#0a2428", "#0c2e30", "#103a38")
DUSK = ("#1f4256", "#234a58")
JEWELS = ("#e8483f", "#2fbf7a", "#3aa0e8", "#b060e0")


def _valley() -> str:
    """The view at sunrise, with room for the logo above and the game cards below."""
    rng = Random(4)
    rays = "".join(at(0, 0, use("ray"), turn=turn) for turn in range(-112, 100, 17))
    clouds = ((640, 230, 1.1), (1290, 170, 0.8), (960, 400, 0.7))
    birds = ((1400, 300, 0.8), (1450, 262, 0.6), (1356, 256, 0.5), (520, 340, 0.7), (570, 366, 0.5))
    hazy, sunny = ("#62a688", "#6cb088"), ("#3f9868", "#52a668", "#6ab468")
    return "".join(
        (
            shape("M0 0H1920V760H0Z", "url(#dawn)"),
            at(1636, 350, rays + use("sun")),
            filtered("far-layer", "".join(at(x, y, use("dawn-cloud"), size) for x, y, size in clouds)),
            "".join(at(x, y, use("bird", "#6a4a5a"), size) for x, y, size in birds),
            use("far-peaks") + shape("M0 480H1920V660H0Z", "url(#mist)"),
            use("near-peaks") + shape("M0 560H1920V720H0Z", "url(#mist)"),
            use("valley"),
            canopy(rng, [(420, 670), (1000, 678), (1400, 660)], 0.34, hazy, 7),
            canopy(rng, [(1420, 510), (1900, 500)], 0.42, sunny),
            use("temple-hill") + at(1636, 506, use("temple"), 1.02),
            canopy(rng, [(1290, 680), (1400, 550), (1470, 515), (1556, 528)], 0.4, sunny),
            canopy(rng, [(1720, 530), (1810, 520), (1920, 570)], 0.42, sunny),
            canopy(rng, [(1130, 730), (1340, 690), (1490, 630)], 0.5, sunny, 2),
            canopy(rng, [(1720, 640), (1920, 660)], 0.56, sunny),
            canopy(rng, [(500, 720), (860, 735)], 0.46, sunny, 3),
            canopy(rng, [(540, 780), (880, 785)], 0.5, BRIGHT),
            canopy(rng, [(0, 270), (400, 296)], 0.5, sunny, 4),
            use("cliff") + use("waterfall"),
            canopy(Random(1), [(170, 276), (360, 280)], 0.36, sunny),
            canopy(Random(2), [(480, 812), (580, 808)], 0.3, BRIGHT),
            canopy(rng, [(0, 320), (150, 320)], 0.5, BRIGHT)
            + canopy(rng, [(372, 322), (420, 340)], 0.4, BRIGHT),
            canopy(rng, [(1200, 810), (1560, 770), (1920, 750)], 0.72, BRIGHT),
            canopy(rng, [(1270, 920), (1600, 890), (1920, 850)], 0.95, BRIGHT[:3], 2),
            canopy(rng, [(410, 530), (462, 540)], 0.3, sunny)
            + canopy(rng, [(0, 560), (120, 548)], 0.4, BRIGHT),
            canopy(rng, [(0, 780), (60, 920), (600, 985)], 0.85, BRIGHT[:3]),
            canopy(rng, [(1420, 1040), (1920, 980)], 1.25, MIDDLE),
            canopy(rng, [(0, 980), (400, 1080)], 1.25, MIDDLE),
        )
    )


def title() -> str:
    rng = Random(11)
    vines = ((110, 470), (350, 250), (440, 170), (1440, 130), (1890, 330))
    return "".join(
        (
            _valley(),
            filtered("layer", "".join(vine(rng, x, length, MIDDLE) for x, length in vines)),
            _clearing(Random(8)),
            hedge(rng, spaced([(-40, 1290), (1960, 1290)], 60), 170, MIDDLE + BRIGHT, (960, -2000)),
            clump(rng, (-60, 1260), 46, 260) + clump(rng, (1980, 1260), -46, 380),
            clump(rng, (-30, -10), 130, 370) + clump(rng, (1980, -50), -130, 300),
            _flowers((250, 1170, 0.75), (1640, 1170, 0.8), (90, 110, 0.75)),
        )
    )


def _clearing(rng: Random) -> str:
    """The sunny bank on which the family camps."""
    bushes = canopy(rng, [(0, 800), (500, 822), (760, 846)], 0.6, BRIGHT)
    bushes += canopy(rng, [(1160, 846), (1420, 822), (1920, 800)], 0.6, BRIGHT)
    bank = filtered("layer", shape("M0 836Q480 860 960 850T1920 836V1200H0Z", "#5aae58"))
    bank += shape("M0 880Q500 866 960 880T1920 872V1200H0Z", "#74be5c")
    earth = filtered("cut", oval(960, 1040, 800, 140, "#d9b56c")) + oval(960, 1046, 620, 104, "#e6c884")
    for _ in range(90):
        x, y = rng.uniform(0, 1920), rng.uniform(880, 1180)
        if math.hypot((x - 960) / 820, (y - 1040) / 150) < 1:
            earth += oval(x, y, rng.uniform(4, 9), rng.uniform(2, 5), "#b8924c", 0.6)
        else:
            earth += at(x, y, line("M-9-9-4 0M0-14V0M9-10 4 0", "#3f9850", 4))
    return bushes + bank + earth


def table() -> str:
    rng = Random(7)
    floor = (
        '<radialGradient id="floor" r=".68"><stop stop-color="#27795a"/>'
        '<stop offset=".6" stop-color="#1a5f46"/><stop offset="1" stop-color="#0b3329"/></radialGradient>'
    ) + shape(WHOLE, "url(#floor)")
    for reach in (1, 0.8, 0.56):
        floor += shape(_blob(rng, 900 * reach, 540 * reach), "#8fd08a", 0.035)
    litter = "".join(
        at(*_anywhere(rng), use(rng.choice(LEAVES), "#0b3f30"), rng.uniform(0.5, 1.5), rng.uniform(0, 360))
        for _ in range(80)
    )
    for _ in range(70):
        litter += at(*_anywhere(rng), line("M-9-9-4 0M0-13V0M9-10 4 0", "#8fd08a", 3))
        litter += oval(*_anywhere(rng), rng.uniform(4, 10), rng.uniform(3, 6), "#8fb08a")
    edge = spaced([(-50, -30), (1970, -30), (1970, 1230), (-50, 1230), (-50, 20)], 62)
    corners = (((-20, -10), 130), ((1940, -10), -130), ((-20, 1210), 50), ((1940, 1210), -50))
    return "".join(
        (
            f'{floor}<g opacity=".16">{litter}</g>',
            hedge(rng, edge, 270, DEEP, CENTRE),
            hedge(rng, edge, 205, MIDDLE, CENTRE),
            hedge(rng, edge[::2], 160, BRIGHT[:3], CENTRE),
            "".join(clump(rng, root, heading, 380) for root, heading in corners),
            _flowers((44, 330, 0.7), (1880, 760, 0.75), (420, 1128, 0.7), (1440, 1134, 0.6), (1560, 72, 0.6)),
        )
    )


def camp() -> str:
    rng = Random(3)
    stars = "".join(
        at(rng.uniform(0, 1920), rng.uniform(0, 420), use("spark", "#d8d0f0"), rng.uniform(0.15, 0.5))
        for _ in range(90)
    )
    grass = "".join(
        at(rng.uniform(0, 1920), rng.uniform(820, 1150), line("M-11-12-5 0M0-18V0M11-13 5 0", "#1a4a3a", 4))
        for _ in range(70)
    )
    side = use("trunk") + _lanterns()
    return "".join(
        (
            shape("M0 0H1920V640H0Z", "url(#dusk)") + stars + at(1240, 190, use("moon"), 0.9),
            use("dusk-hills") + at(1000, 566, use("temple"), 0.24),
            canopy(rng, [(0, 540), (960, 630), (1920, 540)], 0.5, ("#33406c", "#38466e")),
            canopy(rng, [(0, 580), (760, 676)], 0.8, DUSK, 3),
            canopy(rng, [(1200, 670), (1920, 580)], 0.8, DUSK, 3),
            canopy(rng, [(820, 686), (1140, 686)], 0.8, DUSK),
            canopy(rng, [(0, 670), (960, 770), (1920, 670)], 1.1, ("#153c42", "#184644")),
            filtered("layer", shape("M0 730Q960 850 1920 730V1200H0Z", "url(#clearing)")),
            oval(960, 1000, 700, 130, "#8a7a4a", 0.2) + grass,
            side + at(1920, 0, mirrored(side)),
            at(290, 900, use("tent", "#c8703c"), 0.95),
            at(1650, 890, mirrored(use("tent", "#2f8a88")), 0.9),
            at(590, 985, use("campfire"), 0.85) + at(1400, 1020, use("log"), 0.9),
            hedge(rng, spaced([(-40, 1260), (1960, 1260)], 56), 220, NIGHT, (960, -2000)),
            hedge(rng, spaced([(-60, 1120), (-20, 1240), (200, 1270)], 40), 280, NIGHT + DEEP, CENTRE),
            hedge(rng, spaced([(1980, 1120), (1940, 1240), (1720, 1270)], 40), 280, NIGHT + DEEP, CENTRE),
            hedge(rng, spaced([(-40, 160), (-20, -30), (460, -60)], 40), 270, NIGHT, CENTRE),
            hedge(rng, spaced([(1960, 160), (1940, -30), (1560, -60)], 40), 270, NIGHT, CENTRE),
        )
    )


def vault() -> str:
    rng = Random(5)
    sun = "".join(at(0, 0, use("sun-ray"), turn=turn) for turn in range(0, 360, 20)) + use("sun-disc")
    pillars = at(420, 880, use("pillar"), 0.98) + at(110, 1000, use("pillar"), 1.25)
    vines = (
        (30, 520),
        (250, 380),
        (330, 220),
        (560, 200),
        (1380, 230),
        (1620, 400),
        (1700, 240),
        (1890, 480),
    )
    return "".join(
        (
            use("chamber") + at(960, 480, sun) + pillars + at(1920, 0, mirrored(pillars)),
            _hoard(rng, 560, 910, 250, 130) + _hoard(rng, 1370, 910, 250, 140) + use("shafts"),
            at(1380, 1075, use("urn"), 0.85),
            _hoard(rng, 120, 1200, 560, 330) + _hoard(rng, 1830, 1200, 560, 350),
            at(270, 1040, use("chest"), 1.05, -5) + at(1720, 1100, use("chest"), 0.8, 7),
            filtered("layer", "".join(vine(rng, x, length, MIDDLE) for x, length in vines)),
            hedge(rng, spaced([(-40, 60), (-20, -40), (380, -70)], 50), 250, DEEP + MIDDLE, CENTRE),
            hedge(rng, spaced([(1960, 60), (1940, -40), (1540, -70)], 50), 250, DEEP + MIDDLE, CENTRE),
        )
    )


def frond(kind: str, colour: str) -> str:
    """One big leaf between two smaller ones, all on one stem."""
    behind = leaf("lance", 150, 418, 250, -22, BRIGHT[0]) + leaf("fern", 150, 418, 260, 17, BRIGHT[2])
    length = {"monstera": 305, "fan": 290}.get(kind, 390)
    stem = line(f"M150 420V{length + 24}", colour, 8) if length < 390 else ""
    return filtered("lift", behind + stem + leaf(kind, 150, min(length + 30, 420), length, 0, colour))


def _anywhere(rng: Random) -> tuple[float, float]:
    return rng.uniform(0, 1920), rng.uniform(0, 1200)


def _blob(rng: Random, rx: float, ry: float) -> str:
    phase = rng.uniform(0, math.tau)
    points = []
    for degree in range(0, 360, 2):
        angle = math.radians(degree)
        swell = 1 + 0.04 * math.sin(5 * angle + phase) + 0.02 * math.sin(11 * angle - phase)
        points.append(f"{960 + rx * swell * math.cos(angle):.0f} {600 + ry * swell * math.sin(angle):.0f}")
    return f"M{' '.join(points)}Z"


def _flowers(*blooms: tuple[float, float, float]) -> str:
    tones = ("#e8564c", "#f2913a")
    return "".join(
        at(x, y, use("hibiscus", tones[index % 2]), size, x) for index, (x, y, size) in enumerate(blooms)
    )


def _lanterns() -> str:
    """A string that sags from the tree on the left to the top of the picture."""
    string = line("M90 330Q480 400 760-10", "#1a1420", 4)
    for along, colour in ((0.12, "#f2913a"), (0.3, "#e8564c"), (0.49, "#ffc533"), (0.68, "#f2913a")):
        x = 90 * (1 - along) ** 2 + 960 * along * (1 - along) + 760 * along**2
        y = 330 * (1 - along) ** 2 + 800 * along * (1 - along) - 10 * along**2
        string += at(x, y, use("lantern", colour), 0.85)
    return string


def _hoard(rng: Random, x: float, y: float, reach: float, height: float) -> str:
    """A bell-shaped heap of coins, with jewels and glints."""

    def top(across: float) -> float:
        return -height * (1 + math.cos(math.pi * across / reach)) / 2

    def spot() -> tuple[float, float]:
        across = rng.triangular(-reach, reach)
        return across, top(across) * rng.random() ** 0.7

    outline = " ".join(f"{across} {top(across):.0f}" for across in range(-int(reach), int(reach), 10))
    heap = shape(f"M{outline}Z", "#b87a1c")
    size = 0.5 + height / 600
    for across, up in sorted((spot() for _ in range(int(reach * height / 330))), key=lambda point: point[1]):
        gold = rng.choice(("#d9982a", "#e9b23a", "#f5c84c"))
        heap += at(across, up, use("coin", gold), size, rng.uniform(-24, 24))
    for colour in JEWELS:
        heap += at(*spot(), use("jewel", colour), size * 0.85, rng.uniform(-30, 30))
        heap += at(*spot(), use("spark", "#fffbe0"), size * 1.4)
    return filtered("layer", at(x, y, heap))
