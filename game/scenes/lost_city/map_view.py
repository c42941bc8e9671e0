"""The map in its frame, and all that stands or moves on it."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.engine import pictures
from game.engine.canvas import Canvas, Painting, Picture
from game.engine.geometry import Box, Point, around, clamp, shifted
from game.rules.lost_city.board import Board
from game.rules.lost_city.events import Post
from game.rules.lost_city.tracks import WEAPONS, Weapon
from game.rules.players import Character
from game.scenes.guide import draw_arrow
from game.scenes.lost_city.camera import NEAR, Camera
from game.scenes.lost_city.painter import paint
from game.scenes.lost_city.painter.layout import lay_out
from game.scenes.lost_city.places import MAP
from game.scenes.lost_city.shown import Shown
from game.storage.settings import Settings
from game.ui import theme
from game.ui.motion import between, chase, chase_point

PIECE, TOKEN = 74, 52  # widths, in board units
PIECE_RISE, TOKEN_RISE, ARROW_RISE = 24, 18, 62  # above the middle of a space
# Where each of so many pieces stands on one space, so that every face shows.
HUDDLES: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-20, -2), (20, 2)),
    3: ((-21, -22), (21, -22), (0, 18)),
    4: ((-21, -26), (21, -26), (-22, 20), (22, 20)),
}
HUDDLED = 0.8  # of a piece's size, when it shares a space
HEADROOM, ELBOW_ROOM = 78, 36  # what a piece needs from the map's edge
DUSK, SHADE = 0.72, 0.5  # how far the map darkens behind a card, and round the spaces that are lit
PLACE_NAME = theme.NOTE._replace(colour=theme.INK)
PLANKS = (
    Box(MAP.x - 8, MAP.y - 8, 18, MAP.h + 16),
    Box(MAP.right - 10, MAP.y - 8, 18, MAP.h + 16),
    Box(MAP.x - 8, MAP.y - 8, MAP.w + 16, 18),
    Box(MAP.x - 8, MAP.bottom - 10, MAP.w + 16, 18),
)

_layout = lru_cache(maxsize=2)(lay_out)


@lru_cache(maxsize=1)
def _painting(board: Board, pixels_per_unit: float) -> Surface:
    """Kept, since the canvas may drop its copy and painting is slow."""
    return paint(board, pixels_per_unit)


class MapView:
    def __init__(
        self, board: Board, shown: Shown, characters: Sequence[Character], settings: Settings
    ) -> None:
        self._board, self._shown, self._characters = board, shown, characters
        self._layout, self._key = _layout(board), hash(board)
        self.camera = Camera(board.size, settings)
        self.travellers: dict[int, Point] = {}  # pieces between spaces, by seat
        self.loose_token: Point | None = None
        self.landing: int | None = None  # where the travelling piece will stop
        self.voyage = float(shown.raft_sailed)  # how far the raft has come
        self._nudges = [self._nudge(seat) for seat in range(len(characters))]
        self._sizes = [self._size(seat) for seat in range(len(characters))]

    @property
    def busy(self) -> bool:
        return self.camera.busy or any(at != self._nudge(seat) for seat, at in enumerate(self._nudges))

    @property
    def raft(self) -> Point:
        route = self._layout.raft
        index, rest = divmod(self.voyage * (len(route) - 1), 1)
        return between(route[int(index)], route[min(int(index) + 1, len(route) - 1)], rest)

    def spot(self, space: int) -> Point:
        """In board units."""
        return self._board.trail[space].at

    def place(self, space: int) -> Point:
        """On the screen."""
        return self.camera.place(self.spot(space))

    def stock_place(self, post: int, weapon: Weapon) -> Point:
        return self.camera.place(self._layout.stocks[post][WEAPONS.index(weapon)])

    def update(self, ms: float) -> None:
        self.camera.update(ms)
        self._nudges = [chase_point(at, self._nudge(seat), ms, 50) for seat, at in enumerate(self._nudges)]
        self._sizes = [chase(size, self._size(seat), ms, 50) for seat, size in enumerate(self._sizes)]

    def put(
        self, canvas: Canvas, name: str, at: Point, width: float, scale: float = 1, alpha: float = 1
    ) -> None:
        """A picture placed and sized in board units. It is crisp at both ends of the zoom."""
        camera = self.camera
        rest = 1 if camera.zoom == 1 else NEAR
        made = round(width * camera.unit / camera.zoom * rest)
        canvas.sprite(name, camera.place(at), made, scale=scale * camera.zoom / rest, alpha=alpha)

    def put_piece(self, canvas: Canvas, seat: int, at: Point, size: float = 1, alpha: float = 1) -> None:
        name = f"cast/{self._characters[seat]}-piece"
        self.put(canvas, name, shifted(at, 0, -PIECE_RISE * size), PIECE, size, alpha)

    def put_token(self, canvas: Canvas, at: Point, alpha: float = 1) -> None:
        self.put(canvas, "board/token", shifted(at, 0, -TOKEN_RISE), TOKEN, 1, alpha)

    def draw_ground(self, canvas: Canvas, sway_s: float, shaded: bool) -> None:
        zoom = NEAR if self.camera.zoom > 1 and not shaded else 1
        self._draw_painting(canvas, zoom, SHADE * shaded)
        for n, at in enumerate(self._layout.ripples):
            swell = sway_s * 1.1 + n * 2.1
            self.put(canvas, "board/ripple", shifted(at, 7 * math.cos(swell), 0), 36, 1, math.sin(swell) ** 2)
        self.put(canvas, "board/raft", shifted(self.raft, 0, 2 * math.sin(sway_s * 2)), 84)
        for post, counter in self._layout.stocks.items():
            for weapon, at in zip(WEAPONS, counter, strict=True):
                if weapon in self._shown.weapons[Post(post)]:
                    self.put(canvas, f"items/{weapon}", at, 48)

    def draw_labels(self, canvas: Canvas, hidden: Sequence[Box]) -> None:
        """Letters keep their size as the view moves, so a map that is drawn small has no room for them."""
        hidden = [*hidden, *map(self._taken_by, range(len(self._nudges)))]
        for label in self._layout.labels if self.camera.unit >= 1 else ():
            box = around(self.camera.place(label.at), *label.size)
            whole = MAP.holds((box.x, box.y)) and MAP.holds((box.right, box.bottom))
            if whole and not any(each.inset(-box.w / 2, -box.h / 2).holds(box.centre) for each in hidden):
                canvas.frame("board/label", box, corner=14)
                canvas.text(label.text, box.inset(2, 4).moved(0, -1), PLACE_NAME)

    def draw_pieces(self, canvas: Canvas, sway_s: float, lifted: int | None) -> None:
        """`lifted` is the space of a token that is about to be moved."""
        shown = self._shown
        if self.landing is not None:
            self.put(canvas, "ui/ring", self.spot(self.landing), 86)
        for token in shown.tokens - {lifted}:
            aside = (30, -8) if token in shown.spaces else (0, 0)
            self.put_token(canvas, shifted(self.spot(token), *aside))
        stands = {
            seat: shifted(self.travellers.get(seat) or self.spot(space), *self._nudges[seat])
            for seat, space in enumerate(shown.spaces)
        }
        self.put(canvas, "ui/halo", shifted(stands[shown.seat], 0, -16), 230)
        for seat in sorted(stands, key=lambda seat: (seat in self.travellers, stands[seat][1])):
            waiting = seat == shown.seat and not self.travellers
            bounce = 6 * abs(math.sin(sway_s * 3.2)) if waiting else 0
            self.put_piece(canvas, seat, shifted(stands[seat], 0, -bounce), self._sizes[seat])
            if seat in shown.asleep:
                self.put(canvas, "icons/sleep", shifted(stands[seat], 28, -62), 40)
        if lifted is not None:
            clear = 44 if lifted in shown.spaces else 0
            self.put_token(canvas, shifted(self.spot(lifted), clear, -16 - 5 * math.sin(sway_s * 5)))
        if self.loose_token:
            self.put_token(canvas, self.loose_token)
        for n, at in enumerate(self._layout.fireflies):
            drift = shifted(at, 14 * math.sin(sway_s * 0.5 + n * 1.7), 10 * math.sin(sway_s * 0.7 + n * 2.3))
            self.put(canvas, "foliage/firefly", drift, 28, 1, 0.55 + 0.45 * math.sin(sway_s * 1.3 + n * 2.9))

    def point_at(self, canvas: Canvas, space: int, sway_s: float, seat: int | None = None) -> None:
        """An arrow over whatever stands on a space, or under it at the top of the map."""
        at = self.camera.place(shifted(self.spot(space), *((0, 0) if seat is None else self._nudges[seat])))
        if self._has_room_above(at):
            draw_arrow(canvas, shifted(at, 0, -ARROW_RISE * self.camera.unit), sway_s)
        else:
            below = shifted(at, 0, 26 * self.camera.unit + 44 + 9 * math.sin(sway_s * 5))
            canvas.sprite("ui/arrow", below, 76, turns=2)

    def draw_dusk(self, canvas: Canvas) -> None:
        self._draw_painting(canvas, 1, DUSK)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        looks = ((1, 0), (NEAR, 0), (1, SHADE), (1, DUSK))
        return [self._picture(canvas, zoom, dark) for zoom, dark in looks]

    def _draw_painting(self, canvas: Canvas, zoom: float, dark: float) -> None:
        canvas.painting(*self._picture(canvas, zoom, dark), self.camera.sheet)

    def _picture(self, canvas: Canvas, zoom: float, dark: float) -> Painting:
        """Each darkness is a picture of its own, as blending one in every frame is slow."""
        scale, size = canvas.scale, _pixels(canvas, zoom)

        def make() -> Surface:
            # In steps, so that dragging the window's edge does not paint it afresh each time.
            fineness = math.ceil(scale * NEAR * 4) / 4
            master = _painting(self._board, fineness * MAP.w / self._board.size[0])
            picture = smoothscale(master, size)
            if dark == DUSK:
                picture = pygame.transform.box_blur(picture, max(1, round(4 * scale)))
            picture.fill(pygame.Color("black").lerp("white", 1 - dark), special_flags=pygame.BLEND_RGB_MULT)
            picture.fill(pygame.Color("black").lerp(theme.NIGHT, dark), special_flags=pygame.BLEND_RGB_ADD)
            return picture

        return Painting((self._key, zoom, dark), make)

    def _taken_by(self, seat: int) -> Box:
        """The middle of a piece, and of the arrow that it may have under it."""
        x, y = self.camera.place(shifted(self.spot(self._shown.spaces[seat]), *self._nudges[seat]))
        arrow = 90 if seat == self._shown.seat and not self._has_room_above((x, y)) else 0
        return Box(x - 8, y - 40, 16, 44 + arrow)

    def _has_room_above(self, at: Point) -> bool:
        return at[1] - ARROW_RISE * self.camera.unit > MAP.y + 90

    def _company(self, seat: int) -> list[int]:
        """The seats that stand where this one does. A piece on its way stands nowhere."""
        spaces = self._shown.spaces
        here = [each for each, at in enumerate(spaces) if at == spaces[seat] and each not in self.travellers]
        return here if seat in here else []

    def _size(self, seat: int) -> float:
        return HUDDLED if self._company(seat)[1:] else 1

    def _nudge(self, seat: int) -> Point:
        if not (here := self._company(seat)):
            return 0, 0
        huddle, (x, y) = HUDDLES[len(here)], self.spot(self._shown.spaces[seat])
        if y + huddle[0][1] < HEADROOM:
            huddle = tuple((38 * (n - (len(here) - 1) / 2), 0) for n in range(len(here)))
        across, down = zip(*huddle, strict=True)
        inwards = clamp(0, ELBOW_ROOM - x - min(across), self._board.size[0] - ELBOW_ROOM - x - max(across))
        return shifted(huddle[here.index(seat)], inwards, max(0, HEADROOM - y - min(down)))


def draw_temple(canvas: Canvas) -> None:
    """In the map's place, for the finale."""
    canvas.painting("temple", partial(pictures.covering, "backdrops/vault", _pixels(canvas)), MAP)


def draw_map_frame(canvas: Canvas) -> None:
    for plank in PLANKS:
        canvas.frame("ui/button-wood", plank, corner=9)


def _pixels(canvas: Canvas, zoom: float = 1) -> tuple[int, int]:
    return round(MAP.w * zoom * canvas.scale), round(MAP.h * zoom * canvas.scale)
