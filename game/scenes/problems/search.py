"""Searching the tiles. The circle itself stays on the table, and turns them."""

from collections.abc import Iterable
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import around, shifted
from game.rules.problems.pieces import Tile
from game.rules.problems.search import Search, Searching, TurnTile
from game.rules.problems.table import ProblemAction, ProblemEvent, Solved
from game.scenes.guide import Prompt
from game.scenes.problems.antics import Antic
from game.scenes.problems.context import TableContext
from game.scenes.problems.places import CIRCLE, TILE_PLACES
from game.scenes.problems.view import WINDOW, Gesture, Print, ProblemView
from game.ui.motion import between, ease, mix, progress
from game.ui.targets import Target

GRIP = 150
FOUND_WIDTH = 380
LEAP = 0.2  # of the moment, to leave its tile and to go back

_HOPS = (0, 0, -130, 0, -130, 0, 0)
_SQUASH = (1, 0.75, 1.15, 0.75, 1.15, 0.8, 1)
ANTICS: dict[Tile, tuple[Antic, str]] = {
    "parrot": (
        Antic(
            x=(0, 0, 210, 0, -210, 0, 0),
            y=(0, 90, -50, -200, -50, 90, 0),
            turn=(0, 0, -90, -180, -270, -360, -360),
        ),
        "parrot",
    ),
    "snake": (Antic(turn=(0, 14, -14, 14, -14, 14, 0), tall=(1, 0.7, 1.45, 1.45, 1.45, 0.7, 1)), "hiss"),
    "monkey": (
        Antic(y=(0, 0, -190, -190, 0, -50, 0), turn=(0, -15, 120, 240, 360, 360, 360), tall=_SQUASH),
        "monkey",
    ),
    "butterfly": (
        Antic(x=(0, -170, 0, 170, 0), y=(0, -60, -150, -60, 0), wide=(1, 0.25) * 6 + (1,)),
        "sparkle",
    ),
    "turtle": (
        Antic(x=(0, -60, -20, 20, 60, 60, 0), y=(0, 0, 0, 0, -120, 0, 0), turn=(0, -6, 6, -6, 180, 360, 360)),
        "hop",
    ),
    "compass": (Antic(turn=(0, -30, 400, 700, 740, 720)), "block-turn"),
    "lantern": (Antic(x=(0, 70, -70, 45, -25, 0), turn=(0, -28, 28, -18, 10, 0)), "sparkle"),
    "rope": (Antic(y=_HOPS, wide=_SQUASH[::-1], tall=_SQUASH), "boing"),
    "boot": (Antic(x=(0, -120, -60, 0, 60, 120, 0), y=_HOPS, turn=(0, 0, -20, 0, -20, 0, 0)), "hop"),
    "binoculars": (Antic(x=(0, -150, -150, 150, 150, 0), turn=(0, -14, -14, 14, 14, 0)), "pop"),
}


class SearchView(ProblemView[Search, Searching]):
    on_panel = False
    has_moment = True
    by_lantern = True

    @staticmethod
    def face(card: Search) -> list[Print]:
        return [
            Print(f"tiles/{card.tile}", shifted(WINDOW, 0, -14), 230),
            Print("table/magnifier", (76, 70), 100),
        ]

    @staticmethod
    def pictures(card: Search, context: TableContext) -> Iterable[Picture]:
        return [Sprite(f"found/{card.tile}", FOUND_WIDTH)]

    def targets(self) -> list[Target]:
        covered = self._covered()
        return [
            Target(
                f"tile-{place}",
                around(TILE_PLACES[place], GRIP),
                partial(self.context.act, TurnTile(place)),
                default=place == covered[0],
                sound=None,
            )
            for place in covered
        ]

    def prompt(self) -> Prompt:
        line, first = f"find-{self.problem.card.tile}", TILE_PLACES[self._covered()[0]]
        return Prompt(line, self.context.table.cards_posed, first, lesson="lesson-search", urgent=True)

    def gesture(self, action: ProblemAction) -> Gesture | None:
        return (TILE_PLACES[action.place], None) if isinstance(action, TurnTile) else None

    def show(self, event: ProblemEvent) -> None:
        if isinstance(event, Solved):
            self.audio.effect(ANTICS[self.problem.card.tile][1])

    def draw_carried(self, canvas: Canvas) -> None:
        """What was found leaps out of its tile, shows off, and goes back."""
        if self.moment is None:
            return
        tile = self.problem.card.tile
        out = ease(min(progress(self.moment, LEAP), progress(1 - self.moment, LEAP)))
        at = between(TILE_PLACES[self.context.table.tiles.index(tile)], CIRCLE, out)
        canvas.sprite("ui/halo", at, 250, scale=2.4 * out)
        ANTICS[tile][0].draw(canvas, f"found/{tile}", at, FOUND_WIDTH, self.moment, size=mix(0.4, 1, out))

    def _covered(self) -> list[int]:
        return [place for place in range(len(TILE_PLACES)) if place not in self.context.table.face_up]
