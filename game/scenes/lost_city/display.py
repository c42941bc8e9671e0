"""Everything that the Lost City shows, and the order in which it is drawn."""

import math
import random
from collections.abc import Iterator, Sequence

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, Point, around, clamp, shifted
from game.rules.lost_city import State
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.actions import Ask, MoveToken
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.play import face_rolled
from game.rules.lost_city.state import Position, next_card
from game.rules.lost_city.tracks import FACES, Challenge, Colour, Weapon
from game.rules.players import Player
from game.scenes.lost_city.card import BACK_WIDTH, FACE_PICTURES, CardView, stage_frames
from game.scenes.lost_city.card_face import back_of, face_of
from game.scenes.lost_city.challenge import Attempt
from game.scenes.lost_city.doors import door_pictures, draw_doors
from game.scenes.lost_city.map_view import MapView, draw_temple
from game.scenes.lost_city.options import leads_to
from game.scenes.lost_city.places import MAP, STORY, STORY_ASIDE
from game.scenes.lost_city.roster import Roster
from game.scenes.lost_city.shown import Shown
from game.scenes.lost_city.shrine import HEAP, Shrine
from game.ui import theme
from game.ui.motion import bump, overshoot, progress
from game.ui.ribbon import draw_ribbon
from game.ui.stage import Stage

DUSK = 0.72  # how far the map darkens behind a card or the Oracle
FADE_MS, DOOR_MS = 320, 800
VICTOR, VICTOR_WIDTH = shifted(MAP.centre, 0, 110), 420
CHEERING = (-390, 390, -610)  # how far to the side of the winner the others stand
BANNER_WIDTH = 1100
RAYS = Sprite("ui/rays", 900)


