"""The screen on which a temple is built, while its card is drawn beside it."""

import math
import random
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.content.temple_maps import TempleMap
from game.content.temples import STARTER, plan_of
from game.content.treasure import load_box
from game.creations import files
from game.creations.maps import Temples
from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import Point, around, row, shifted
from game.engine.input import Input
from game.rules.core import with_item
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, SITE_WIDTH, Site
from game.rules.problems.table import Card
from game.rules.problems.temple import Temple
from game.scenes.menus.navigation import Navigation
from game.scenes.problems import temple_pictures
from game.scenes.problems.card import ART_WIDTH, draw_card
from game.scenes.problems.places import CARD, CARD_WIDTH, PANEL
from game.scenes.problems.site import CELL, SITE, SLOTS, block_picture, cell_box, centre, draw_block
from game.scenes.workshop.editor import BARS, TOOLS, Editor
from game.scenes.workshop.parrot import Advice
from game.scenes.workshop.temple import surprise
from game.scenes.workshop.temple.guests import Guests
from game.scenes.workshop.temple.hand import Hand
from game.scenes.workshop.temple.trial import card_of, try_temple
from game.ui.effects import Flight
from game.ui.layout import FILL, anchored, columns
from game.ui.motion import bump, progress
from game.ui.scenery import draw_scenery
from game.ui.targets import Button, Target

_, SURPRISE, KNOCK_DOWN, _ = columns(TOOLS, 240, 300, 340, FILL, gap=16)
ANOTHER = anchored(around(shifted(CARD, 0, 372), CARD_WIDTH, 104), "centre", 340, FILL)
TAP_PLAY = anchored(BARS.play, "right", 80, FILL).centre  # where the hand hides no words
UNIT = CARD_WIDTH / ART_WIDTH
PIPS = row((0, 160), len(BLOCKS), 34, 34, 6)  # on the card, from its centre
PARTY_MS, WAVE_MS, FLIP_MS = 3400, 1900, 500
BLOCK_APART_MS = 220  # when the dice builds
NOTES = 4  # the rising sounds of a relay's catches


