"""One player's card in the lobby: its layout and its picture."""

from dataclasses import dataclass

from game.content.levels import level_of
from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, row, shifted
from game.rules.players import LEVEL_NAMES, LevelName, Player
from game.ui import theme

AGES: dict[LevelName, str] = {"cub": "4 to 7", "explorer": "8 and up", "legend": "experts"}


@dataclass(frozen=True)
class SeatCard:
    box: Box
    problems: bool  # has room for a level, a key and the sand

    def _row(self, y: float, height: float) -> Box:
        return Box(self.box.x + 26, self.box.y + y + 270 * (not self.problems), self.box.w - 52, height)

    @property
    def figure(self) -> Point:
        return self.box.centre[0], self.box.y + (156 if self.problems else 300)

    @property
    def flag(self) -> Box:
        return Box(self.box.x + 24, self.box.y + 24, 80, 76)

    @property
    def remove(self) -> Box:
        return Box(self.box.right - 104, self.box.y + 24, 80, 76)

    def arrow(self, way: int) -> Box:
        return around((self.box.centre[0] + way * (self.box.w / 2 - 60), self.figure[1] + 50), 72, 92)

    @property
    def name(self) -> Box:
        return self._row(296, 80)

    @property
    def kind(self) -> Box:
        return self._row(380, 84)

    @property
    def levels(self) -> dict[LevelName, Box]:
        return dict(zip(LEVEL_NAMES, row(self._row(470, 116).centre, 3, 126, 116, 4), strict=True))

    @property
    def key(self) -> Box:
        return self._row(648, 84)._replace(w=88)

    def sand(self, way: int) -> Box:
        return around((self.box.right - 168 + 108 * way, self.key.centre[1]), 68, 76)

    def draw(self, canvas: Canvas, player: Player, bravest: bool, hop: float) -> None:
        if bravest:
            canvas.frame("ui/glow", self.box.inset(-16))
        canvas.frame("ui/panel", self.box)
        width = 206 if self.problems else 320
        canvas.sprite("ui/halo", self.figure, width * 1.4)
        canvas.sprite("ui/shadow", shifted(self.figure, 0, width * 0.61), width * 0.8)
        pose = "cheer" if hop or bravest else "idle"
        canvas.sprite(f"cast/{player.character}-{pose}", shifted(self.figure, 0, -34 * hop), width)
        if self.problems:
            canvas.text(f"{player.level.title()}: {AGES[player.level]}", self._row(590, 52), theme.LABEL)
            sand = around((self.box.right - 168, self.key.centre[1]), 140, 70)
            canvas.sprite("icons/hourglass", (sand.x + 22, sand.centre[1]), 48)
            canvas.text(
                f"{level_of(player).sand_ms // 1000} s", sand._replace(x=sand.x + 46, w=94), theme.LABEL
            )
