"""The radio play's effects. A script names them."""

from tools.audio.levels import Wave
from tools.audio.sound import creatures
from tools.audio.sound.creatures import bite, voice
from tools.audio.sound.dsp import (
    Recipe,
    Rng,
    after,
    curve,
    die,
    drift,
    glide,
    mix,
    near,
    noise,
    pulse,
    room,
    scatter,
    series,
    shape,
    sweep,
    tone,
    wobble,
)
from tools.audio.sound.materials import (
    bubble,
    crackle,
    creak,
    crinkle,
    flame,
    flaps,
    froth,
    glass,
    grind,
    metal,
    mud,
    puff,
    quake,
    rubble,
    splash,
    spring,
    steps,
    stone,
    swish,
    thump,
    twinkle,
    whistle,
    wood,
)
from tools.audio.sound.player import clip, play


def gong(rng: Rng, seconds: float = 4.5) -> Wave:
    """The high modes bloom late, which is what tells a gong from a bell."""
    highs = [
        die(glide(near(rng, seconds * 0.7, 0.3), p, p * 0.995), p / 5000) * (200 / p) ** 0.6
        for p in rng.uniform(300, 3200, 60)
    ]
    lows = [die(glide(seconds, p * 1.01, p, p), 0.004) for p in (73.4, 146.8, 148.1, 221, 293, 371)]
    return mix(*highs, *lows, 2 * thump(rng, 90)) / 6


def thunder(rng: Rng) -> Wave:
    tear = die(sweep(rng, 1.6, (2200, 600, 300), 1.2) * drift(rng, 1.6, 30, 0.7), 0.01)
    return room(mix(0.7 * tear, clip("thunder", 3), after(0.2, 0.5 * quake(rng, 2.8))), 1.2, 0.3)


def stone_door(rng: Rng, seconds: float = 1.8) -> Wave:
    stop = mix(thump(rng, 75, 0.7), 0.6 * stone(rng, 210, 0.2), 0.2 * rubble(rng, 0.5, 9))
    return room(
        mix(0.6 * stone(rng, 300, 0.15), 1.5 * grind(rng, seconds, 190), after(seconds - 0.15, stop)),
        1.3,
        0.3,
    )


def wind(rng: Rng, seconds: float = 2.5) -> Wave:
    gust = [near(rng, pitch, 0.2) for pitch in (350, 720, 560, 850, 380)]
    return shape(sweep(rng, seconds, gust, 0.07) + 0.7 * sweep(rng, seconds, gust, 0.9), 0, 0.9, 0.6, 1, 0)


def wave(rng: Rng) -> Wave:
    surge = mix(sweep(rng, 2.5, (300, 1100, 1700, 900), 1.3), 0.4 * froth(rng, 2.3, 220, 300, 2200))
    return shape(surge, 0, 0.8, 1, 0.7, 0.3, 0)


def paddle(rng: Rng) -> Wave:
    return mix(0.6 * swish(rng, 0.6, 500, 1300, 800), after(0.08, 0.6 * froth(rng, 0.55, 26, 300, 1700, 0.3)))


def chop(rng: Rng) -> Wave:
    cut = mix(wood(rng, 330, 0.12), 0.3 * metal(rng, 2300, 0.4), 0.5 * crinkle(rng, 0.25))
    return mix(0.7 * swish(rng, 0.2, 900, 3200, 2000), after(0.13, cut))


def pan(rng: Rng) -> Wave:
    return metal(rng, rng.uniform(350, 1300), rng.uniform(0.2, 0.6))


def chains(rng: Rng) -> Wave:
    return pulse(
        rng, 3, 0.38, lambda r: scatter(r, 0.26, 14, lambda q: metal(q, q.uniform(1200, 2800), 0.1), 0.3)
    )


