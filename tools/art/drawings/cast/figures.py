"""An explorer's body: whole, as a board piece, as the guardian, and as a reaching arm."""

from dataclasses import dataclass

from tools.art.drawings.cast.animals import Animal
from tools.art.drawings.cast.heads import head
from tools.art.drawings.cast.markup import at, filtered, line, mirrored, oval, shape, use


@dataclass(frozen=True)
class Arm:
    """A right arm. Its elbow is measured from the shoulder, and its paw from the neck."""

    elbow: tuple[float, float]
    paw: tuple[float, float]
    turn: float
    grip: str
    in_front: bool = False


WAVE = Arm((62, 24), (112, -12), 18, "paw")
RAISED = Arm((66, -14), (106, -66), 14, "paw")
PUNCH = Arm((70, -4), (116, -56), 14, "fist")
FLUNG = Arm((54, 14), (114, -4), 40, "paw")
ON_HIP = Arm((84, 34), (62, 78), -122, "fist")
LOOSE = Arm((34, 20), (88, 84), 168, "fist")
KNUCKLE = Arm((48, 30), (104, 124), 178, "fist")
DROOP = Arm((26, 20), (74, 104), 178, "paw")
CLUTCH = Arm((74, 30), (84, -22), -22, "fist", in_front=True)
ARMS = {
    "waving": (ON_HIP, WAVE),
    "resting": (LOOSE, ON_HIP),
    "knuckling": (KNUCKLE, KNUCKLE),
    "punching": (PUNCH, PUNCH),
    "flapping": (RAISED, RAISED),
    "flinging": (FLUNG, FLUNG),
    "drooping": (DROOP, DROOP),
    "clutching": (CLUTCH, CLUTCH),
}
ANKLE = 20
CLOAK = "#1e2850"


def whole(animal: Animal, mood: str) -> str:
    build = animal.build
    pose = animal.arms[("idle", "cheer", "groan").index(mood)]
    sag, lean, nod = {"idle": (0, 0, -3), "cheer": (0, 2, 5), "groan": (14, 2, 9)}[mood]
    left, right = ARMS[pose]
    arms = mirrored(_arm(animal, left)) + _arm(animal, right)
    face = filtered("cut", at(0, sag / 2 - build.head_rise, head(animal, mood), build.head_scale, nod))
    torso = filtered("cut", use(f"{animal.name}-torso"))
    upper = torso + face + arms if left.in_front else arms + torso + face
    neck = sag - build.neck
    figure = (
        at(0, neck, use(f"{animal.name}-back"), turn=lean)
        + _legs(animal, mood, neck + 88)
        + at(0, neck, upper, turn=lean)
    )
    weather = {"idle": "", "cheer": use("confetti"), "groan": at(48, 42, use("cloud"))}[mood]
    return oval(150, 385, 84, 10, "#06140f", 0.3) + weather + filtered("lift", at(150, 385, figure))


def piece(animal: Animal) -> str:
    colours = animal.colours
    base = oval(48, 113.5, 37, 8, colours.signature) + oval(48, 113.5, 37, 8, "#000", 0.28)
    base += oval(48, 110, 37, 8, colours.signature) + oval(48, 110, 22, 4.5, "#000", 0.2)
    body = _legs(animal, "groan", -60) + at(0, -126, _small_torso(animal))
    face = filtered("cut", at(48, 53, head(animal, "idle"), 0.45))
    return filtered("sticker", base + at(48, 112, body, 0.29) + face)


def guard(animal: Animal, mood: str) -> str:
    """The bust wears a dark cloak, so that the paws in front of it stand out."""
    half = shape("M-1-10H40C104-4 134 40 138 104Q76 124-1 122Z", CLOAK)
    half += shape("M84 30Q104 70 100 114L78 118Q90 70 84 30Z", "#000", 0.25)
    half += line("M134 100Q76 119 0 117", "#ffc533", 5, "9 6", "butt")
    collar = shape("M-1 0 62-44Q84-24 76 6Q40 34-1 40Z", animal.colours.cloth)
    collar += shape("M-1 6 60-34Q70-20 66 0Q40 20-1 26Z", "#000", 0.2)
    bust = at(150, 170, half + mirrored(half) + filtered("cut", collar + mirrored(collar)))
    neck = line("M140 150V178", animal.colours.shade, 30)
    face = filtered("cut", at(150, 116, head(animal, mood), 1.04, -3))
    return filtered("lift", bust + neck + face)


def reaching(animal: Animal, grip: str) -> str:
    colours = animal.colours
    width = min(max(animal.build.arm * 2, 44), 66)
    sleeve = shape("M42 206H118L122 252C122 302 38 302 38 252Z", colours.signature)
    sleeve += shape("M102 206H118L122 252Q120 284 86 289Q108 270 102 206Z", "#1a1008", 0.16)
    cuff = shape("M38 196Q80 186 122 196Q127 210 122 224Q80 214 38 224Q33 210 38 196Z", colours.cloth)
    cuff += line("M44 209Q80 200 116 209", "#ffe9b0", 2.5, "6 6")
    paw = at(80, 85, use(f"{animal.name}-{grip}"), 0.98)
    return filtered("sticker", limb(animal, "M80 132V206", width) + sleeve + filtered("cut", cuff) + paw)


def cover(animal: Animal) -> str:
    wrist = "M14 176 42 202"
    cuff = line(wrist, animal.colours.cloth, 20) + line(wrist, "#ffe9b0", 2.5, "6 6")
    return filtered("sticker", at(2.5, 2, use(f"{animal.name}-cover") + cuff, 0.96))


def _small_torso(animal: Animal) -> str:
    arm = _arm(animal, LOOSE)
    return arm + mirrored(arm) + use(f"{animal.name}-torso")


def limb(animal: Animal, path: str, width: float) -> str:
    colours = animal.colours
    drawn = line(path, colours.shade, width) + at(-width / 12, -1, line(path, colours.fur, width * 0.8))
    if animal.coat == "striped":
        return drawn + line(path, colours.brow, width, f"0 {width / 2:.1f} {width / 6:.1f} 0", "butt")
    if animal.coat == "woolly":
        return drawn + line(path, colours.fur, width * 1.2, f"0 {width * 0.7}")
    return drawn


def _arm(animal: Animal, arm: Arm) -> str:
    shoulder = animal.build.shoulder
    x, y = arm.paw
    path = f"M{shoulder} 22Q{min(shoulder + arm.elbow[0], 122)} {22 + arm.elbow[1]} {x} {y}"
    paw = at(x, y, use(f"{animal.name}-{arm.grip}"), animal.build.paw, arm.turn)
    return limb(animal, path, animal.build.arm) + filtered("cut", paw)


def _legs(animal: Animal, mood: str, top: float) -> str:
    hip = animal.build.hip
    bow = 34 if animal.name == "frog" else 3

    def leg(knee: float, knee_y: float, x: float, y: float, turn: float) -> str:
        path = f"M{hip} {top}Q{knee} {knee_y} {x} {y - animal.build.leg / 4}"
        drawn = limb(animal, path, animal.build.leg)
        return drawn + at(x, y, use(f"{animal.name}-foot"), turn=turn)

    standing = leg(hip + bow, top * 0.65, hip + 3, -ANKLE, 0)
    if mood == "cheer":
        return standing + mirrored(leg(hip + 40, top + 6, hip + 50, -50, -38))
    if mood == "idle" and animal.name == "flamingo":
        return mirrored(standing) + leg(hip + 84, top + 24, 2, -54, 80)
    return mirrored(standing) + standing
