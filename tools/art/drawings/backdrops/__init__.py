"""The backdrops, and the loose foliage that the game moves over them."""

from tools.art.drawings.backdrops import places
from tools.art.drawings.backdrops.plants import ruled_leaves
from tools.art.drawings.cast.markup import at, filtered, picture, use

LEAVES = "foliage/_leaves"
BACKDROPS = {
    "title": (places.title, "backdrops/_temple backdrops/_title"),
    "table": (places.table, ""),
    "camp": (places.camp, "backdrops/_temple backdrops/_camp cast/_features"),
    "vault": (places.vault, "backdrops/_vault cast/_features"),
}
FRONDS = (("monstera", "#2f9e66"), ("fern", "#45a856"), ("banana", "#2c9457"), ("fan", "#2f9a5a"))
CONFETTI = (("lance", "#62bd58"), ("heart", "#ffc533"), ("monstera", "#2fae6a"))


def drawings() -> dict[str, str]:
    ruled = ruled_leaves()
    found = {
        f"backdrops/{name}": picture(
            1920, 1200, ruled + draw(), f"{LEAVES} {parts}", 'data-zoom="1.5" data-format="jpg"'
        )
        for name, (draw, parts) in BACKDROPS.items()
    }
    for number, (kind, colour) in enumerate(FRONDS, 1):
        found[f"foliage/frond-{number}"] = picture(300, 420, ruled + places.frond(kind, colour), LEAVES)
    for number, (kind, colour) in enumerate(CONFETTI, 1):
        leaf = filtered("cut", at(32, 60, use(kind, colour), 0.55))
        found[f"foliage/leaf-{number}"] = picture(64, 64, leaf, LEAVES)
    return found