class TempleBuilder(Editor[Site]):
    def __init__(self, flow: Navigation, temples: Temples, path: Path | None) -> None:
        """With no path, a new temple. Raises ContentError."""
        self._starter = TempleMap(STARTER)
        self._opened = {path: TempleMap(path)} if path else {}
        super().__init__(flow, path or temples.new_path(), self._opened[path].site if path else EMPTY_SITE)
        load_box()  # now, rather than as the last block lands
        self._temples = temples
        self.hand = Hand(self.stage, self.value, self._build)
        self._guests = Guests(self.value)
        self._followed = self.value
        self._card = _finished_card(self.value)
        self._finished = {self.path: self.value} if self._card else {}  # the last that each file held
        self._rolled: tuple[Site, Site] | None = None  # what the dice last started from, and made of it
        self._arriving: list[int] = []  # blocks that the dice has yet to put in place
        self._arrived_at = self._finished_at = -math.inf

    @property
    def playable(self) -> bool:
        return self._card is not None

    @property
    def busy(self) -> bool:
        return super().busy or self._guests.busy or bool(self._arriving) or self._party_ms is not None

    def pictures(self) -> Iterable[Picture]:
        yield Backdrop("backdrops/table")
        yield from (*super().pictures(), *temple_pictures.site_pictures(), *self._guests.pictures())

    def save(self, value: Site) -> None:
        source = self._opened.get(self.path, self._starter)
        if source is self._starter and not any(value):
            self.path.unlink(missing_ok=True)
        elif value == source.site:
            files.write(self.path, source.original)
        else:
            files.write(self.path, source.content(value))

    def play(self) -> None:
        self.hand.put_back()
        if plan := plan_of(self.value):
            self._rolled = None  # a surprise that has been played is hers, and is not rolled over
            try_temple(self.flow, plan)
        elif all(self.value):
            self.parrot.point("build-tangled", SITE.centre)
        else:
            self.parrot.point("build-more", SLOTS[self.value.index(None)].centre)

    def advice(self) -> Advice | None:
        if self._arriving:
            return None
        if self.playable:
            return Advice("build-done", TAP_PLAY)
        if all(self.value):
            return Advice("build-tangled")
        start, place = SLOTS[self.value.index(None)].centre, cell_box(SITE_WIDTH // 2, 2).centre
        return Advice("build-more" if any(self.value) else "build-start", start, place)

    def changed(self, before: Site) -> None:
        self.hand.put_back()
        self._arriving = []
        if plan_of(self.value):
            self._finished[self.path] = self.value
        elif not any(self.value):
            self._finished.pop(self.path, None)  # it has all been undone
        self.hand.show(self.value)

    def back(self) -> None:
        if self.hand.holding:
            self.hand.put_back()
        else:
            super().back()

    def interrupt(self) -> None:
        self.hand.put_back()

    def handle(self, event: Input) -> bool:
        return self.hand.handle(event) or super().handle(event)

    def editor_targets(self) -> list[Target]:
        targets = [] if self._arriving else self.hand.targets()
        # The dice finishes a temple or rolls again, but never replaces one that a child has finished.
        kept = self._rolled[0] if self._rolled and self._rolled[1] == self.value else self.value
        if not all(kept):
            roll = partial(self._surprise, kept)
            targets.append(
                Button(
                    "surprise",
                    SURPRISE,
                    roll,
                    sound="die-roll",
                    label="Surprise",
                    icon="items/die-5",
                    look="gold",
                )
            )
        if any(self.value):
            targets.append(
                Button(
                    "knock-down",
                    KNOCK_DOWN,
                    self._knock_down,
                    sound="monkey",
                    label="Knock down",
                    icon="found/monkey",
                    look="paper",
                )
            )
        if self.playable:
            targets.append(Button("another", ANOTHER, self._another, label="Another", icon="icons/plus"))
        return targets

    def update(self, ms: float) -> None:
        if self._arriving and self.stage.now - self._arrived_at >= BLOCK_APART_MS:
            index, self._arrived_at = self._arriving.pop(0), self.stage.now
            self.hand.show(with_item(self.hand.site, index, self.value[index]))
            self.audio.effect("block-drop")
        if self.hand.site != self._followed:
            self._follow(self.hand.site)
        self.hand.update(ms)
        self._guests.update(ms)
        super().update(ms)

    def draw_editor(self, canvas: Canvas) -> None:
        party_ms = None if self.stage.settings.calm else self._party_ms
        moment = None if party_ms is None else progress(party_ms, WAVE_MS)
        draw_scenery(canvas, "table", self.stage.sway_s, fronds=False)
        canvas.frame("ui/panel-stone", PANEL._replace(h=PANEL.h - 8))
        temple_pictures.draw_site(canvas, (0, 0), (1 if moment is None else moment) if self._card else None)
        self.hand.draw(canvas, moment)
        self._guests.draw(canvas, self.playable, party_ms)
        self._draw_card(canvas, party_ms)

    def draw_over(self, canvas: Canvas) -> None:
        self.hand.draw_held(canvas)
        super().draw_over(canvas)

    @property
    def _party_ms(self) -> float | None:
        age = self.stage.now - self._finished_at
        return age if self._card and age < PARTY_MS else None

    def _follow(self, site: Site) -> None:
        """The guests, the card and the sounds all answer what is seen on the site."""
        placed = [block for block in site if block and block not in self._followed]
        self._followed, self._card = site, _finished_card(site)
        self._guests.follow(site, at_once=self.stage.settings.calm)
        for block in placed:
            self.effects.sparkle(centre(block), 90, 4)
        if self._card:
            self._finished_at = self.stage.now
            self.audio.effect("sting-happy")
            self.audio.effect("cheer")
            self.effects.confetti(shifted(SITE.centre, 0, -160), 30)
            self.effects.sparkle(CARD, 260, 12)
        elif placed:
            standing = len(BLOCKS) - site.count(None)
            self.audio.effect(f"relay-catch-{min(standing, NOTES) - 1}")

    def _draw_card(self, canvas: Canvas, party_ms: float | None) -> None:
        if self._card:
            flip = 1 if party_ms is None else progress(party_ms, FLIP_MS)
            canvas.frame("ui/glow", around(CARD, CARD_WIDTH, 1.4 * CARD_WIDTH).inset(-10), alpha=flip)
            scale = abs(math.cos(math.pi * flip)), 1 + 0.08 * bump(flip)
            draw_card(canvas, self._card, CARD, CARD_WIDTH, scale)
            return
        standing = tuple(filter(None, self.hand.site))
        canvas.sprite("table/card-face", CARD, CARD_WIDTH)
        if standing:
            plinth, *prints = temple_pictures.card_face(Temple(1, standing))
            canvas.sprite(plinth.name, _on_card(plinth.at), plinth.width * UNIT)
            for block, each in zip(standing, prints, strict=True):
                picture = block_picture(block.shape, block.turn, CELL)  # the site's, which is loaded
                draw_block(canvas, picture, _on_card(each.at), scale=each.width * UNIT / picture.width)
        for number, pip in enumerate(PIPS):
            canvas.sprite(
                "blocks/cube", _on_card(pip.centre), pip.w * UNIT, alpha=1 if number < len(standing) else 0.2
            )

    def _build(self, site: Site) -> None:
        if any(site):
            self.change(site)
        elif not self._replace(site):
            self.hand.show(self.value)

    def _replace(self, site: Site) -> bool:
        """Clearing the site is a game: a temple that was finished on it stays on the shelf."""
        if finished := self._finished.get(self.path):
            return self.start_another(self._temples, finished, site)
        self.change(site)
        return True

    def _surprise(self, kept: Site) -> None:
        self.hand.put_back()
        temple = surprise.finished(kept, random.Random(random.getrandbits(48)))
        if kept != self.value:  # it rolls again, over its own
            self.change(temple)
        elif not self._replace(temple):
            return
        self._rolled = kept, temple
        new = {index: block for index, block in enumerate(temple) if block and block != kept[index]}
        self.hand.show(tuple(None if index in new else block for index, block in enumerate(temple)))
        self._arriving, self._arrived_at = sorted(new, key=lambda index: new[index].y), self.stage.now

    def _knock_down(self) -> None:
        if not self._replace(EMPTY_SITE):
            return
        self.audio.hush()  # the parrot may still be praising it
        low = SITE.bottom - 110
        self.effects.fly(
            Flight(
                "found/monkey", (SITE.x - 80, low), (SITE.right + 80, low), 220, ms=600, spin=360, fades=True
            )
        )
        self.audio.effect("crash")

    def _another(self) -> None:
        self.flow.store.writer.wait()
        if self._temples.is_full:
            self.parrot.point("workshop-full", self.furniture.back.centre)
        else:
            self.stage.replace(TempleBuilder(self.flow, self._temples, None))


def _on_card(at: Point) -> Point:
    return shifted(CARD, at[0] * UNIT, at[1] * UNIT)


def _finished_card(site: Site) -> Card | None:
    plan = plan_of(site)
    return card_of(plan) if plan else None
