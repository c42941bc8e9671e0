"""The game's effects: everything that is touched makes a sound."""

from typing import NamedTuple

from tools.audio.levels import Wave
from tools.audio.sound.creatures import crowd
from tools.audio.sound.cues import chop, gong, paddle, stone_door
from tools.audio.sound.dsp import (
    Recipe,
    Rng,
    after,
    mix,
    near,
    pulse,
    room,
    scatter,
    series,
    shape,
)
from tools.audio.sound.materials import (
    CHIMES,
    bubble,
    creak,
    crinkle,
    glass,
    grind,
    metal,
    puff,
    spring,
    stone,
    swish,
    thump,
    twinkle,
    whistle,
    wood,
)
from tools.audio.sound.player import play

# The loudest moment, by purpose, in LUFS. Speech is at -20.
FAINT, TOUCH, ACTION, EVENT = -38, -30, -26, -22
BOUNCES = (0, 0.13, 0.225, 0.29, 0.335)


class Effect(NamedTuple):
    lufs: int
    variants: int
    recipe: Recipe


def gem(rng: Rng, seconds: float = 0.15) -> Wave:
    return glass(rng, near(rng, 2100, 0.2), seconds)


def gem_found(rng: Rng, gap: float, *pitches: float) -> Wave:
    """Yellow runs up for luck. Green rings once and red twice: a note for each problem."""
    notes = [
        after(n * near(rng, gap), glass(rng, near(rng, pitch, 0.012), near(rng, 0.55, 0.25)))
        for n, pitch in enumerate(pitches)
    ]
    return mix(*notes, 0.5 * wood(rng, 600, 0.05))


def gem_drop(rng: Rng) -> Wave:
    pitch = near(rng, 2000, 0.2)
    return mix(0.7 * thump(rng, 160, 0.1), series(rng, BOUNCES, lambda r: glass(r, pitch, 0.15), 0.6))


def cloth(rng: Rng, seconds: float) -> Wave:
    return crinkle(rng, seconds, 350, 2400)


def card(rng: Rng) -> Wave:
    return mix(puff(rng, 0.035, 1000, 6000), 0.5 * puff(rng, 0.06, 220, 900))


def coin(rng: Rng) -> Wave:
    pitch = near(rng, 2500, 0.15)
    return series(rng, (0, near(rng, 0.06, 0.3)), lambda r: metal(r, pitch, 0.32), 0.6)


def block(rng: Rng) -> Wave:
    return wood(rng, rng.uniform(330, 720), 0.1)


def shuffle(rng: Rng) -> Wave:
    riffle = shape(pulse(rng, 28, 0.02, card), 0.4, 0.7, 1, 0.6)
    return mix(riffle, after(0.6, 0.6 * swish(rng, 0.2, 2600, 1400)), after(0.82, pulse(rng, 2, 0.11, card)))


def oracle_ball(rng: Rng) -> Wave:
    """The ball drops from peg to peg, each lower than the last."""
    knocks = [
        after(n * 0.112 + rng.uniform(0, 0.05) * (n > 0), wood(rng, 1150 * 0.93**n, 0.08)) for n in range(11)
    ]
    return mix(
        *knocks,
        0.25 * grind(rng, 1.25, 220),
        after(1.24, mix(wood(rng, 330, 0.13), 0.6 * thump(rng, 150, 0.12))),
    )


def drumroll(rng: Rng) -> Wave:
    roll = pulse(rng, 30, 0.047, lambda r: mix(thump(r, 210, 0.12), 0.7 * puff(r, 0.14, 1500, 6500)))
    return shape(roll, 0.3, 0.4, 0.65, 1, 1)


def cheer(rng: Rng) -> Wave:
    claps = scatter(rng, 1.3, 60, lambda r: puff(r, 0.04, near(r, 900, 0.4), 3000), 0.15)
    return room(mix(crowd(rng, 1.1, (0.85, 1.3, 1.35, 1.25, 1), "ieeei"), after(0.15, 0.5 * claps)), 0.8, 0.3)


