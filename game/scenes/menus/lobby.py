"""Who is playing, at which level, and who is the bravest."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.levels import level_of
from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import Box, clamp, row, shifted
from game.engine.input import Input
from game.rules.core import MAX_PLAYERS
from game.rules.players import CHARACTERS, MAX_SAND_S, MIN_SAND_S, Character, LevelName, Player
from game.scenes.entry import Choices
from game.scenes.menus.board_choice import BoardChoice, Offer, shipped_offers
from game.scenes.menus.key_choice import KeyChoice
from game.scenes.menus.menu import Menu
from game.scenes.menus.naming import Naming
from game.scenes.menus.navigation import Navigation
from game.scenes.menus.seat_card import SeatCard
from game.scenes.seats import KINDS, kind_picture, next_kind, people, seat_of, snatch_keys
from game.ui import theme
from game.ui.motion import bump, progress
from game.ui.targets import Button, Target

START, OPTION = Box(1520, 928, 376, 140), Box(24, 928, 440, 140)
HOP_MS = 420
SAND_STEP_S = 5


class Lobby(Menu):
    caption_box = Box(480, 950, 1024, 100)

    def __init__(self, flow: Navigation, game: str) -> None:
        super().__init__(flow.stage)
        self._flow, self._game, self._entry = flow, game, flow.games[game]
        self.heading, self.line = self._entry.title, "who-plays"
        self._known = dict(flow.store.family.known)
        self.players = list(flow.store.family.lineup[: self._entry.players[-1]])
        while len(self.players) < self._entry.players[0]:
            self.players.append(self._newcomer())
        self.first = 0
        self.younger = False
        self.offer = shipped_offers(self.stage.stories)[0] if self._entry.has_board else None
        self._hopped = [-HOP_MS * 1.0] * MAX_PLAYERS

    @property
    def _cards(self) -> list[SeatCard]:
        """One for each player, and one to add another."""
        boxes = row((960, 536), min(self._entry.players[-1], len(self.players) + 1), 448, 764, 16)
        return [SeatCard(box, self._entry.has_problems) for box in boxes]

    def enter(self) -> None:
        super().enter()
        self.line = None  # not again after each name or key

    def menu_targets(self) -> list[Target]:
        targets = [target for seat in range(len(self.players)) for target in self._seat_targets(seat)]
        if len(self.players) < self._entry.players[-1]:
            targets.append(Target("add", self._cards[len(self.players)].box, self._add, sound="pop"))
        if self.offer:
            targets.append(Target("board", OPTION, self._choose_board))
        else:
            label, icon = (
                ("Most cards wins", "icons/cards") if self.younger else ("Most gold wins", "items/coin")
            )
            targets.append(
                Button("younger", OPTION.inset(0, 16), self._count_other, rapid=True, label=label, icon=icon)
            )
        return [
            *targets,
            Button("start", START, self._start, True, label="Start", icon="icons/play", look="green"),
        ]

    def _seat_targets(self, seat: int) -> list[Target]:
        card, player = self._cards[seat], self.players[seat]

        def button(name: str, box: Box, press: Any, *args: object, **looks: Any) -> Button:
            return Button(f"{name}-{seat}", box, partial(press, seat, *args), **looks)

        brave = "gold" if seat == self.first else "wood"
        kind = KINDS.get(player.bot, "Bot")
        targets: list[Target] = [
            button("bravest", card.flag, self._make_bravest, icon="icons/flag", look=brave),
            button("previous", card.arrow(-1), self._swap_character, -1, icon="icons/back", rapid=True),
            button("next", card.arrow(1), self._swap_character, 1, icon="icons/next", rapid=True),
            button(
                "name",
                card.name,
                self._name,
                label=player.title,
                icon="icons/pencil",
                look="paper",
                face="text",
            ),
            button("kind", card.kind, self._next_kind, label=kind, icon=kind_picture(player.bot), rapid=True),
        ]
        if len(self.players) > self._entry.players[0]:
            targets.append(button("remove", card.remove, self._remove, icon="icons/cross", look="paper"))
        if not self._entry.has_problems:
            return targets
        for level, box in card.levels.items():
            look = "gold" if level == player.level else "wood"
            targets.append(button(level, box, self._set_level, level, icon=f"cast/level-{level}", look=look))
        if not player.bot:
            label = keys.label(snatch_keys(self.players)[seat])
            targets.append(button("key", card.key, self._choose_key, label=label, look="paper", face="text"))
        for name, way, icon in (("less-sand", -1, "minus"), ("more-sand", 1, "plus")):
            targets.append(
                button(name, card.sand(way), self._add_sand, way, icon=f"icons/{icon}", rapid=True)
            )
        return targets

    def handle(self, event: Input) -> bool:
        """Everyone can try their key or gamepad, all at once."""
        seat = seat_of(event, self.players)
        if seat is not None:
            self._hopped[seat] = self.stage.now
            self.stage.focus.dip(f"key-{seat}")
            self.audio.effect("reach")
        return seat is not None

    def draw_menu(self, canvas: Canvas) -> None:
        pads = dict(zip(people(self.players), range(MAX_PLAYERS), strict=False))
        for seat, card in enumerate(self._cards):
            if seat < len(self.players):
                hop = bump(progress(self.stage.now - self._hopped[seat], HOP_MS))
                card.draw(canvas, self.players[seat], seat == self.first, hop)
                if pads.get(seat) in self.stage.funnel.pads:
                    canvas.sprite("icons/gamepad", shifted(card.flag.centre, 0, 68), 60)
            else:
                scale = self.stage.focus.scale("add") ** 2
                canvas.frame("ui/panel-dark", card.box)
                canvas.frame(
                    "ui/button-green", Box(*shifted(card.box.centre, -90, -130), 180, 180), scale=scale
                )
                canvas.sprite("icons/plus", shifted(card.box.centre, 0, -46), 110, scale=scale)
                canvas.text("Add a player", card.box.inset(40, 320).moved(0, 120), theme.LIGHT_HEADING)
        if self.offer:
            self.offer.draw_small(
                canvas,
                OPTION.moved(0, 120 * (1 - self.stage.focus.scale("board"))),
                self._entry,
                len(self.players),
            )

    def _change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)
        self._hopped[seat] = self.stage.now

    def _free(self) -> list[Character]:
        return [each for each in CHARACTERS if all(player.character != each for player in self.players)]

    def _newcomer(self) -> Player:
        character = self._free()[0]
        return self._known.get(character, Player(character))

    def _add(self) -> None:
        self.players.append(self._newcomer())
        self._change(len(self.players) - 1)
        self.audio.say(f"hello.{self.players[-1].character}", at_once=True)

    def _remove(self, seat: int) -> None:
        gone = self.players.pop(seat)
        self._known[gone.character] = gone
        self.first = 0 if seat == self.first else self.first - (seat < self.first)

    def _swap_character(self, seat: int, way: int) -> None:
        """A character that somebody has played under their own name brings that player back."""
        player = self.players[seat]
        at = CHARACTERS.index(player.character)
        character = min(self._free(), key=lambda each: way * (CHARACTERS.index(each) - at) % len(CHARACTERS))
        owner = self._known.get(character)
        if owner and owner.name and owner.name != player.name:
            self._known[player.character] = player
            self.players[seat] = owner
        elif self._known.get(player.character) == player and player.name:
            self.players[seat] = Player(character)
        self._change(seat, character=character)
        self.audio.say(f"hello.{character}", at_once=True)

    def _make_bravest(self, seat: int) -> None:
        self.first = seat
        self._change(seat)
        self.audio.say(f"bravest.{self.players[seat].character}", at_once=True)

    def _name(self, seat: int) -> None:
        self.stage.push(Naming(self.stage, self.players[seat], lambda name: self._change(seat, name=name)))

    def _next_kind(self, seat: int) -> None:
        self._change(seat, bot=next_kind(self.players[seat].bot))
        self.audio.say(f"kind-{self.players[seat].bot or 'person'}", at_once=True)

    def _set_level(self, seat: int, level: LevelName) -> None:
        self._change(seat, level=level, sand_s=None)
        self.audio.say(f"level-{level}", at_once=True)

    def _add_sand(self, seat: int, way: int) -> None:
        seconds = level_of(self.players[seat]).sand_ms // 1000 + way * SAND_STEP_S
        self.players[seat] = replace(self.players[seat], sand_s=int(clamp(seconds, MIN_SAND_S, MAX_SAND_S)))

    def _choose_key(self, seat: int) -> None:
        bound = snatch_keys(self.players)
        others = {bound[other]: player for other, player in enumerate(self.players) if other != seat}
        done = lambda key: self._change(seat, key=key)  # noqa: E731
        self.stage.push(KeyChoice(self.stage, self.players[seat], bound[seat], others, done))

    def _count_other(self) -> None:
        self.younger = not self.younger
        self.audio.say("count-cards" if self.younger else "count-gold", at_once=True)

    def _choose_board(self) -> None:
        def done(offer: Offer) -> None:
            self.offer = offer

        self.stage.push(
            BoardChoice(self.stage, self._flow.store.folder, self._entry, len(self.players), done)
        )

    def _start(self) -> None:
        board: Path | None = self.offer.file if self.offer else None
        self._flow.ask_to_start(self._game, tuple(self.players), Choices(self.first, self.younger, board))
