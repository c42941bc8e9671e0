"""Who is playing? Tap the faces, then Start."""

import math
from contextlib import suppress
from functools import partial

from game.content.boards import load_board
from game.content.cards.folder import CARD_FILE
from game.content.cards.folder import FOLDER as CARDS
from game.content.files import ContentError
from game.engine import keys
from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Box
from game.engine.input import Input
from game.scenes.entry import Choices
from game.scenes.menus.board_choice import BoardChoice
from game.scenes.menus.board_offer import Offer, shipped_offers
from game.scenes.menus.chapter_choice import ChapterChoice, draw_small
from game.scenes.menus.face_card import FaceCard
from game.scenes.menus.house_rules import HouseRules
from game.scenes.menus.lineup import Lineup, Member
from game.scenes.menus.menu import BACK, BODY, HEADER, Menu
from game.scenes.menus.navigation import Navigation
from game.scenes.menus.pages import Pages
from game.scenes.menus.person_page import PersonPage
from game.scenes.seats import people, seat_of, snatch_keys
from game.ui.layout import FILL, anchored, columns, right_of, rows
from game.ui.motion import bump, progress
from game.ui.targets import Button, Look, Target

FACES, _BAR = rows(STAGE.inset(24, 12)._replace(y=BODY.y, h=STAGE.h - BODY.y - 12), FILL, 140, gap=16)
OPTION, _CAPTION, START = columns(_BAR, 440, FILL, 376, gap=16)
BRAVEST = anchored(HEADER.inset(0, 10), "top-right", 400, 100)
OUR_OWN = right_of(BACK, 376, gap=16)
ACROSS, GAP, CARD_WIDTH, TALLEST = 5, 24, 400, 520
HOP_MS = 420
VACANCIES = {"add": ("cast/person", "New player"), "add-robot": ("cast/bot-medium", "Robot")}