def twang(rng: Rng) -> Wave:
    pitch = near(rng, 165) * curve(0.8, (1.15, 1, 0.97, 0.95)) * wobble(0.8, 22, 0.03)
    return mix(*(die(tone(n * pitch[: len(pitch) * 4 // (n + 3)])) / n**0.6 for n in range(1, 14)))


WATER: dict[str, Recipe] = {
    "splash": lambda r: room(splash(r)),
    "plop": lambda r: room(mix(bubble(r, 280, 320), after(0.09, 0.25 * froth(r, 0.2, 5, 700, 1600)))),
    "bubbles": lambda r: room(froth(r, 1.3, 30, 220, 900, 0.5)),
    "wave": wave,
    "paddle": lambda r: pulse(r, 2, 0.8, paddle),
    "drip": lambda r: room(series(r, (0, 0.5), lambda q: bubble(q, 800, 1300), 0.7), 1.2, 0.6),
    "rain": lambda r: shape(mix(0.6 * noise(r, 3, 900, 8000), crackle(r, 2.9, 500)), 0, 1, 1, 1, 0.7, 0),
    "squelch": mud,
    "slurp": lambda r: mix(mud(r, 1), 0.3 * shape(glide(0.9, 420, 260, 130) * wobble(0.9, 17, 0.9), 0, 1, 0)),
    "sand": lambda r: shape(noise(r, 2, 1800, 7000) * drift(r, 2, 300, 0.5), 0, 1, 0.9, 0.7, 0),
}
CREATURES: dict[str, Recipe] = {
    "jaws": lambda r: room(
        mix(0.4 * swish(r, 0.14, 500, 1500), after(0.1, mix(bite(r, 520), thump(r, 100))))
    ),
    "nibble": lambda r: pulse(r, 13, 0.085, lambda q: bite(q, near(q, 1300, 0.2))),
    "hiss": creatures.hiss,
    "rattle": creatures.rattle,
    "scuttle": lambda r: room(creatures.scuttle(r)),
    "bats": lambda r: room(creatures.bats(r), 0.9, 0.3),
    "squeak": lambda r: pulse(r, 2, 0.15, lambda q: creatures.squeak(q, 0.11)),
    "wings": lambda r: flaps(r, 8, 0.12, 500),
    "groan": lambda r: room(creatures.groan(r)),
    "ghost": lambda r: room(creatures.ghost(r), 1.5, 0.5),
    "monkey": lambda r: room(creatures.monkey(r)),
    "parrot": lambda r: room(creatures.parrot(r)),
    "snore": creatures.snore,
    "yawn": lambda r: voice(r, 1.5, (190, 310, 280, 190, 120), "oaaou", 1, 0.15),
    "growl": lambda r: room(voice(r, 1.4, (55, 92, 84, 50), "oaao", 1.3, 0.8) * wobble(1.4, 27, 0.6)),
    "purr": lambda r: series(r, (0, 1), lambda q: voice(q, 0.95, (24, 27, 23), "ou", 1.1, 0.15), 0.7),
    "frog": lambda r: room(creatures.frog(r)),
    "giggle": lambda r: room(creatures.giggle(r)),
    "march": lambda r: pulse(r, 10, 0.2, lambda q: scatter(q, 0.045, 6, lambda s: wood(s, 1400, 0.03))),
    "buzz": creatures.buzz,
    "owl": lambda r: room(creatures.owl(r), 0.9, 0.3),
    "burp": lambda r: voice(r, 0.6, (95, 72, 80, 58), "oaou", 1.1, 0.6),
    "gulp": lambda r: mix(
        die(glide(0.13, 420, 170), 0.01), after(0.13, bubble(r, 190, 220)), 0.2 * wood(r, 900)
    ),
    "sneeze": creatures.sneeze,
    "munch": lambda r: pulse(
        r, 4, 0.25, lambda q: mix(crinkle(q, 0.16, 600, 4500), 0.4 * thump(q, 170, 0.08))
    ),
}
EARTH_AND_SKY: dict[str, Recipe] = {
    "rumble": lambda r: mix(quake(r, 2.5), after(0.5, 0.15 * rubble(r, 1.7, 18))),
    "eruption": lambda r: mix(
        clip("explosion", 2.2, "G3"), 0.5 * quake(r, 2.5), after(0.8, 0.3 * rubble(r, 1.5, 22))
    ),
    "rocks": lambda r: room(mix(rubble(r, 1.4, 36), 0.6 * scatter(r, 0.9, 5, thump, 0.4))),
    "boulder": lambda r: shape(
        mix(grind(r, 3, 90), 0.6 * pulse(r, 10, 0.28, lambda q: thump(q, 80, 0.35))), 0.3, 0.7, 1, 0.7, 0
    ),
    "stone-door": stone_door,
    "thunder": thunder,
    "wind": wind,
    "rustle": lambda r: series(r, (0, 0.25, 0.5), lambda q: crinkle(q, 0.5), 0.8),
    "fire": lambda r: flame(r, 1.4),
    "sizzle": lambda r: mix(puff(r, 1.4, 3000, 9000, 0.05), 0.6 * crackle(r, 1.1, 120, 0.2)),
}
THINGS: dict[str, Recipe] = {
    "footsteps": lambda r: steps(r, 4, 0.44),
    "running": lambda r: steps(r, 8, 0.17),
    "stomp": lambda r: room(
        pulse(r, 3, 0.6, lambda q: mix(thump(q, 70, 0.5), 0.4 * rubble(q, 0.15, 5))), 1, 0.3
    ),
    "thud": lambda r: room(thump(r, 95, 0.35)),
    "crash": lambda r: room(mix(thump(r), scatter(r, 0.95, 16, pan, 0.25), 0.5 * rubble(r, 0.6, 8))),
    "creak": lambda r: room(creak(r, 1.1, (25, 70, 150, 110, 210))),
    "slam": lambda r: room(
        mix(thump(r, 100, 0.3), wood(r, 210, 0.2), after(0.03, 0.25 * metal(r, 1200, 0.15))), 0.8
    ),
    "knock": lambda r: room(pulse(r, 3, 0.19, lambda q: mix(wood(q, 260, 0.12), 0.5 * thump(q, 140, 0.1)))),
    "click": lambda r: room(
        mix(0.6 * metal(r, 1900, 0.04), after(0.09, mix(wood(r, 700), metal(r, 1300, 0.07))))
    ),
    "chains": lambda r: room(chains(r), 0.8, 0.3),
    "chop": chop,
    "net": lambda r: mix(
        swish(r, 0.5, 500, 1700, 700), after(0.4, mix(0.6 * crinkle(r, 0.35), 0.5 * thump(r, 150)))
    ),
    "twang": twang,
    "snap": lambda r: room(
        mix(0.5 * crackle(r, 0.05, 6), after(0.05, mix(wood(r, 1100, 0.05), puff(r, 0.05, 900, 7000))))
    ),
    "paper": lambda r: mix(crinkle(r, 0.7, 900, 7000), after(0.5, 0.6 * puff(r, 0.15, 300, 2500, 0.01))),
    "bell": lambda r: pulse(r, 3, 0.12, lambda q: glass(q, 1975.5, 1.1), 0.8),
    "whistle": lambda r: mix(
        *(
            after(at, whistle(r, s, p * 0.94, p, p, p))
            for p in (587, 740, 880)
            for at, s in ((0, 0.22), (0.3, 0.55))
        )
    ),
    "heartbeat": lambda r: pulse(r, 3, 0.62, lambda q: series(q, (0, 0.19), lambda s: thump(s, 70), 0.7)),
}
CARTOON: dict[str, Recipe] = {
    "boing": lambda r: spring(r, 0.9, 190),
    "slide-up": lambda r: whistle(r, 0.8, 480, 750, 1250, 1750),
    "slide-down": lambda r: whistle(r, 0.9, 1750, 1300, 750, 420),
    "bonk": lambda r: room(mix(wood(r, 480, 0.2), die(glide(0.3, 520, 300, 260)))),
    "zip": lambda r: mix(die(glide(0.35, 500, 2400, 3000), 0.05), 0.6 * swish(r, 0.3, 900, 4000)),
    "tiptoe": lambda _: room(play("pizzicato", "D4:.25 r:.1 F4:.25 r:.1 G#4:.25 r:.1 A4")),
    "honk": lambda r: pulse(r, 2, 0.24, lambda q: voice(q, 0.19, (330, 370, 360), "ee", 1.1, 0.02)),
}
MUSIC: dict[str, Recipe] = {
    "gong": gong,
    "magic": lambda r: room(
        mix(play("harp", "D4:.07 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6:.8"), after(0.6, 0.3 * twinkle(r, 0.8, 9))),
        1.2,
        0.3,
    ),
    "shimmer": lambda r: room(mix(play("celesta", "A5+E6~:1.4"), 0.5 * twinkle(r, 1.6, 20)), 1.5, 0.5),
    "drums": lambda _: room(
        mix(
            play("kit", "f tumba:.5 conga:.25 conga slap:.5 tumba conga:.25 conga slap:.5 tumba>:1", 130),
            play("taiko", "f D3:1.5 D3 D3>:1", 130),
        )
    ),
    "sting-danger": lambda _: room(
        mix(play("brass", "f D3+D4':.3 F3+F4' ff G#3+D4+G#4:.9"), play("timpani", "f D3:.3 D3 G#2~:.9")),
        1.2,
        0.3,
    ),
    "sting-spooky": lambda _: room(
        mix(play("tremolo", "D4+G#4+C#5:1.5"), 0.7 * play("celesta", "D6:.25 C#6 G#5 F5:.8")), 1.4, 0.4
    ),
    "sting-mystery": lambda _: room(
        mix(play("vibraphone", "D4:.22 F4 A4 C#5 E5:1"), 0.5 * play("strings", "D3+A3:1.5")), 1.4, 0.4
    ),
    "sting-happy": lambda _: room(
        mix(play("brass", "f A3+C#4+E4+A4':.17 D4+F#4+A4+D5:.7"), 0.5 * play("glockenspiel", "A5:.17 D6:.6")),
        1,
        0.3,
    ),
    "sting-sad": lambda _: room(play("trombone", "f D4:.38 C#4 C4 B3:.9"), 0.8),
    "sting-idea": lambda r: room(mix(glass(r, 1760, 1), 0.5 * glass(r, 2637, 0.7))),
    "fanfare": lambda _: room(
        mix(
            play("trumpet", "f A4:1/3 A4 A4 D5:1 A4:.5 D5 F#5+D5+A4:2", 140),
            0.7 * play("horn", "f r D4+F#4:2 D4+F#4+A3", 140),
            0.7 * play("timpani", "f r D3 A2 D3", 140),
        ),
        1.3,
        0.3,
    ),
    "theme": lambda _: room(
        mix(
            play("pan-flute", "D5:1.5 A4:.5 D5 E5 F#5:1 G5:.5 F#5 E5:1 C5:1.5 E5:.5 D5:1.5", 132),
            0.6 * play("marimba", "D3:.5 A3 D4 A3 F#4 A3 D4 A3 C3 G3 C4 G3 E4 G3 C4 G3 D3+A3+F#4:1", 132),
        ),
        1.2,
        0.3,
    ),
    "choir": lambda _: room(play("choir", "Bb3+D4+F4+Bb4:.9 A3+D4+F#4+D5:1.4"), 1.6, 0.5),
    "lullaby": lambda _: room(play("music-box", "F#5:.4 A5 F#5 E5 D5:.8"), 1.2, 0.3),
}
CUES = WATER | CREATURES | EARTH_AND_SKY | THINGS | CARTOON | MUSIC
