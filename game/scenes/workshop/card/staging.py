"""The first two steps: where the story happens, and who is in it."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.content.cards.box import load_puppet_box
from game.content.cards.card import MOST_PUPPETS, Placed
from game.content.staging.directions import YOU
from game.engine.canvas import Canvas, Panel, Picture
from game.engine.geometry import Box, around
from game.scenes.cd_player.stills import puppet_picture, set_picture
from game.scenes.workshop.card import edits
from game.scenes.workshop.card.places import GAP, INSIDE, STRIP
from game.scenes.workshop.card.step import Bench, Shelf, Step, draw_tick, draw_tile, face_of, middle_of
from game.scenes.workshop.parrot import Advice
from game.ui.layout import FILL, columns, grid
from game.ui.targets import Button, Target

SIZE, TURN, TAKE_OFF = columns(STRIP, FILL, FILL, FILL, gap=GAP)


class SetStep(Step):
    name, label, icon = "set", "Place", "icons/map"
    fields = ("set",)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._shelf = Shelf(list(load_puppet_box().sets), grid(INSIDE, 2, 4, gap=8))

    def open(self) -> None:
        self._shelf.turn_to(self.card.set)

    def advice(self) -> Advice:
        return Advice("maker-set", middle_of(self._shelf))

    def pictures(self) -> Iterable[Picture]:
        return [self._picture(name, cell) for name, cell in self._shelf.shown()]

    def targets(self) -> list[Target]:
        tiles = [
            Target(f"set-{name}", cell, partial(self._choose, name), sound="card-flip")
            for name, cell in self._shelf.shown()
        ]
        return [*tiles, *self._shelf.buttons()]

    def draw(self, canvas: Canvas) -> None:
        for name, cell in self._shelf.shown():
            scale = self.stage.focus.scale(f"set-{name}")
            draw_tile(canvas, cell, scale, chosen=name == self.card.set)
            _draw_when_ready(canvas, self._picture(name, cell), face_of(cell), scale)
            if name == self.card.set:
                draw_tick(canvas, cell)
        self._shelf.draw_dots(canvas)

    def _picture(self, name: str, cell: Box) -> Panel:
        return set_picture(self.stage.stories.rigs, name, face_of(cell))

    def _choose(self, name: str) -> None:
        self.bench.change(replace(self.card, set=name))


class PuppetStep(Step):
    name, label, icon = "puppets", "Puppets", "cast/gorilla-face"
    fields = ("puppets",)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        box, self._rigs = load_puppet_box(), self.stage.stories.rigs
        self._shelf = Shelf([*box.talkers, *box.props], grid(INSIDE, 4, 4, gap=8))

    @property
    def done(self) -> bool:
        return len(self.card.puppets) > 1

    def advice(self) -> Advice:
        return Advice("maker-puppets", middle_of(self._shelf))

    def pictures(self) -> Iterable[Picture]:
        return [puppet_picture(self._rigs, name, face_of(cell)) for name, cell in self._shelf.shown()]

    def targets(self) -> list[Target]:
        shown = self._shelf.shown()
        tiles = [
            Target(
                f"add-{name}",
                cell,
                partial(self._add, name),
                not self.done and name == shown[0][0],
                sound="pop",
            )
            for name, cell in shown
        ]
        chosen = self.bench.theatre.chosen_puppet
        return [*tiles, *self._shelf.buttons(), *(self._tools(chosen) if chosen else ())]

    def draw(self, canvas: Canvas) -> None:
        on_stage = {each.puppet for each in self.card.puppets}
        for name, cell in self._shelf.shown():
            scale = self.stage.focus.scale(f"add-{name}")
            draw_tile(canvas, cell, scale, chosen=name in on_stage)
            _draw_when_ready(canvas, puppet_picture(self._rigs, name, face_of(cell)), face_of(cell), scale)
        self._shelf.draw_dots(canvas)

    def _tools(self, chosen: Placed) -> list[Target]:
        tool = partial(Button, rapid=True, sound="boing")
        tools: list[Target] = [
            tool("size", SIZE, partial(self._resize, chosen), label="Size", icon="icons/fullscreen"),
            tool("turn", TURN, partial(self._turn, chosen), label="Turn", icon="icons/swap"),
        ]
        if chosen.puppet != YOU:
            take_off = partial(self.bench.theatre.take_off, chosen)
            tools.append(
                Button("take-off", TAKE_OFF, take_off, sound=None, label="Take off", icon="icons/cross")
            )
        return tools

    def _add(self, name: str) -> None:
        theatre = self.bench.theatre
        if len(self.card.puppets) == MOST_PUPPETS:
            self.bench.stop_watching()
            if not theatre.chosen_puppet or theatre.chosen_puppet.puppet == YOU:
                theatre.chosen = max(each.role for each in self.card.puppets if each.puppet != YOU)
            self.bench.parrot.point("maker-full", TAKE_OFF.centre)
            return
        card, role = edits.with_new(self.card, name, self._rigs)
        self.bench.change(card)
        theatre.welcome(role)
        if placed := theatre.chosen_puppet:
            self.bench.effects.sparkle(theatre.place_of(placed))

    def _resize(self, placed: Placed) -> None:
        self.bench.change(edits.with_placed(self.card, edits.resized(placed, self._rigs)))

    def _turn(self, placed: Placed) -> None:
        self.bench.change(edits.with_placed(self.card, edits.turned(placed)))


def _draw_when_ready(canvas: Canvas, picture: Panel, box: Box, scale: float) -> None:
    if canvas.has([picture]):
        canvas.panel(picture, around(box.centre, box.w * scale, box.h * scale))
