"""The workshop's first screen: a door for each thing to make, and a shelf of those that were made."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.creations.deleted import deleted
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box, shifted
from game.scenes.menus.menu import BODY, HEADER, RIBBON_WIDTH, Menu
from game.scenes.menus.pages import ARROW, Pages
from game.scenes.workshop.bin import Bin
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.exhibit import SHAPE, Exhibit, places, read_one
from game.scenes.workshop.parrot import Advice, Parrot
from game.scenes.workshop.showcase import Showcase
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, left_of, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

LABELS = {"trail": "Draw a trail", "temple": "Build a temple", "card": "Make a card"}
PERCH = left_of(anchored(HEADER, "centre", RIBBON_WIDTH, FILL), 180, gap=0)
BIN = anchored(HEADER.inset(0, 10), "top-right", 130, 100)
ON_A_SHELF, EXHIBIT_SIZE = 4, (290, 232)
SHELF_HEIGHT, DOOR_WIDTH = 256, 400
LARGE_DOOR = 596, 520
BADGE = 76


class Shelf:
    def __init__(self, craft: Craft, box: Box) -> None:
        self.craft, self.name, self.box = craft, craft.kind.name, box
        self.exhibits = [Exhibit(craft, path) for path in craft.kind.newest_first()]
        self.pages = Pages(ON_A_SHELF)
        room = box.inset(ARROW[0], (box.h - EXHIBIT_SIZE[1]) / 2)
        self.spots = columns(room, *[EXHIBIT_SIZE[0]] * ON_A_SHELF, gap=12)

    def shown(self) -> list[tuple[str, Exhibit, Box]]:
        """Each with the name of its target."""
        shown = zip(self.pages.shown(self.exhibits), self.spots, strict=False)
        return [(f"{self.name}-{number}", exhibit, box) for number, (exhibit, box) in enumerate(shown)]


class Hub(Menu):
    heading = "Workshop"

    def __init__(self, stage: Stage, folder: Path, crafts: Sequence[Craft]) -> None:
        super().__init__(stage)
        self._folder, self._crafts = folder, crafts
        self._parrot = Parrot(self.stage, PERCH)
        self.shelves: list[Shelf] = []
        self._doors: list[Box] = []
        self._deleted = 0

    def enter(self) -> None:
        lines = [
            columns(line, DOOR_WIDTH, FILL, gap=14)
            for line in rows(BODY, *[SHELF_HEIGHT] * len(self._crafts), gap=12)
        ]
        before = {shelf.name: shelf for shelf in self.shelves}
        self.shelves = [Shelf(craft, box) for craft, (_, box) in zip(self._crafts, lines, strict=True)]
        for shelf in self.shelves:
            if (old := before.get(shelf.name)) and _paths(old)[:1] == _paths(shelf)[:1]:
                shelf.pages = old.pages
        self._doors = [door for door, _ in lines]
        if self._is_bare:
            room = anchored(BODY, "centre", FILL, LARGE_DOOR[1])
            self._doors = columns(room, *[LARGE_DOOR[0]] * len(self._crafts), gap=24)
        self.audio.hush()
        self.audio.play_music("title")
        count = sum(len(deleted(self._folder, shelf.name)) for shelf in self.shelves)
        if before and count > self._deleted:
            self._parrot.point("workshop-deleted", BIN.centre)
        else:
            self._parrot.settle()
        self._deleted = count

    @property
    def busy(self) -> bool:
        return self._parrot.busy or not all(exhibit.is_ready for exhibit in self._on_show())

    def pictures(self) -> Iterable[Picture]:
        yield from super().pictures()
        yield from self._parrot.pictures()
        for shelf, door in zip(self.shelves, self._doors, strict=True):
            yield Sprite(f"workshop/{shelf.name}", _door_picture(door).w)

    def update(self, ms: float) -> None:
        self._parrot.update(ms, Advice("workshop-welcome"))
        if not self.audio.speaking:
            self._parrot.settle()
        read_one(self._on_show())

    def menu_targets(self) -> list[Target]:
        targets = [self._parrot.target()]
        for shelf, door in zip(self.shelves, self._doors, strict=True):
            make = partial(self._make, shelf.craft)
            targets.append(Target(f"new-{shelf.name}", door, make, default=shelf is self.shelves[0]))
            for name, exhibit, box in shelf.shown():
                targets.append(Target(name, box, partial(self._show, exhibit)))
                if exhibit.playable:
                    play = partial(shelf.craft.play, exhibit.path)
                    badge = anchored(places(box)[0], "bottom-right", BADGE, BADGE).moved(8, 6)
                    targets.append(Button(f"play-{name}", badge, play, icon="icons/play", look="green"))
            arrows = shelf.pages.arrows(len(shelf.exhibits), shelf.box.inset(6))
            targets += [replace(arrow, name=f"{arrow.name}-{shelf.name}", rapid=True) for arrow in arrows]
        if self._deleted:
            targets.append(Button("bin", BIN, self._open_bin, icon="icons/bin"))
        return targets

    def draw_menu(self, canvas: Canvas) -> None:
        for shelf, door in zip(self.shelves, self._doors, strict=True):
            self._draw_door(canvas, shelf.name, door)
            if self._is_bare:
                continue
            canvas.frame("ui/tray", shelf.box, corner=36)
            shown = shelf.shown()
            for spot in shelf.spots[len(shown) :]:
                canvas.frame("ui/caption", spot.inset(14), corner=28, alpha=0.25)
            for name, exhibit, box in shown:
                exhibit.draw(canvas, box.moved(0, 120 * (1 - self.stage.focus.scale(name))))

    def draw_over(self, canvas: Canvas) -> None:
        self._parrot.draw(canvas)

    @property
    def _is_bare(self) -> bool:
        return not any(shelf.exhibits for shelf in self.shelves)

    def _on_show(self) -> list[Exhibit]:
        return [exhibit for shelf in self.shelves for exhibit in shelf.pages.shown(shelf.exhibits)]

    def _draw_door(self, canvas: Canvas, name: str, box: Box) -> None:
        lift = self.stage.focus.scale(f"new-{name}") - 1
        box = box.moved(0, -160 * lift)
        picture = _door_picture(box)
        canvas.frame("ui/glow", box.inset(-18), alpha=lift * 20)
        canvas.frame("ui/panel", box, corner=48 if self._is_bare else 26)
        window = picture._replace(h=min(picture.h, box.h - 72))
        with canvas.clipped(window):
            canvas.sprite(f"workshop/{name}", window.centre, picture.w)
        words = anchored(
            box, "bottom", FILL, 110 if self._is_bare else 48, margin=24 if self._is_bare else 11
        )
        plus, label = columns(words.inset(16, 0), words.h, FILL, gap=14)
        canvas.frame("ui/button-green", plus, corner=plus.h * 0.45)
        canvas.sprite("icons/plus", shifted(plus.centre, 0, -0.04 * plus.h), 0.6 * plus.h)
        canvas.text(LABELS[name], label, theme.TITLE if self._is_bare else theme.LABEL)

    def _make(self, craft: Craft) -> None:
        if craft.kind.is_full:
            shelf = next(shelf for shelf in self.shelves if shelf.craft is craft)
            self.audio.effect("nope")
            self._parrot.point("workshop-full", shelf.spots[0].centre)
        else:
            self.stage.push(craft.new())

    def _show(self, exhibit: Exhibit) -> None:
        self.stage.push(Showcase(self.stage, self._folder, exhibit.craft, exhibit.path))

    def _open_bin(self) -> None:
        self.stage.push(Bin(self.stage, self._folder, self._crafts))


def _paths(shelf: Shelf) -> list[Path]:
    return [exhibit.path for exhibit in shelf.exhibits]


def _door_picture(door: Box) -> Box:
    inner = door.inset(24 if door.w > DOOR_WIDTH else 13)
    return anchored(inner, "top", FILL, inner.w / SHAPE)