def jingle(*layers: Wave) -> Wave:
    return room(mix(*layers), 0.9, 0.25)


MENUS = {
    "hover": Effect(FAINT, 3, lambda r: wood(r, 900, 0.04)),
    "press": Effect(
        TOUCH, 3, lambda r: mix(wood(r, 620), 0.5 * thump(r, 200, 0.07), 0.4 * bubble(r, 520, 640))
    ),
    "back": Effect(TOUCH, 3, lambda r: mix(wood(r, 600), after(0.07, wood(r, 400, 0.12)))),
    "toggle": Effect(TOUCH, 3, lambda r: mix(0.6 * wood(r, 750, 0.04), after(0.045, wood(r, 1050, 0.06)))),
    "nope": Effect(
        TOUCH, 3, lambda r: pulse(r, 2, 0.12, lambda q: mix(wood(q, 240, 0.14), 0.4 * thump(q, 160, 0.1)))
    ),
    "whoosh": Effect(TOUCH, 3, lambda r: swish(r, 0.4, 400, 1500, 600)),
    "pop": Effect(TOUCH, 3, lambda r: mix(bubble(r, 360, 560), 0.25 * puff(r, 0.015, 800, 3500))),
    "tick": Effect(TOUCH, 3, lambda r: wood(r, 1000, 0.07)),
}
RESULTS = {
    "go": Effect(
        EVENT,
        1,
        lambda r: jingle(
            play("marimba", "f A4+A3:.09 D5+F#5+A5:.4"),
            0.5 * thump(r),
            0.3 * whistle(r, 0.3, 880, 1175, 1175, 1175),
        ),
    ),
    "success": Effect(
        EVENT,
        1,
        lambda _: jingle(
            play("marimba", "f D5:.09 F#5 A5 D6+D5:.5"), 0.5 * play("celesta", "r:.27 F#5+A5+D6:.5")
        ),
    ),
    "failure": Effect(
        ACTION,
        1,
        lambda _: jingle(
            play("bassoon", "A3:.2 G#3 G3 D3:.45"), 0.6 * play("marimba", "A4:.2 G#4 G4 D4:.45")
        ),
    ),
    "cheer": Effect(EVENT, 2, cheer),
    "groan": Effect(ACTION, 2, lambda r: room(crowd(r, 1, (1.1, 1.15, 0.9, 0.72), "aaoo"), 0.8, 0.3)),
    "sparkle": Effect(ACTION, 3, lambda r: jingle(twinkle(r, 0.5, 9))),
    "drumroll": Effect(ACTION, 1, drumroll),
    "reveal": Effect(
        EVENT,
        1,
        lambda r: jingle(
            play("harp", "f D4:.04 F#4 A4 D5 F#5 A5 D6:.6"),
            0.5 * thump(r),
            after(0.2, 0.3 * twinkle(r, 0.4, 6)),
        ),
    ),
}
GEMS = {
    "bag": Effect(
        ACTION,
        3,
        lambda r: mix(thump(r, 150, 0.14), 0.6 * cloth(r, 0.22), 0.3 * scatter(r, 0.16, 6, gem, 0.4)),
    ),
    "bag-open": Effect(
        ACTION,
        3,
        lambda r: mix(
            cloth(r, 0.35), 0.5 * swish(r, 0.22, 900, 2600), after(0.2, 0.5 * scatter(r, 0.3, 8, gem, 0.4))
        ),
    ),
    "gem-yellow": Effect(ACTION, 3, lambda r: gem_found(r, 0.06, CHIMES[2], CHIMES[3], CHIMES[5])),
    "gem-green": Effect(ACTION, 3, lambda r: gem_found(r, 0, near(r, CHIMES[1], 0.06))),
    "gem-red": Effect(ACTION, 3, lambda r: gem_found(r, 0.16, CHIMES[0], CHIMES[3] / 2)),
    "gem-toss": Effect(TOUCH, 3, lambda r: mix(0.4 * gem(r), swish(r, 0.3, 700, 1800, 2800))),
    "gem-catch": Effect(
        ACTION, 3, lambda r: mix(thump(r, 220, 0.08), after(0.015, 0.6 * glass(r, near(r, 1760, 0.05), 0.3)))
    ),
    "gem-drop": Effect(ACTION, 3, gem_drop),
    "gem-pick": Effect(TOUCH, 3, lambda r: mix(gem(r), 0.5 * bubble(r, 600, 800))),
    "gem-set": Effect(
        ACTION,
        3,
        lambda r: mix(0.6 * stone(r, 900, 0.04), after(0.04, mix(wood(r, 450), 0.6 * glass(r, 1480, 0.5)))),
    ),
    "gem-bounce": Effect(TOUCH, 3, lambda r: mix(gem(r, 0.11), 0.7 * wood(r, 700, 0.05))),
}
PIECES = {
    "card-flip": Effect(
        TOUCH, 3, lambda r: mix(0.4 * card(r), 0.5 * swish(r, 0.13, 1400, 3400), after(0.1, card(r)))
    ),
    "card-slide": Effect(TOUCH, 3, lambda r: mix(swish(r, 0.26, 1500, 2600, 1900), 0.3 * cloth(r, 0.24))),
    "shuffle": Effect(ACTION, 2, shuffle),
    "tile-flip": Effect(
        TOUCH,
        3,
        lambda r: mix(0.4 * stone(r, 1000, 0.03), 0.3 * swish(r, 0.12, 900, 2000), after(0.09, wood(r, 560))),
    ),
    "tile-wrong": Effect(
        TOUCH,
        3,
        lambda r: mix(
            wood(r, 300),
            0.8 * play("marimba", f"{r.choice(['A3', 'B3', 'D4'])}:.12 G3:.25", near(r, 60, 0.2)),
        ),
    ),
    "tile-right": Effect(
        ACTION,
        3,
        lambda r: mix(
            0.6 * wood(r, 700),
            play("kalimba", "f A4:.08 D5+A5:.4", near(r, 60, 0.2)),
            after(0.08, 0.25 * twinkle(r, 0.15, 3)),
        ),
    ),
    "block-pick": Effect(TOUCH, 3, lambda r: mix(wood(r, 680, 0.06), 0.3 * swish(r, 0.1, 900, 1800))),
    "block-turn": Effect(TOUCH, 3, lambda r: pulse(r, 3, 0.035, lambda q: wood(q, 850, 0.04), 1.25)),
    "block-drop": Effect(
        ACTION,
        3,
        lambda r: mix(wood(r, 370, 0.13), 0.6 * thump(r, 150, 0.12), after(0.055, 0.25 * wood(r, 430))),
    ),
    "block-tumble": Effect(
        EVENT, 2, lambda r: mix(scatter(r, 0.8, 20, block, 0.25), 0.5 * scatter(r, 0.5, 4, thump, 0.5))
    ),
    "die-roll": Effect(
        ACTION,
        3,
        lambda r: pulse(
            r, 9, 0.07, lambda q: scatter(q, 0.03, 2, lambda s: wood(s, near(s, 1150, 0.25), 0.045)), 0.94
        ),
    ),
    "die-land": Effect(
        ACTION,
        3,
        lambda r: mix(
            0.6 * thump(r, 180, 0.09), series(r, (0, 0.075, 0.12, 0.148), lambda q: wood(q, 800, 0.06), 0.55)
        ),
    ),
    "hop": Effect(TOUCH, 3, lambda r: mix(wood(r, 480), 0.7 * bubble(r, 290, 400))),
    "slide": Effect(
        ACTION,
        2,
        lambda r: mix(0.5 * whistle(r, 0.55, near(r, 1100), 800, 450), swish(r, 0.6, 1600, 900, 500)),
    ),
    "coin": Effect(TOUCH, 3, lambda r: mix(coin(r), 0.3 * wood(r, 700, 0.04))),
    "coins": Effect(ACTION, 3, lambda r: mix(scatter(r, 0.6, 11, coin, 0.4), 0.3 * thump(r, 190, 0.1))),
    "weapon": Effect(ACTION, 3, chop),
    "token": Effect(
        ACTION,
        3,
        lambda r: mix(series(r, (0, 0.06, 0.1), lambda q: wood(q, 620), 0.45), 0.3 * glass(r, 880, 0.4)),
    ),
}
MOVES = {
    "leap": Effect(
        ACTION,
        3,
        lambda r: mix(0.5 * thump(r, 170, 0.08), spring(r, 0.35, 270), 0.4 * swish(r, 0.3, 600, 2000)),
    ),
    "reach": Effect(TOUCH, 3, lambda r: mix(swish(r, 0.2, 500, 1400), 0.3 * cloth(r, 0.16))),
    "snatch": Effect(
        ACTION,
        3,
        lambda r: mix(
            0.7 * swish(r, 0.1, 1200, 3400), after(0.06, mix(thump(r, 230, 0.08), 0.7 * bubble(r, 560, 760)))
        ),
    ),
    "vine": Effect(
        ACTION,
        3,
        lambda r: mix(
            0.5 * creak(r, 0.35, (35, 90, 60), 430),
            swish(r, 0.85, 350, 1300, 450),
            after(0.45, 0.25 * crinkle(r, 0.4)),
        ),
    ),
    "hourglass-turn": Effect(
        ACTION,
        1,
        lambda r: mix(
            0.4 * glass(r, 1318.5),
            0.5 * swish(r, 0.35, 600, 1500),
            after(0.3, mix(wood(r, 400), 0.3 * puff(r, 0.8, 2500, 7000, 0.1))),
        ),
    ),
    "raft": Effect(
        ACTION,
        2,
        lambda r: mix(
            0.5 * wood(r, 230, 0.16), 0.25 * creak(r, 0.45, (25, 60, 35), 380), pulse(r, 2, 0.55, paddle)
        ),
    ),
}
PLACES = {
    "post": Effect(
        ACTION,
        1,
        lambda r: jingle(
            wood(r, 340, 0.14),
            play("marimba", "D4:.11 A4 D5:.3"),
            after(0.22, 0.4 * glass(r, CHIMES[3], 0.7)),
        ),
    ),
    "peril": Effect(
        EVENT,
        1,
        lambda _: jingle(
            play("taiko", "f D3:.2 D3 ff A2:.6"), 0.8 * play("trombone", "f D3+A3':.2 D3+A3' Eb3+Bb3:.55")
        ),
    ),
    "adventure": Effect(
        EVENT,
        1,
        lambda _: jingle(
            play("pan-flute", "A4:.11 D5 E5 A5:.45"), 0.6 * play("kalimba", "D4:.11 A4 B4 E5:.45")
        ),
    ),
    "oracle-ball": Effect(ACTION, 3, oracle_ball),
    "oracle-yes": Effect(
        EVENT,
        1,
        lambda r: jingle(
            play("vibraphone", "f D5:.12 F#5+A5+D6:.6"),
            after(0.12, 0.3 * twinkle(r, 0.35, 6)),
            0.4 * wood(r, 500),
        ),
    ),
    "oracle-no": Effect(
        EVENT,
        1,
        lambda r: jingle(
            play("marimba", "f F3+F4:.22 D3+D4:.6"), 0.6 * play("bassoon", "F3:.22 D3:.5"), 0.4 * thump(r)
        ),
    ),
    "oracle-eye": Effect(
        EVENT,
        1,
        lambda r: jingle(
            0.5 * gong(r, 2), play("choir", "D4+A4+E5:1.2"), after(0.3, 0.3 * twinkle(r, 0.9, 10))
        ),
    ),
    "temple-door": Effect(EVENT, 1, lambda r: mix(stone_door(r), after(1.65, 0.7 * gong(r, 2)))),
}
EFFECTS = MENUS | RESULTS | GEMS | PIECES | MOVES | PLACES
