"""The map in its frame, and all that stands or moves on it."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from pygame import FRect

from game.engine import pictures
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, around, shifted
from game.rules.lost_city.board import Board, Landmark
from game.rules.lost_city.events import Post
from game.rules.lost_city.tracks import WEAPONS, Weapon
from game.rules.players import Character
from game.scenes.guide import draw_arrow
from game.scenes.lost_city.camera import NEAR, Camera
from game.scenes.lost_city.ground import Ground
from game.scenes.lost_city.landmarks import Landmarks, Pose
from game.scenes.lost_city.painter.layout import Layout, lay_out
from game.scenes.lost_city.places import MAP
from game.scenes.lost_city.shown import Shown
from game.scenes.lost_city.stands import FOOT, HUDDLES, PIECE, PIECE_HEIGHT, Stand, find_stands
from game.storage.settings import Settings
from game.ui import theme
from game.ui.motion import between, chase, chase_point

TOKEN, TOKEN_RISE = 52, 18  # in board units
RIPPLE, RAFT, STOCK, HALO, LANDING, FIREFLY, FOOTPRINT = 36, 84, 48, 230, 86, 28, 14
WIDTHS = {
    "board/token": TOKEN,
    "board/ripple": RIPPLE,
    "board/raft": RAFT,
    "board/footprint": FOOTPRINT,
    "ui/halo": HALO,
    "ui/ring": LANDING,
    "foliage/firefly": FIREFLY,
    **{f"items/{weapon}": STOCK for weapon in WEAPONS},
}
PIECE_RISE, ARROW_RISE = PIECE_HEIGHT * (FOOT - 0.5), PIECE_HEIGHT * FOOT - 6  # above the middle of a space
FOOTPRINTS_EVERY, ASTRAY = 13, 34  # a piece so far from its space leaves a line of dots back to it
DRIFT_S = 0.06  # ripples and fireflies go less than a pixel in this time, so they are moved no oftener
SWOLLEN = 1.4  # a part that has grown so much is drawn from a larger picture
PLACE_NAME = theme.NOTE._replace(colour=theme.INK)
IN_SIGHT = MAP.inset(-220)  # the middle of anything that is put on the map, if some of it shows
PLANKS = (
    Box(MAP.x - 8, MAP.y - 8, 18, MAP.h + 16),
    Box(MAP.right - 10, MAP.y - 8, 18, MAP.h + 16),
    Box(MAP.x - 8, MAP.y - 8, MAP.w + 16, 18),
    Box(MAP.x - 8, MAP.bottom - 10, MAP.w + 16, 18),
)

_lay_out = lru_cache(maxsize=2)(lay_out)


class MapView:
    def __init__(
        self, board: Board, shown: Shown, characters: Sequence[Character], settings: Settings
    ) -> None:
        self._board, self._shown, self._characters = board, shown, characters
        self._settings = settings
        self._ground = Ground(board)
        self.camera = Camera(board.size, settings)
        self.landmarks = Landmarks(board.landmarks)
        self.travellers: dict[int, Point] = {}  # pieces between spaces, by seat
        self.loose_token: Point | None = None
        self.landing: int | None = None  # where the travelling piece will stop
        self.voyage = float(shown.raft_sailed)  # how far the raft has come
        self._placed: dict[int, int] = {}  # the spaces of the pieces that stand still, by seat
        self._stands: list[Stand] = []
        self._place_pieces()
        self._nudges = [stand.offset for stand in self._stands]
        self._sizes = [stand.size for stand in self._stands]

    @cached_property
    def _layout(self) -> Layout:
        """It is slow, so it is not worked out in the frame that starts the game."""
        return _lay_out(self._board)

    @property
    def busy(self) -> bool:
        return (
            self.camera.busy
            or self.landmarks.busy
            or self._nudges != [stand.offset for stand in self._stands]
        )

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

    def standing(self, seat: int) -> Point:
        """The middle of a piece's base, in board units."""
        return shifted(self.travellers.get(seat) or self.spot(self._shown.spaces[seat]), *self._nudges[seat])

    def stock_place(self, post: int, weapon: Weapon) -> Point:
        return self.camera.place(self._layout.stocks[post][WEAPONS.index(weapon)])

    def update(self, ms: float) -> None:
        self.camera.update(ms)
        self.landmarks.update(ms)
        self._place_pieces()
        for seat, stand in enumerate(self._stands):
            self._nudges[seat] = chase_point(self._nudges[seat], stand.offset, ms, 50)
            self._sizes[seat] = chase(self._sizes[seat], stand.size, ms, 50)

    def put(
        self, canvas: Canvas, name: str, at: Point, width: float, scale: float = 1, alpha: float = 1
    ) -> None:
        """A picture placed and sized in board units. It is crisp at both ends of the zoom."""
        camera = self.camera
        rest, place = camera.resting_zoom, camera.place(at)
        if IN_SIGHT.holds(place):
            made = camera.width_at(rest, width)
            canvas.sprite(name, place, made, scale=scale * camera.zoom / rest, alpha=alpha)

    def landmarks_at(self, at: Point | None) -> list[Landmark]:
        """The one at a point of the screen, if any. With no point, all that are in view."""
        if not at:
            return [each for each in self.landmarks.all if MAP.holds(self.camera.place(each.at))]
        landmark = self.landmarks.under(self.camera.spot(at))
        return [landmark] if landmark and MAP.holds(at) else []

    def put_piece(self, canvas: Canvas, seat: int, at: Point, size: float = 1, alpha: float = 1) -> None:
        name = f"cast/{self._characters[seat]}-piece"
        self.put(canvas, name, shifted(at, 0, -PIECE_RISE * size), PIECE, size, alpha)

    def put_token(self, canvas: Canvas, at: Point) -> None:
        self.put(canvas, "board/token", shifted(at, 0, -TOKEN_RISE), TOKEN)

    def draw_ground(self, canvas: Canvas, sway_s: float) -> None:
        canvas.kept(self._draw_land, self.camera.sheet, self.landmarks.poses(self._settings.calm))
        canvas.kept(self._draw_ripples, self.camera.sheet, sway_s // DRIFT_S * DRIFT_S)
        self.put(canvas, "board/raft", shifted(self.raft, 0, 2 * math.sin(sway_s * 2)), RAFT)
        for post, counter in self._layout.stocks.items():
            for weapon, at in zip(WEAPONS, counter, strict=True):
                if weapon in self._shown.weapons[Post(post)]:
                    self.put(canvas, f"items/{weapon}", at, STOCK)

    def draw_labels(self, canvas: Canvas, hidden: Sequence[Box]) -> None:
        """Letters keep their size as the view moves, so a map that is drawn small has no room for them."""
        if self.camera.unit < 1:
            return
        taken = map(self._taken_by, range(len(self._nudges)))
        canvas.kept(self._draw_labels, self.camera.sheet, (*hidden, *taken))

    def draw_pieces(self, canvas: Canvas, sway_s: float, lifted: int | None) -> None:
        """`lifted` is the space of a token that is about to be moved."""
        shown = self._shown
        if self.landing is not None:
            self.put(canvas, "ui/ring", self.spot(self.landing), LANDING)
        for token in shown.tokens - {lifted}:
            aside = (44, -8) if token in shown.spaces else (0, 0)
            self.put_token(canvas, shifted(self.spot(token), *aside))
        stands = {seat: self.standing(seat) for seat in range(len(shown.spaces))}
        self.put(canvas, "ui/halo", shifted(stands[shown.seat], 0, -16), HALO)
        for seat in stands:
            self._draw_footprints(canvas, seat)
        for seat in sorted(stands, key=lambda seat: (seat in self.travellers, stands[seat][1])):
            waiting = seat == shown.seat and not self.travellers
            bounce = 6 * abs(math.sin(sway_s * 3.2)) if waiting else 0
            self.put_piece(canvas, seat, shifted(stands[seat], 0, -bounce), self._sizes[seat])
            if seat in shown.asleep:
                self.put(canvas, "icons/sleep", shifted(stands[seat], 32, -76), 40)
        if lifted is not None:
            clear = 52 if lifted in shown.spaces else 0
            self.put_token(canvas, shifted(self.spot(lifted), clear, -16 - 5 * math.sin(sway_s * 5)))
        if self.loose_token:
            self.put_token(canvas, self.loose_token)
        canvas.kept(self._draw_fireflies, self.camera.sheet, (sway_s / DRIFT_S + 0.5) // 1 * DRIFT_S)

    def point_at(self, canvas: Canvas, space: int, sway_s: float, seat: int | None = None) -> None:
        """An arrow over whatever stands on a space. At the top of the map it goes under, if there is room."""
        at = self.camera.place(shifted(self.spot(space), *((0, 0) if seat is None else self._nudges[seat])))
        if self._has_room_above(at):
            draw_arrow(canvas, shifted(at, 0, -ARROW_RISE * self.camera.unit), sway_s)
        elif seat is None or self._shown.spaces.count(space) < len(HUDDLES):
            below = shifted(at, 0, 26 * self.camera.unit + 44 + 9 * math.sin(sway_s * 5))
            canvas.sprite("ui/arrow", below, 76, turns=2)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        return [*self._ground.pictures(canvas), *self._sprites]

    @cached_property
    def _sprites(self) -> list[Sprite]:
        sprites: list[tuple[str, float]] = [
            (f"cast/{character}-piece", PIECE) for character in self._characters
        ]
        sprites += [*WIDTHS.items(), *((pose.name, pose.width) for pose in self.landmarks.at_rest)]
        return [
            Sprite(name, self.camera.width_at(zoom, width)) for zoom in (NEAR, 1) for name, width in sprites
        ]

    def _draw_land(self, canvas: Canvas, sheet: Box, poses: Sequence[Pose]) -> None:
        camera = self.camera
        rest = camera.resting_zoom
        self._ground.draw(canvas, sheet)
        unit, stretch = camera.unit, camera.zoom / rest
        for name, (x, y), width, (across, down), angle in poses:
            x, y, made = sheet.x + x * unit, sheet.y + y * unit, camera.width_at(rest, width)
            if -made <= x - MAP.x < MAP.w + made and -made <= y - MAP.y < MAP.h + made:
                fineness = 2 if min(across, down) > SWOLLEN else 1
                scale = across * stretch / fineness, down * stretch / fineness
                canvas.sprite(name, (x, y), made * fineness, scale=scale, angle=angle)

    def _draw_ripples(self, canvas: Canvas, sheet: Box, sway_s: float) -> None:
        for n, at in enumerate(self._layout.ripples):
            swell = sway_s * 1.1 + n * 2.1
            self.put(
                canvas, "board/ripple", shifted(at, 7 * math.cos(swell), 0), RIPPLE, 1, math.sin(swell) ** 2
            )

    def _draw_fireflies(self, canvas: Canvas, sheet: Box, sway_s: float) -> None:
        for n, at in enumerate(self._layout.fireflies):
            drift = shifted(at, 14 * math.sin(sway_s * 0.5 + n * 1.7), 10 * math.sin(sway_s * 0.7 + n * 2.3))
            self.put(
                canvas, "foliage/firefly", drift, FIREFLY, 1, 0.55 + 0.45 * math.sin(sway_s * 1.3 + n * 2.9)
            )

    def _draw_labels(self, canvas: Canvas, sheet: Box, hidden: Sequence[Box]) -> None:
        frame, covers = FRect(MAP), [*map(FRect, hidden)]
        for label in self._layout.labels:
            box = around(self.camera.place(label.at), *label.size)
            if frame.contains(box) and FRect(box).collidelist(covers) < 0:
                _draw_label(canvas, label.text, box)

    def _taken_by(self, seat: int) -> Box:
        """The middle of a piece, and of the arrow that it may have under it."""
        x, y = self.camera.place(self.standing(seat))
        arrow = 90 if seat == self._shown.seat and not self._has_room_above((x, y)) else 0
        height = PIECE_RISE * 2 * self.camera.unit
        return Box(x - 16, y - height, 32, height + arrow)

    def _has_room_above(self, at: Point) -> bool:
        return at[1] - ARROW_RISE * self.camera.unit > MAP.y + 90

    def _place_pieces(self) -> None:
        standing = {seat: at for seat, at in enumerate(self._shown.spaces) if seat not in self.travellers}
        if standing != self._placed:
            stands = find_stands(self._board, standing)
            self._placed = standing
            self._stands = [stands.get(seat, Stand()) for seat in range(len(self._characters))]

    def _draw_footprints(self, canvas: Canvas, seat: int) -> None:
        home, far = self.spot(self._shown.spaces[seat]), math.hypot(*self._nudges[seat])
        if far > ASTRAY and seat not in self.travellers:
            for step in range(0, int(far), FOOTPRINTS_EVERY):
                self.put(canvas, "board/footprint", between(home, self.standing(seat), step / far), FOOTPRINT)


def _draw_label(canvas: Canvas, words: str, box: Box) -> None:
    canvas.frame("board/label", box, corner=14)
    canvas.text(words, box.inset(2, 4).moved(0, -1), PLACE_NAME)


def draw_temple(canvas: Canvas) -> None:
    """In the map's place, for the finale."""
    canvas.painting("temple", partial(pictures.covering, "backdrops/vault", _pixels(canvas)), MAP)


def draw_map_frame(canvas: Canvas) -> None:
    for plank in PLANKS:
        canvas.frame("ui/button-wood", plank, corner=9)


def _pixels(canvas: Canvas) -> tuple[int, int]:
    return round(MAP.w * canvas.scale), round(MAP.h * canvas.scale)
