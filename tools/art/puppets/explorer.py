"""The player's own puppet. All six animals have the same parts, looks and acts."""

import re
from dataclasses import replace

from game.rules.players import HATS
from tools.art.drawings.cast.animals import ANIMALS, Animal
from tools.art.drawings.cast.figures import ANKLE, limb
from tools.art.drawings.cast.heads import head, on_crown
from tools.art.drawings.cast.markup import at, filtered, mirrored, use
from tools.art.puppets.faces import look, part

SCALE = 0.6  # from the cast's drawings to the stage
REACH = 30, 84  # from a shoulder to its paw
EYE_SIZE = 0.72
NECK_TOPS = {"flamingo": (-24, -70), "llama": (0, -48)}  # a head on a long neck turns here, not at the collar
NOSES = {
    "tiger": (0, 18),
    "elephant": (0, 18),
    "flamingo": (30, 16),
    "gorilla": (0, 14),
    "llama": (0, 22),
    "frog": (0, -4),
}
# The moods that each of the cast's mouths serves for.
MOUTHS = {"idle": "plain", "cheer": "happy talk surprised", "groan": "sad scared cross dizzy", "sly": "sly"}
ARMS_DOWN = "me.arm turn 0 in 0.3; me.arm-back turn 0 in 0.3"
ACTS = {
    "idle": "me.head keep bob much 1.3 in 2.6",
    "touch": "me swap happy; me do squash; me.hat do hop much 45 in 0.6; me.hat do spin in 0.6; sound giggle",
    "rest": f"me stop swap plain; {ARMS_DOWN}; me.head turn 0 in 0.3; me.body turn 0 in 0.3;"
    "me.leg turn 0 in 0.3; me.leg-back turn 0 in 0.3",
    "wave": "me swap happy; me.arm turn -100 in 0.25\n+0.25: me.arm do wobble much 20 times 3 in 1\n"
    "+1.25: me.arm turn 0 in 0.3; me swap plain",
    "point": "me.arm turn -75 in 0.25 ease spring",
    "reach": "me.arm turn -108 in 0.3; me.arm-back turn 108 in 0.3",
    "cheer": "me stop swap happy; me.arm turn -108 in 0.2; me.arm-back turn 108 in 0.2;"
    "me do hop times 3 in 1.3; me.leg do tip much -30 times 3 in 1.3;"
    "me.leg-back do tip much 30 times 3 in 1.3",
    "slump": f"me stop swap sad; {ARMS_DOWN}; me.head turn 12; me.body turn 5; me do squash much 0.1 in 0.8",
    "startle": "me swap scared; me do hop much 40; me.hat do hop much 40 in 0.55;"
    "me.arm do tip much -110 in 0.6; me.arm-back do tip much 110 in 0.6",
    "panic": "me swap scared; me.arm turn -100 in 0.2; me.arm-back turn 100 in 0.2;"
    "me.arm keep wobble much 22 in 0.3; me.arm-back keep wobble much 22 in 0.34",
    "tremble": "me swap scared keep shake much 2; me.arm turn 70 in 0.2; me.arm-back turn -70 in 0.2",
    "shrug": "me swap sly; me.arm do tip much -75 in 1; me.arm-back do tip much 75 in 1;"
    "me.head do tip much 10 in 1",
    "think": "me swap sly; me.head turn -8 in 0.3; me.arm turn -150 in 0.3\n"
    "+0.3: me.arm do wobble much 6 times 4 in 1",
    "push": "me swap cross; me.body turn 16 in 0.3; me.arm turn -85 in 0.3; me.arm-back turn -115 in 0.3;"
    "me.leg-back turn 28 in 0.3",
    "sit": "me.leg turn -75 in 0.25; me.leg-back turn 75 in 0.25",
    "brandish": "me stop swap sly; me.arm turn -85 in 0.25 ease spring\n"
    "+0.3: me.paw do wobble much 22 in 0.5",
    "swing": "me.arm turn -135 in 0.15; me.paw turn -35 in 0.15\n"
    "+0.2: me.arm turn -45 in 0.12; me.paw turn 70 in 0.12\n"
    "+0.55: me.arm turn -90 in 0.25; me.paw turn 0 in 0.25",
}


def drawings() -> dict[str, str]:
    acts = "".join(f'<act name="{name}">{text}</act>' for name, text in ACTS.items())
    found = {}
    for animal in ANIMALS:
        found[f"explorer-{animal.name}"] = _svg(animal, _figure(animal), 3, acts)
        found[f"little-{animal.name}"] = _svg(animal, _little(animal), 1.2)
    return found


