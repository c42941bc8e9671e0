"""A story's set as quiet scenery, with its chief puppet looking on."""

from functools import partial

from pygame import BLEND_RGB_MULT, Surface
from pygame.transform import smoothscale

from game.content.staging.directions import SET
from game.content.staging.rigs import STAGE_H, STAGE_W, Rig
from game.content.stories import Stories
from game.engine.canvas import Canvas, Panel, Picture
from game.engine.geometry import Box
from game.engine.pictures import sheets
from game.puppets.cover import chief_of
from game.puppets.toy import TOY, Toy
from game.ui.audio import Audio

DIMMED = (130, 130, 145)
UNDERSTUDY = "mouse"
REACTIONS = {True: f"{TOY} do shake times 5", False: f"{TOY} do hop times 3"}


class Watcher:
    def __init__(self, stories: Stories, track: int) -> None:
        staging = stories.staging(track)
        directions = [timed.direction for timed in staging.story + staging.watching]
        self._set = [direction.name for direction in directions if direction.who == SET][-1]
        self._rig = stories.rigs[self._set]
        chief = chief_of(staging, stories.recordings[track]) or UNDERSTUDY
        poses = [
            timed.text.replace(chief, TOY, 1) for timed in staging.watching if timed.direction.who == chief
        ]
        self._toy = Toy(stories, staging.cast.puppets.get(chief, chief), "; ".join(poses))

    def pictures(self, box: Box, spot: Box) -> list[Picture]:
        return [self._panel(box), *self._toy.pictures(spot)]

    def update(self, ms: float, audio: Audio | None = None) -> None:
        self._toy.update(ms, audio)

    def touch(self) -> None:
        self._toy.touch()

    def react(self, success: bool) -> None:
        """To the player's success, which is seldom its own."""
        self._toy.direct(REACTIONS[success])

    def draw(self, canvas: Canvas, box: Box, spot: Box, calm: bool = False) -> None:
        self.draw_set(canvas, box)
        self.draw_puppet(canvas, spot, calm)

    def draw_set(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(self._panel(box), box)

    def draw_puppet(self, canvas: Canvas, spot: Box, calm: bool = False) -> None:
        self._toy.draw(canvas, spot, calm)

    def _panel(self, box: Box) -> Panel:
        return Panel(self._set, box.w, box.h, partial(_flattened, self._set, self._rig))


def _flattened(name: str, rig: Rig, full_size: tuple[int, int]) -> Surface:
    """Put together at half the size, which takes far less memory and leaves it softly out of focus."""
    size = max(1, full_size[0] // 2), max(1, full_size[1] // 2)
    scale = max(size[0] / STAGE_W, size[1] / STAGE_H)
    left, top = (size[0] - STAGE_W * scale) / 2, (size[1] - STAGE_H * scale) / 2
    flat = Surface(size, 0, 32)
    for piece in rig.pieces:
        plain = all(rig.parts[part].looks[0] in looks for part, looks in piece.needs)
        if plain and not rig.parts[piece.part].hidden:
            x, y, w, h = (round(length * scale) for length in piece.box)
            paper = sheets.cut_out(piece.sheet(name), piece.area, (max(1, w), max(1, h)), piece.opaque)
            flat.blit(paper, (left + x, top + y))
    flat.fill(DIMMED, special_flags=BLEND_RGB_MULT)
    sheets.put_away()
    return smoothscale(flat, full_size)
