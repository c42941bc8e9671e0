"""An explorer's head in each mood, and the medallion that frames it."""

from tools.art.drawings.cast.animals import Animal
from tools.art.drawings.cast.markup import at, filtered, mirrored, oval, shape, use

# The height and tilt of the left and right brows.
BROWS = {
    "idle": ((-23, 4), (-23, 4)),
    "cheer": ((-21, 0), (-21, 0)),
    "groan": ((-20, 24), (-20, 24)),
    "sly": ((-14, -16), (-25, -4)),
}
# The shift and tilt of the hat, which jumps for joy and slips in despair.
HATS = {"idle": (0, 0, 0), "cheer": (3, -5, -6), "groan": (-4, 1, 10), "sly": (3, 0, -5)}
SIZE = 0.87  # of a head in its medallion


def head(animal: Animal, mood: str) -> str:
    x, y, turn = HATS[mood]
    worn = use(f"{animal.name}-hat") if animal.other_hat is None else on_crown(animal, animal.other_hat)
    hat = at(x, y, worn, turn=turn)
    return use(f"{animal.name}-head") + _eyes(animal, mood) + hat + use(f"{animal.name}-{mood}")


def on_crown(animal: Animal, hat: str) -> str:
    x, y, scale = animal.crown
    return at(x, y, hat, scale)


def medallion(animal: Animal, mood: str) -> str:
    colours = animal.colours
    disc = oval(0, 0, 88, 88, colours.signature) + oval(0, 0, 75, 75, colours.backing)
    rays = "".join(
        at(0, 0, shape("M0 0-10-73Q0-75 10-73Z", colours.signature, 0.22), turn=turn)
        for turn in range(0, 360, 30)
    )
    # Shoulders end inside the rim, while ears and hats may break it.
    clip = '<clipPath id="bowl"><circle cx="100" cy="104" r="75"/></clipPath>'
    build = animal.build
    chest = at(100, 108 + SIZE * build.head_rise / build.head_scale, use(f"{animal.name}-torso"), 0.85)
    face = at(100, 108, head(animal, mood), SIZE, {"cheer": -5, "groan": 4}.get(mood, 0))
    return (
        filtered("sticker", at(100, 104, disc + rays))
        + f'{clip}<g clip-path="url(#bowl)">{chest}</g>'
        + filtered("sticker", face)
    )


def _eyes(animal: Animal, mood: str) -> str:
    colours, eyes = animal.colours, animal.eyes
    eye = f'<use href="#eye-{mood}" fill="{colours.iris}" color="{colours.lid}"/>'
    brow = f'<use href="#brow" fill="{colours.brow}" stroke="{colours.brow}"/>'
    left, right = (at(0, height, brow, turn=tilt) for height, tilt in BROWS[mood])
    # Only sad lids are mirrored: otherwise both eyes look one way and share their highlights.
    left = (mirrored(eye) if mood == "groan" else eye) + mirrored(left)
    right = eye + right + (at(12, 26, use("tear"), 0.85) if mood == "groan" else "")
    return at(eyes.x - eyes.apart, eyes.y, left, eyes.scale) + at(
        eyes.x + eyes.apart, eyes.y, right, eyes.scale
    )
