"""The players down the side: their faces, coins and weapons."""

from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, shifted
from game.rules.lost_city.events import Hand
from game.rules.lost_city.tracks import WEAPONS, Weapon
from game.rules.players import Player
from game.scenes.lost_city.places import PLAYERS
from game.scenes.lost_city.shown import Shown
from game.scenes.seats import kind_picture
from game.ui import theme
from game.ui.motion import bump, progress

MOOD_MS = 2200


class Roster:
    def __init__(self, shown: Shown) -> None:
        self._shown = shown
        seats = len(shown.spaces)
        height = PLAYERS.h / seats
        self._boxes = [Box(PLAYERS.x, PLAYERS.y + n * height, PLAYERS.w, height - 2) for n in range(seats)]
        self._tall = seats == 2  # room for whole figures
        self._moods: dict[int, tuple[str, float]] = {}  # and for how long so far

    @property
    def busy(self) -> bool:
        return bool(self._moods)

    def react(self, seat: int, mood: str) -> None:
        self._moods[seat] = mood, 0.0

    def mood(self, seat: int) -> str:
        return self._moods[seat][0] if seat in self._moods else ""

    def purse(self, seat: int) -> Point:
        box = self._boxes[seat]
        return (box.x + 212, box.y + 108) if self._tall else (box.x + 128, box.centre[1] + 22)

    def rack(self, seat: int, weapon: Weapon) -> Point:
        box, step = self._boxes[seat], WEAPONS.index(weapon)
        if self._tall:
            return box.x + 190 + 60 * step, box.y + 180
        return box.x + 222 + 47 * step, box.centre[1] + 22

    def update(self, ms: float) -> None:
        self._moods = {seat: (mood, age + ms) for seat, (mood, age) in self._moods.items() if age < MOOD_MS}

    def draw(self, canvas: Canvas, players: Sequence[Player]) -> None:
        shown = self._shown
        canvas.frame("ui/glow", self._boxes[shown.seat].inset(-14))
        for seat, (player, box) in enumerate(zip(players, self._boxes, strict=True)):
            colour = theme.INK if seat == shown.seat else theme.PAPER
            canvas.frame("ui/panel" if seat == shown.seat else "ui/panel-dark", box, corner=30)
            style = theme.NAME._replace(colour=colour)
            name = Box(box.x + 104, box.centre[1] - 46, box.w - 120, 44)
            # A very wide name runs right across, and the face makes way.
            wide = not canvas.fit(player.title, name, style).whole
            if self._tall:
                canvas.text(player.title, Box(box.x + 10, box.y + 16, box.w - 20, 50), style)
            else:
                across = name._replace(x=box.x + 10, w=box.w - 20)
                canvas.text(player.title, across if wide else name, style, "centre" if wide else "left")
            self._draw_player(canvas, seat, player, wide)
            purse, size = self.purse(seat), 58 if self._tall else 44
            canvas.sprite("items/coin", purse, size)
            count = around(shifted(purse, size + 2, 0), size + 2, size)
            canvas.text(str(shown.coins[Hand(seat)]), count, theme.LABEL._replace(size=size, colour=colour))
            for weapon in WEAPONS:
                owned = weapon in shown.weapons[Hand(seat)]
                canvas.sprite(
                    f"items/{weapon}", self.rack(seat, weapon), size + 6, alpha=1 if owned else 0.18
                )

    def _draw_player(self, canvas: Canvas, seat: int, player: Player, small: bool) -> None:
        box, (mood, age) = self._boxes[seat], self._moods.get(seat, ("", 0.0))
        jump = -10 * bump(progress(age, 350))
        if self._tall:
            at = box.x + 88, box.y + 144 + jump
            canvas.sprite(f"cast/{player.character}-{mood or 'idle'}", at, 128)
        else:
            at = box.x + 56, box.centre[1] + jump + 22 * small
            canvas.sprite(f"cast/{player.character}-face{'-' * bool(mood)}{mood}", at, 56 if small else 94)
        if player.bot:
            canvas.sprite(kind_picture(player.bot), shifted(at, -28, 30), 50)
        if seat in self._shown.asleep:
            canvas.sprite("icons/sleep", shifted(at, -26, -30), 52)
