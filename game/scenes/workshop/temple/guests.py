"""Six explorers who wait beside the site. With every block, another climbs on to the temple."""

from dataclasses import dataclass

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted
from game.rules.players import CHARACTERS
from game.rules.problems import blocks
from game.rules.problems.blocks import SITE_HEIGHT, SITE_WIDTH, Site
from game.scenes.problems.places import KIT
from game.scenes.problems.site import cell_box
from game.ui.layout import anchored, grid
from game.ui.motion import between, bump, ease, mix, progress

QUEUE = [box.centre for box in grid(anchored(KIT, "top", KIT.w, 700, margin=10), 2, 3)]
WIDTH, ON_THE_ROOF = 190, 0.5  # in the queue, and the share of that size up there
FEET = 50  # under the middle of a figure on the roof
HIGHEST_ROOF = SITE_HEIGHT - 2  # on the top row, a guest would be behind the buttons
HOP_MS, CHEER_MS = 520, 380


@dataclass
class Guest:
    character: str
    start: Point
    goal: Point
    sizes: tuple[float, float] = (1, 1)
    age: float = HOP_MS

    @property
    def at(self) -> Point:
        return between(self.start, self.goal, ease(progress(self.age, HOP_MS)), arc=130)

    @property
    def size(self) -> float:
        return mix(*self.sizes, progress(self.age, HOP_MS))

    def go(self, goal: Point, size: float, *, at_once: bool) -> None:
        if goal != self.goal:
            self.start, self.sizes = self.at, (self.size, size)
            self.goal, self.age = goal, HOP_MS if at_once else 0


class Guests:
    def __init__(self, site: Site) -> None:
        self._guests = [Guest(character, at, at) for character, at in zip(CHARACTERS, QUEUE, strict=True)]
        self.follow(site, at_once=True)

    @property
    def busy(self) -> bool:
        return any(guest.age < HOP_MS for guest in self._guests)

    def pictures(self) -> list[Sprite]:
        poses = ("idle", "cheer", "groan")
        return [Sprite(f"cast/{character}-{pose}", WIDTH) for character in CHARACTERS for pose in poses]

    def follow(self, site: Site, *, at_once: bool) -> None:
        """Whoever can stay where they are does."""
        climbers = self._guests[: len([block for block in site if block])]
        roofs = _roofs(site)[: len(climbers)]
        free = [roof for roof in roofs if all(guest.goal != roof for guest in climbers)]
        for guest, place in zip(self._guests, QUEUE, strict=True):
            if guest not in climbers:
                guest.go(place, 1, at_once=at_once)
            elif guest.goal not in roofs:
                guest.go(free.pop(0), ON_THE_ROOF, at_once=at_once)

    def update(self, ms: float) -> None:
        for guest in self._guests:
            guest.age += ms

    def draw(self, canvas: Canvas, finished: bool, party_ms: float | None) -> None:
        """They jump for as long as there is a party."""
        for number, guest in enumerate(self._guests):
            pose = "cheer" if finished else "idle"
            if guest.age < HOP_MS:
                pose = "groan" if guest.goal in QUEUE else "cheer"
            jump = 0 if party_ms is None else 34 * bump((party_ms / CHEER_MS + number / 3) % 1)
            canvas.sprite(
                f"cast/{guest.character}-{pose}", shifted(guest.at, 0, -jump), WIDTH, scale=guest.size
            )


def _roofs(site: Site) -> list[Point]:
    """The highest first, and elbow room before crowding."""
    tops = dict.fromkeys(range(SITE_WIDTH), -1) | dict(sorted(blocks.filled(site)))
    roomy = [x for x in tops if tops[x] <= HIGHEST_ROOF]
    by_height = sorted(roomy, key=lambda x: (-tops[x], abs(x - SITE_WIDTH // 2)))
    chosen: list[int] = []
    for x in by_height:
        if all(abs(x - other) > 1 or tops[x] != tops[other] for other in chosen):
            chosen.append(x)
    chosen += [x for x in by_height if x not in chosen]
    chosen += [x for x in tops if x not in chosen]
    squares = (cell_box(x, min(tops[x], HIGHEST_ROOF)) for x in chosen)
    return [(square.centre[0], square.y - FEET) for square in squares]