class Lobby(Menu):
    caption_box = _CAPTION.inset(0, 20)

    def __init__(self, flow: Navigation, game: str) -> None:
        super().__init__(flow.stage)
        self._flow, self._entry = flow, flow.games[game]
        self.heading, self.line = self._entry.title, "who-plays"
        self.lineup = Lineup(flow.store.family, self._entry.players)
        self._offer = self._first_offer() if self._entry.has_board else None
        self._chapter = flow.store.family.next_chapter if self._entry.has_chapters else None
        self._pages = Pages(2 * ACROSS)
        self._hopped: dict[int, float] = {}  # when, by seat
        self._has_own = False

    def enter(self) -> None:
        super().enter()
        self._has_own = self._finds_own()
        self.line = None  # not again after each person's page

    def menu_targets(self) -> list[Target]:
        targets = self._pages.arrows(len(self._items()), FACES)
        for name, item, card in self._cards():
            if isinstance(item, str):
                targets.append(
                    Target(
                        name, card.box, self._add_person if item == "add" else self._add_robot, sound="pop"
                    )
                )
            else:
                targets.append(Target(name, card.box, partial(self._toggle, item), sound=None))
                targets.append(
                    Button(f"edit-{name}", card.pencil, partial(self._edit, item), icon="icons/pencil")
                )
        if players := self.lineup.players:
            face = f"cast/{players[self.lineup.first].character}-face"
            targets.append(
                Button("bravest", BRAVEST, self._pass_the_flag, rapid=True, label="goes first", icon=face)
            )
        if self._has_own:
            look: Look = "wood" if self._flow.store.family.leaves_own_out else "gold"
            targets.append(
                Button(
                    "our-own",
                    OUR_OWN,
                    self._switch_own,
                    sound="toggle",
                    label="Our own",
                    icon="camp/workshop",
                    look=look,
                )
            )
        start = Button(
            "start", START, self._start, default=True, label="Start", icon="icons/play", look="green"
        )
        return [*targets, *self._options(), start]

    def handle(self, event: Input) -> bool:
        """Everyone can try their key or gamepad, all at once."""
        seat = seat_of(event, self.lineup.players)
        if seat is not None:
            self._hopped[seat] = self.stage.now
            self.audio.effect("reach")
        return seat is not None

    def draw_menu(self, canvas: Canvas) -> None:
        for name, item, card in self._cards():
            scale = self.stage.focus.scale(name)
            if isinstance(item, str):
                card.draw_vacancy(canvas, *VACANCIES[item], scale**2)
            else:
                self._draw_member(canvas, item, FaceCard(card.box.moved(0, 120 * (1 - scale))))
        if self._chapter:
            box = OPTION.moved(0, 120 * (1 - self.stage.focus.scale("chapter")))
            draw_small(canvas, box, self._chapter, self._flow.store.family.chapters.get(self._chapter, 0))
        if self._offer:
            box = OPTION.moved(0, 120 * (1 - self.stage.focus.scale("board")))
            self._offer.draw_small(
                canvas, box, self._entry, max(self._entry.players[0], len(self.lineup.playing))
            )

    def draw_over(self, canvas: Canvas) -> None:
        if self._has_own:
            mark = "icons/cross" if self._flow.store.family.leaves_own_out else "icons/tick"
            canvas.sprite(mark, (OUR_OWN.right - 18, OUR_OWN.bottom - 16), 68)

    def _first_offer(self) -> Offer:
        """The last board is read again, as the workshop may have changed or deleted it."""
        if file := self._flow.last_board:
            with suppress(ContentError):
                return Offer(file, load_board(file, self.stage.stories.perils))
        return shipped_offers(self.stage.stories)[0]

    def _finds_own(self) -> bool:
        """Whether the family has made anything that this game would deal. No file is read."""
        folder = self._flow.store.folder
        if not folder:
            return False
        has_temples = self._entry.deals_temples and any(folder.glob("temples/[!.]*"))
        return has_temples or (self._entry.has_board and any(folder.glob(f"{CARDS}/*/{CARD_FILE}")))

    def _switch_own(self) -> None:
        family = self._flow.store.family
        family.leaves_own_out = not family.leaves_own_out
        self.audio.say("house-off" if family.leaves_own_out else "own-in", at_once=True)

    def _draw_member(self, canvas: Canvas, member: Member, card: FaceCard) -> None:
        players, seat, player = (
            self.lineup.players,
            self.lineup.seat_of(member),
            self.lineup.player_of(member),
        )
        hop = (
            0 if seat is None else bump(progress(self.stage.now - self._hopped.get(seat, -math.inf), HOP_MS))
        )
        card.draw(canvas, player, seat is not None, hop)
        if seat is None or seat not in people(players):
            card.draw_badges(canvas, player, "", has_pad=False)
            return
        key = keys.label(snatch_keys(players)[seat]) if self._entry.has_problems else ""
        card.draw_badges(canvas, player, key, has_pad=people(players).index(seat) in self.stage.funnel.pads)

    def _items(self) -> list[tuple[str, Member | str]]:
        """Each card's name, and who or what is on it."""
        faces = [(f"face-{number}", member) for number, member in enumerate(self.lineup.everyone)]
        return [*faces, *((name, name) for name in VACANCIES)]

    def _cards(self) -> list[tuple[str, Member | str, FaceCard]]:
        everything = self._items()
        items = self._pages.shown(everything)
        room = FACES.inset(130, 0) if len(items) < len(everything) else FACES
        return [
            (*item, FaceCard(box))
            for item, box in zip(items, _boxes(room, min(len(everything), 2 * ACROSS)), strict=False)
        ]

    def _options(self) -> list[Target]:
        if self._offer:
            return [Target("board", OPTION, self._choose_board)]
        if self._chapter:
            return [Target("chapter", OPTION, partial(self._choose_chapter, self._chapter))]
        family = self._flow.store.family
        on, twists = family.house_rules, family.unlocked.twists
        rules = tuple(
            rule for rule in self._entry.house_rules if not rule.from_envelope or rule.name in twists
        )
        look: Look = "gold" if any(rule.name in on for rule in rules) else "wood"
        page = partial(self.stage.push, HouseRules(self.stage, rules, on)) if rules else None
        return (
            [
                Button(
                    "house-rules",
                    OPTION.inset(0, 16),
                    page,
                    label="House rules",
                    icon="icons/home",
                    look=look,
                )
            ]
            if page
            else []
        )

    def _toggle(self, member: Member) -> None:
        if member in self.lineup.playing:
            self.lineup.playing.remove(member)
            self.audio.effect("back")
        elif not self._refuses_more():
            self.lineup.playing.append(member)
            self.audio.effect("pop")
            self._greet(member, "hello")

    def _refuses_more(self) -> bool:
        if self.lineup.is_full:
            self.audio.effect("nope")
            self.audio.say("table-full", at_once=True)
        return self.lineup.is_full

    def _greet(self, member: Member, line: str) -> None:
        self._hopped[self.lineup.playing.index(member)] = self.stage.now
        self.audio.say(f"{line}.{self.lineup.player_of(member).character}", at_once=True)

    def _add_person(self) -> None:
        person = self.lineup.add_person()
        self._pages.turn_to(self.lineup.everyone.index(person))
        self._edit(person)

    def _add_robot(self) -> None:
        if not self._refuses_more():
            self.lineup.add_robot()
            self.audio.say("kind-medium", at_once=True)

    def _edit(self, member: Member) -> None:
        self.stage.push(PersonPage(self.stage, self.lineup, member))

    def _pass_the_flag(self) -> None:
        self.lineup.pass_the_flag()
        self._greet(self.lineup.playing[self.lineup.first], "bravest")

    def _choose_board(self) -> None:
        def done(offer: Offer) -> None:
            self._offer, self._flow.last_board = offer, offer.file

        seats = max(self._entry.players[0], len(self.lineup.playing))
        folder, edit = self._flow.store.folder, self._flow.edit_trail
        self.stage.push(BoardChoice(self.stage, folder, self._entry, seats, done, edit))

    def _choose_chapter(self, chosen: int) -> None:
        def done(chapter: int) -> None:
            self._chapter = chapter

        self.stage.push(ChapterChoice(self.stage, self._flow.store.family, self.lineup.players, chosen, done))

    def _start(self) -> None:
        if not self.lineup.playing:
            self.audio.say("who-plays", at_once=True)
            return
        self.lineup.fill()
        choices = Choices(
            self.lineup.first, board=self._offer.file if self._offer else None, chapter=self._chapter
        )
        self._flow.ask_to_start(self._entry.name, self.lineup.players, choices)


def _boxes(room: Box, count: int) -> list[Box]:
    """One row of cards while they fit, and then two."""
    counts = [count] if count <= ACROSS else [math.ceil(count / 2), count // 2]
    width = min(CARD_WIDTH, (room.w + GAP) / counts[0] - GAP)
    height = min(TALLEST, (room.h + GAP) / len(counts) - GAP)
    lines = rows(room, *[height] * len(counts), gap=GAP)
    return [
        box
        for line, across in zip(lines, counts, strict=True)
        for box in columns(line, *[width] * across, gap=GAP)
    ]