def _svg(animal: Animal, figure: str, zoom: float, acts: str = "") -> str:
    return (
        f'<svg data-zoom="{zoom}" data-parts="cast/_features cast/_hats cast/_{animal.name}">'
        f'<g stroke-linecap="butt">{at(0, 0, figure, SCALE)}</g>{acts}</svg>'
    )


def _little(animal: Animal) -> str:
    """Two pieces, so that a crowd is quick to draw: one arm, and all the rest as a look of the hat."""
    others = "".join(look(hat, _still(replace(animal, other_hat=use(f"hat-{hat}")))) for hat in HATS)
    figure = part("hat", 0, 0, look("plain", _still(animal)) + others)
    return figure + at(0, -animal.build.neck, _arm(animal, "", 0))


def _still(animal: Animal) -> str:
    build = animal.build
    legs = mirrored(_leg(animal, "", 0)) + _leg(animal, "", 0)
    face = at(0, -build.head_rise, head(animal, "idle"), build.head_scale)
    upper = at(0, -build.neck, use(f"{animal.name}-torso") + mirrored(_arm(animal, "", 0)) + face)
    return re.sub(r'data-\w+="[^"]*"', "", legs + upper)


def _figure(animal: Animal) -> str:
    neck = -animal.build.neck
    back = "" if animal.name == "frog" else use(f"{animal.name}-back")  # its net would pass for a weapon
    legs = mirrored(_leg(animal, "-back", -20)) + _leg(animal, "", 20)
    torso = filtered("cut", use(f"{animal.name}-torso")) + part("tummy", 0, 55) + part("pocket", 30, 80)
    x, y = NECK_TOPS.get(animal.name, (0, 0))
    face = part("head", x, y, at(0, -animal.build.head_rise, _head(animal), animal.build.head_scale))
    upper = torso + face + mirrored(_arm(animal, "-back", 14)) + _arm(animal, "", -14)
    return at(0, neck, back) + legs + at(0, neck, part("body", 0, 90, upper))


def _head(animal: Animal) -> str:
    name, colours, eyes = animal.name, animal.colours, animal.eyes
    spots = f"{eyes.x - eyes.apart},{eyes.y} {eyes.x + eyes.apart},{eyes.y}"
    mouths = "".join(look(moods, use(f"{name}-{drawn}")) for drawn, moods in MOUTHS.items())
    return (
        filtered("cut", use(f"{name}-head"))
        + _hat(animal)
        + f'<eyes at="{spots}" size="{EYE_SIZE * eyes.scale:.2f}" iris="{colours.iris}" lid="{colours.lid}" '
        f'brow="{colours.brow}"/>'
        + part("mouth", 0, 40, mouths)
        + part("nose", *NOSES[name])
        + part("top", 0, -62)
    )


def _hat(animal: Animal) -> str:
    others = "".join(look(hat, on_crown(animal, use(f"hat-{hat}"))) for hat in HATS)
    return part("hat", 0, -55, look("plain", use(f"{animal.name}-hat")) + others)


def _arm(animal: Animal, side: str, walk: float) -> str:
    shoulder, (across, down) = animal.build.shoulder, REACH
    x, y = shoulder + across, 18 + down
    drawn = limb(animal, f"M{shoulder} 18Q{x} 44 {x} {y}", animal.build.arm)
    drawn += at(x, y, use(f"{animal.name}-fist"), animal.build.paw, 172)
    paw = part(f"paw{side}", x, y + 6, more='data-upright=""')
    return part(f"arm{side}", shoulder, 18, filtered("cut", drawn) + paw, f'data-walk="{walk}"')


def _leg(animal: Animal, side: str, walk: float) -> str:
    hip, top = animal.build.hip, 88 - animal.build.neck
    bow = 22 if animal.name == "frog" else 3
    drawn = limb(
        animal,
        f"M{hip} {top}Q{hip + bow} {top * 0.65} {hip + 3} {-ANKLE - animal.build.leg / 4}",
        animal.build.leg,
    )
    drawn += at(hip + 3, -ANKLE, use(f"{animal.name}-foot"))
    return part(
        f"leg{side}",
        hip,
        top,
        filtered("cut", drawn) + part(f"foot{side}", hip + 8, 0),
        f'data-walk="{walk}"',
    )