class RaceDisplay:
    def __init__(self, stage: Stage, race: State, players: Sequence[Player]) -> None:
        self._stage, self.setup = stage, race.setup
        self.characters = [player.character for player in players]
        self.shown = Shown.of(race.table)
        self.map = MapView(race.setup.board, self.shown, self.characters, stage.settings)
        self.roster = Roster(self.shown)
        self.shrine = Shrine(stage, self.shown)
        self.die, self.oracle = self.shrine.die, self.shrine.oracle
        self.door: Colour | None = None  # once the Oracle has chosen
        self.card = CardView(stage, self.characters)
        self.listener = race.table.turn.seat if race.listener is None else race.listener  # of the last track
        self.banner: tuple[str, float] | None = None  # and how far it has come in
        self.won = False
        self.inside = False  # the Temple
        if race.table.rolls:
            self.die.face = face_rolled(race.seed, race.table.rolls - 1)
        self._take_up(race.table)
        self._indoors, self._dusk = float(self.inside), float(self.card.up)

    @property
    def busy(self) -> bool:
        fading = self._dusk != self._darkened or self._indoors != self.inside
        return fading or self.map.busy or self.roster.busy or self.shrine.busy or self.card.busy

    @property
    def indoors(self) -> bool:
        """Whether the Temple has taken the map's place."""
        return self._indoors > 0.5

    @property
    def map_shows(self) -> bool:
        return not self.indoors and not self.card.covers_map

    @property
    def only_watched(self) -> bool:
        """A story has the screen, and nothing is being thrown."""
        return self.card.covers_map and not self.shrine.in_use

    @property
    def floor(self) -> Box:
        """Where the die is thrown and the Oracle stands, clear of any challenge."""
        return STORY_ASIDE if self.card.attempt else MAP

    @property
    def oracle_spot(self) -> Point:
        return shifted(self.floor.centre, 0, 100 if self.card.attempt else 50)

    @property
    def _darkened(self) -> bool:
        return self.card.up or self.oracle.called

    @property
    def _ribbon(self) -> Box:
        """The banner comes in from the edge that is further from the player's piece."""
        way = 220 * overshoot(self.banner[1]) - 90 if self.banner else 0
        piece = self.map.camera.will_place(self.map.spot(self.shown.space))
        low = piece[1] < MAP.centre[1] and not self.inside
        return around((MAP.centre[0], MAP.bottom - way if low else MAP.y + way), BANNER_WIDTH, 182)

    def attempt_at(self, track: int, seat: int) -> Attempt:
        instruction = self.setup.tracks[track].instruction
        armed = isinstance(instruction, Challenge) and instruction.weapon in self.shown.weapons[e.Hand(seat)]
        return Attempt(instruction, self.setup.tracks, self.characters[seat], armed=armed)

    def purse(self, holder: e.Hand | e.Hoard) -> Point:
        return self.roster.purse(holder.seat) if isinstance(holder, e.Hand) else HEAP.centre

    def rack(self, holder: e.Hand | e.Post, weapon: Weapon) -> Point:
        if isinstance(holder, e.Hand):
            return self.roster.rack(holder.seat, weapon)
        x, y = self.map.stock_place(holder.space, weapon)
        return clamp(x, MAP.x, MAP.right), clamp(y, MAP.y, MAP.bottom)

    def await_player(self, position: Position) -> None:
        """Sets the scene for the question that the rules now ask."""
        phase = position.phase
        if isinstance(phase, p.Keeping | p.Entering):
            self.inside = True
        self.oracle.called, self.door = False, None
        if isinstance(phase, p.Entering):
            self.oracle.call(self.oracle_spot)
        actions, here = prompted(self.setup, position), position.explorer.space
        if not position.rolls:
            self.map.camera.focus = None  # the race begins with the whole trail in view
        elif actions and isinstance(suggestion := actions[0], MoveToken):
            self.map.camera.take_in([self.map.spot(here), self.map.spot(suggestion.target)])
        else:
            spaces = (here, *(leads_to(self.setup, position, action) for action in actions))
            spots = [self.map.spot(space) for space in spaces if space is not None]
            self.map.camera.take_in(spots, leave_room=True)

    def touch(self, at: Point | None) -> bool:
        """Whether a puppet or a landmark is there to answer. With no point, any that is in view does."""
        if self._darkened or self.indoors:
            return self.card.touch(at)
        landmarks = self.map.landmarks_at(at)
        if landmarks and (sound := self.map.landmarks.touch(random.choice(landmarks))):
            self._stage.audio.effect(sound)
        return bool(landmarks)

    def update(self, ms: float) -> None:
        self._dusk = progress(self._dusk * FADE_MS + (ms if self._darkened else -ms), FADE_MS)
        self._indoors = progress(self._indoors * DOOR_MS + (ms if self.inside else -ms), DOOR_MS)
        self.map.update(ms)
        self.roster.update(ms)
        self.oracle.update(ms)
        self.card.update(ms)

    def draw_ground(self, canvas: Canvas, covered: Sequence[Box]) -> None:
        if self.card.covers_map:
            return
        if self.indoors:
            draw_temple(canvas)
        else:
            self.map.draw_ground(canvas, self._stage.sway_s)
            if not self._dusk:
                hidden = [*covered, self._ribbon.inset(0, -40)] if self.banner else covered
                self.map.draw_labels(canvas, hidden)

    def draw_scene(self, canvas: Canvas, choosing: bool) -> None:
        """Whatever stands between the map and its frame."""
        if self._dusk and self.map_shows:
            canvas.fill(MAP, theme.NIGHT, DUSK * self._dusk)
        if 0 < self._indoors < 1:
            canvas.fill(MAP, theme.NIGHT, bump(self._indoors))
        if self.indoors and self.oracle.called and not self.card.up:
            draw_doors(canvas, self.door, self.oracle.risen)
        if self.won and not self.card.covers_map:
            self._draw_triumph(canvas)
        self.card.draw(canvas, floor_is_free=not choosing and not self.oracle.risen)
        if self.banner:
            words, way = self.banner
            draw_ribbon(canvas, words if way == 1 else "", self._ribbon.centre, self._ribbon.w, theme.BANNER)

    def pictures(self, canvas: Canvas, position: Position) -> Iterator[Picture]:
        """Those that the next few moments may need."""
        audio = self._stage.audio
        told = audio.track is not None and not audio.at_instruction
        challenged = isinstance(position.phase, p.Facing | p.Failing | p.InOrdeal)
        if not (self.card.show and (told or challenged)):  # or else the stage needs their room in the cache
            yield from self.map.pictures(canvas)
            yield from (Sprite("ui/ribbon", BANNER_WIDTH), *FACE_PICTURES)
        yield from self.shrine.pictures()
        yield from self.roster.pictures(self.characters)
        near_temple = position.turn.invited or position.explorer.space + max(FACES) >= self.setup.temple
        if near_temple or Ask() in prompted(self.setup, position):
            yield from self.oracle.pictures()
        if self.card.show:
            yield from (*stage_frames(), *self.card.show.pictures(STORY))
        character = self.characters[position.turn.seat]
        if isinstance(phase := position.phase, p.Drawing):
            yield Sprite(back_of(phase.pile), BACK_WIDTH)
            if top := next_card(self.setup, position, phase.pile):
                self.card.casting.prepare(top.track, position.turn.seat)
        yield from self.card.casting.pictures
        if near_temple:
            yield from door_pictures()
        if self.inside:
            yield from (RAYS, Sprite(f"cast/{character}-cheer", VICTOR_WIDTH))

    def _draw_triumph(self, canvas: Canvas) -> None:
        """The winner jumps for joy, and the others cheer."""
        winner, sway_s = self.characters[self.shown.seat], self._stage.sway_s
        canvas.sprite(RAYS.name, VICTOR, RAYS.width)
        others = [each for seat, each in enumerate(self.characters) if seat != self.shown.seat]
        for n, (other, aside) in enumerate(zip(others, CHEERING, strict=False)):
            canvas.sprite(
                f"cast/{other}-cheer", shifted(VICTOR, aside, 170 - 16 * abs(math.sin(sway_s * 5 + n))), 220
            )
        canvas.sprite(
            f"cast/{winner}-cheer", shifted(VICTOR, 0, -30 * abs(math.sin(sway_s * 4))), VICTOR_WIDTH
        )

    def _take_up(self, position: Position) -> None:
        """Shows a game as it was left."""
        phase = position.phase
        if isinstance(phase, p.Facing | p.Failing | p.InOrdeal):
            attempt = self.attempt_at(phase.track, position.turn.seat)
            attempt.rolls = [] if isinstance(phase, p.InOrdeal) else list(phase.rolls)
            attempt.answers = [False] if isinstance(phase, p.Failing) and not phase.rolls else []
            face = face_of(self.setup, phase.track, position.played[-1].dealt_from)
            self.card.lay(face, position.turn.seat, attempt)
            self.inside = position.explorer.space == self.setup.temple
        self.await_player(position)
        self.map.camera.cut()
        self.oracle.risen = float(self.oracle.called)
