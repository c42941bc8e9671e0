"""The title screen: the family's camp, with a door to everything."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import STAGE, Box, around, shifted
from game.scenes.covers import COVERS
from game.scenes.logo import LOGO_PICTURES, draw_logo
from game.scenes.menus.camp import FIXTURES, Camp
from game.ui import theme
from game.ui.layout import FILL, anchored, below, columns, rows
from game.ui.scene import Scene
from game.ui.targets import Button, Target

if TYPE_CHECKING:  # these are imported later, while the title's pictures load
    from game.scenes.menus.navigation import Navigation
    from game.storage.store import Store
    from game.ui.stage import Stage

_, CARDS, _, _GROUND = rows(STAGE.inset(16, 12), FILL, 396, 100, 264)
CARD_WIDTH, CARD_MARGIN, GAP, GLOW, DOOR_WIDTH = 404, 20, 18, 18, 220
_, _WORKSHOP, _PRACTICE, _CD, _, _ORACLE, _ALBUM, _CORNER = columns(
    _GROUND, 66, 204, 204, 204, FILL, 204, 204, 284, gap=14
)
SETTINGS, QUIT = rows(anchored(_CORNER, "bottom-right", 264, 172), FILL, FILL, gap=8)
DOORS = {
    "workshop": ("Workshop", "camp/workshop", _WORKSHOP),
    "practice": ("Practice", "camp/practice", _PRACTICE),
    "cd-player": ("CD player", "camp/cd-player", _CD),
    "oracle": ("Oracle", "camp/oracle", _ORACLE),
    "fame": ("Album", "camp/album", _ALBUM),
}
GREETING = "choose-game"
NEW = around(shifted((_ALBUM.right, _ALBUM.y), -14, 30), 68)


def first_pictures() -> Iterator[Picture]:
    yield from LOGO_PICTURES
    for name, box in _cards().items():
        yield from (Frame("ui/panel", box), Sprite(f"title/{name}", box.w - 2 * CARD_MARGIN))
    yield from (Sprite(sprite, DOOR_WIDTH) for _, sprite, _ in DOORS.values())


def _cards() -> dict[str, Box]:
    return dict(zip(COVERS, columns(CARDS, *[CARD_WIDTH] * len(COVERS), gap=GAP), strict=True))


class Title(Scene):
    caption_box = anchored(STAGE, "top-left", 500, 140, margin=8)

    def __init__(self, stage: "Stage", store: "Store", flow: Callable[[], "Navigation"]) -> None:
        """The `flow` is asked for only at a press, as it has all the games to import."""
        self.stage, self.audio = stage, stage.audio
        self._store, self._flow = store, flow
        self._cards = _cards()
        self._saved: list[str] = []
        self._launching = False
        self.camp = Camp(store.family)

    def enter(self) -> None:
        from game.host.autosave import unfinished

        self._saved = [save.game for save in unfinished(self._store, COVERS.values())]
        self.camp = Camp(self._store.family)
        self.audio.play_music("title")
        self._launching = not self.stage.now
        if not self._launching:
            self.audio.say(GREETING, at_once=True)

    def update(self, ms: float) -> None:
        if self._launching and self.stage.now:  # the first picture did not wait for the lines to be read
            self._launching = False
            if not self.audio.speaking:
                self.audio.say(GREETING)

    def back(self) -> None:
        """Escape is too easy to hit for it to close the game."""

    def targets(self) -> list[Target]:
        flow = self._flow
        targets = [
            Target(
                name,
                box,
                partial(self._open_game, name),
                default=name == next(iter(COVERS)) and not self._saved,
            )
            for name, box in self._cards.items()
        ]
        for name in self._saved:
            box, latest = below(self._cards[name].inset(52, 0), 88, gap=-12), name == self._saved[0]
            resume = partial(self._resume, name)
            targets.append(
                Button(
                    f"continue-{name}", box, resume, latest, label="Continue", icon="icons/play", look="green"
                )
            )
        ways = {
            "workshop": lambda: flow().workshop(),
            "practice": lambda: flow().practice(),
            "cd-player": lambda: flow().cd_player(),
            "oracle": lambda: flow().oracle(),
            "fame": lambda: flow().album(),
        }
        return [
            *targets,
            *(Target(name, box, ways[name]) for name, (_, _, box) in DOORS.items()),
            Button("settings", SETTINGS, lambda: flow().settings(), label="Settings", icon="icons/settings"),
            Button("quit", QUIT, self.stage.quit, label="Quit", icon="icons/quit"),
        ]

    def pictures(self) -> Iterator[Picture]:
        yield from first_pictures()
        if self.stage.now:  # at launch, nothing else may keep the loader from those
            yield Frame("ui/glow", next(iter(self._cards.values())).inset(-GLOW))
            yield from (Sprite(thing.picture, thing.width) for thing in FIXTURES)

    def _open_game(self, name: str) -> None:
        self._flow().lobby(name)

    def _resume(self, name: str) -> None:
        self._flow().resume(name)

    def draw(self, canvas: Canvas) -> None:
        sway_s = self.stage.sway_s
        draw_logo(canvas, sway_s)
        for box in self._cards.values():
            for x in (box.x + 70, box.right - 70):
                canvas.sprite("camp/stake", (x, box.bottom + 36), 50)
        if self.stage.now:  # at launch, the doors do not wait for the camp
            self.camp.draw(canvas, sway_s)
        for name, box in self._cards.items():
            self._draw_card(canvas, name, box)
        for name in DOORS:
            self._draw_door(canvas, name)
        if loose := self._store.family.loose:
            canvas.frame("ui/button-gold", NEW, corner=NEW.h / 2)
            canvas.text(str(min(len(loose), 99)), NEW.inset(8).moved(0, -3), theme.LABEL)

    def _draw_card(self, canvas: Canvas, name: str, box: Box) -> None:
        game, lift = COVERS[name], self.stage.focus.scale(name) - 1
        box = box.moved(0, -240 * lift)
        canvas.frame("ui/glow", box.inset(-GLOW), alpha=lift * 20)
        canvas.frame("ui/panel", box)
        picture, title, blurb = rows(box.inset(CARD_MARGIN, 22), FILL, 58, 46)
        canvas.sprite(f"title/{name}", shifted(picture.centre, 0, -2), picture.w)
        canvas.text(game.title, title.inset(8, 0), theme.SUBHEADING)
        canvas.text(game.blurb, blurb.inset(12, 0), theme.BODY)

    def _draw_door(self, canvas: Canvas, name: str) -> None:
        label, sprite, box = DOORS[name]
        scale = self.stage.focus.scale(name)
        picture, sign = rows(box, FILL, 64, gap=-8)
        canvas.sprite(sprite, shifted(picture.centre, 0, -200 * (scale - 1)), DOOR_WIDTH, scale=scale**2)
        canvas.frame("ui/button-wood", sign, corner=28, scale=scale)
        canvas.text(label, sign.inset(14, 8).moved(0, -4), theme.LIGHT_LABEL, scale=scale)
