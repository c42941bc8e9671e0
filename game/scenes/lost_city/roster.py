"""The players down the side: their faces, coins and weapons."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, around, shifted
from game.rules.lost_city.events import Hand
from game.rules.lost_city.tracks import WEAPONS, Weapon
from game.rules.players import Character, Player
from game.scenes.lost_city.places import PLAYERS
from game.scenes.lost_city.shown import Shown
from game.scenes.seats import kind_picture
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, grid, rows
from game.ui.motion import bump, progress

MOOD_MS = 2200
BADGE = 50  # a bot's, or a sleeper's
CALL, STARS = 62, 58


@dataclass(frozen=True)
class _Plate:
    """Where the parts of one player's plate lie."""

    box: Box
    portrait: Box
    name: Box
    coin: Box
    count: Box
    rack: list[Box]


class _Face(NamedTuple):
    mood: str
    hop: float
    asleep: bool


def _short_plate(box: Box) -> _Plate:
    portrait, rest = columns(around(shifted(box.centre, -1, 0), box.w - 20, 92), 94, FILL)
    name, things = rows(rest, 44, 48)
    coin, count, *rack = columns(things, 48, 46, FILL, FILL, FILL)
    return _Plate(box, portrait, name, coin, count, rack)


def _tall_plate(box: Box) -> _Plate:
    """With two players there is room for whole figures."""
    name, rest = rows(box.inset(10, 16), 50, FILL)
    _, portrait, things = columns(rest, 14, 128, FILL)
    purse, rack = rows(things, 72, 72)
    coin, count = columns(purse, 62, 60)
    return _Plate(box, portrait, name, coin, count, columns(rack, 60, 60, 60))


class Roster:
    def __init__(self, shown: Shown) -> None:
        self._shown = shown
        seats = len(shown.spaces)
        self._tall = seats <= 2
        self._plates = [*map(_tall_plate if self._tall else _short_plate, grid(PLAYERS, 1, seats, gap=2))]
        self._moods: dict[int, tuple[str, float]] = {}  # and for how long so far

    @property
    def busy(self) -> bool:
        return bool(self._moods)

    def react(self, seat: int, mood: str) -> None:
        self._moods[seat] = mood, 0.0

    def purse(self, seat: int) -> Point:
        return self._plates[seat].coin.centre

    def rack(self, seat: int, weapon: Weapon) -> Point:
        return self._plates[seat].rack[WEAPONS.index(weapon)].centre

    def box(self, seat: int) -> Box:
        return self._plates[seat].box

    def call_boxes(self, seat: int) -> tuple[Box, Box]:
        """For the player's key, and for their call."""
        key, call = columns(
            around(shifted(self._plates[seat].rack[1].centre, 0, 2), 0, CALL), CALL - 8, CALL, gap=8
        )
        return key.inset(0, 4), call

    def stars_box(self, seat: int) -> Box:
        return anchored(self._plates[seat].portrait, "bottom-left", STARS, STARS, margin=-8)

    def pictures(self, characters: Sequence[Character]) -> list[Picture]:
        plate, moods = self._plates[0], ("", "cheer", "groan")
        return [
            *(Sprite(self._portrait(each, mood), plate.portrait.w) for each in characters for mood in moods),
            *(Sprite(f"items/{weapon}", plate.coin.w + 2) for weapon in WEAPONS),
            Sprite("items/coin", plate.coin.w - 4),
            *(Frame(panel, plate.box, 30) for panel in ("ui/panel", "ui/panel-dark")),
        ]

    def update(self, ms: float) -> None:
        self._moods = {seat: (mood, age + ms) for seat, (mood, age) in self._moods.items() if age < MOOD_MS}

    def draw(self, canvas: Canvas, players: Sequence[Player], calling: Collection[int]) -> None:
        """The seats that are `calling` leave room for the call, in their weapons' place."""
        shown = self._shown
        canvas.frame("ui/glow", self._plates[shown.seat].box.inset(-14))
        for seat, player in enumerate(players):
            mood, age = self._moods.get(seat, ("", 0.0))
            face = _Face(mood, 10 * bump(progress(age, 350)), seat in shown.asleep)
            weapons = None if seat in calling else frozenset(shown.weapons[Hand(seat)])
            playing, coins = seat == shown.seat, shown.coins[Hand(seat)]
            canvas.kept(self._draw_plate, seat, player, playing, face, coins, weapons)

    def _draw_plate(
        self,
        canvas: Canvas,
        seat: int,
        player: Player,
        playing: bool,
        face: _Face,
        coins: int,
        weapons: frozenset[Weapon] | None,
    ) -> None:
        plate = self._plates[seat]
        canvas.frame("ui/panel" if playing else "ui/panel-dark", plate.box, corner=30)
        style = theme.NAME if playing else theme.LIGHT_NAME
        name, portrait = plate.name, plate.portrait
        if not self._tall and not canvas.fit(player.title, name, style).whole:
            # A very wide name runs right across, and the face makes way.
            name = around((plate.box.centre[0], name.centre[1]), plate.box.w - 20, name.h)
            portrait = anchored(portrait.moved(0, 4), "bottom", 56, 56)
        canvas.text(player.title, name, style, "left" if name.x > portrait.x + BADGE else "centre")
        self._draw_player(canvas, player, face, portrait)
        canvas.sprite("items/coin", plate.coin.centre, plate.coin.w - 4)
        canvas.text(str(coins), plate.count, theme.SUBHEADING if playing else theme.LIGHT_SUBHEADING)
        if weapons is not None:
            for weapon, hook in zip(WEAPONS, plate.rack, strict=True):
                alpha = 1 if weapon in weapons else 0.18
                canvas.sprite(f"items/{weapon}", hook.centre, plate.coin.w + 2, alpha=alpha)

    def _draw_player(self, canvas: Canvas, player: Player, face: _Face, portrait: Box) -> None:
        at = shifted(portrait.centre, 0, -face.hop)
        canvas.sprite(self._portrait(player.character, face.mood), at, portrait.w)
        if player.bot:
            canvas.sprite(kind_picture(player.bot), shifted(at, -28, 30), BADGE)
        if face.asleep:
            canvas.sprite("icons/sleep", shifted(at, -26, -30), BADGE)

    def _portrait(self, character: Character, mood: str) -> str:
        face = f"face-{mood}" if mood else "face"
        return f"cast/{character}-{(mood or 'idle') if self._tall else face}"
