"""The game's best moment: the guardian's hands open, and everyone sees how much sand was left."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import STAGE, Box, Point, around, shifted
from game.rules.players import Player
from game.rules.problems.table import Card
from game.rules.treasure.state import Ending, State
from game.scenes.problems.card import card_pictures, draw_card
from game.scenes.problems.context import TableContext
from game.scenes.problems.plaques import Plaques
from game.scenes.treasure.guardian import CORNER, CORNER_WIDTH, draw_guardian, guardian_pictures
from game.scenes.treasure.guesses import Guesses
from game.ui import theme
from game.ui.effects import Flight
from game.ui.layout import below, columns, rows
from game.ui.motion import Script, Steps, between, ease, mix, overshoot
from game.ui.ribbon import draw_ribbon

GUARDIAN, GUARDIAN_WIDTH = shifted(STAGE.centre, 0, -4), 560
GLASS, RAYS = shifted(GUARDIAN, 0, 230), 760
HEADING, RIBBON_WIDTH = shifted(GUARDIAN, 0, -324), 760
HUNTER, HUNTER_WIDTH = shifted(GUARDIAN, -720, 124), 360
GAUGE = around(shifted(GUARDIAN, -300, 10), 44, 440)
MASK_CARD, MISSING = columns(around(shifted(STAGE.centre, 0, 60), 1000, 560), 400, 480, gap=50)
HAUL, HAUL_WIDTH = shifted(STAGE.centre, 600, 0), 132
HAUL_ROOM, CARD_SHAPE = around(HAUL, 570, 520), 1.42
TOTAL = around(HAUL, 400, 240)
NEXT = below(TOTAL.inset(10, 0), 130, gap=159)
SLIDE = 700
CLOSE_CALL_MS = 5000
GUESS_MS, FIRST_GUESS_MS, MASK_MS = 3000, 10_000, 3200


def pictures(state: State, players: tuple[Player, ...]) -> list[Sprite]:
    hunter = players[state.hunter].character
    return [
        *guardian_pictures(players[state.guardian].character, GUARDIAN_WIDTH),
        *(Sprite(f"cast/{hunter}-{pose}", HUNTER_WIDTH) for pose in ("idle", "cheer", "groan")),
        *(Sprite(glow, RAYS) for glow in ("ui/rays", "ui/halo")),
        *(picture for card in state.expedition.solved for picture in card_pictures(card, HAUL_WIDTH)),
    ]


class Reveal:
    def __init__(
        self,
        context: TableContext,
        plaques: Plaques,
        state: State,
        ending: Ending,
        in_view: bool,
        reward: Callable[[Sequence[int]], None],
    ) -> None:
        """`in_view` if the sand was never hidden. As the hands open, `reward` is told who guessed it."""
        self._in_view, self._reward = in_view, reward
        self.guesses = Guesses(context.players, GAUGE)
        self._sand = min(1, ending.sand_left_ms / state.sand_ms)
        self._showing_mask = ending.missing is not None
        self._context, self._plaques, self._state, self._ending = context, plaques, state, ending
        self._hunter = context.players[state.hunter].character
        self._arrived = self._opened = 0.0
        self._told = self._counted = False
        self._haul: list[Card | None] = list(ending.cards)  # None: a bonus card, face down
        self._gone = 0
        self.unbanked = len(ending.cards) + len(ending.bonus) if ending.safe else 0
        self.script = Script(self._play())

    def _play(self) -> Steps:
        context, ending = self._context, self._ending
        audio, effects = context.stage.audio, context.effects
        opening = {"sand": "guardian-stop", "mask": "mask-missing", "bag-empty": "bag-empty"}
        audio.say(opening.get(ending.cause, f"stops.{self._hunter}"), at_once=True)
        if self._showing_mask:
            audio.effect("bag-open")
            yield MASK_MS
            self._showing_mask = False
        audio.effect("whoosh")
        yield 500
        self._arrived = 1
        if not self._in_view:
            yield from self._drumroll()
        audio.effect("reveal")
        self._opened = 1e-3
        yield 450
        self._opened, self._told = 1, True
        self._reward(self.guesses.near(self._sand))
        self._plaques.react(self._state.hunter, "cheer" if ending.safe else "groan")
        audio.effect("cheer" if ending.safe else "groan")
        close = ending.sand_left_ms < CLOSE_CALL_MS
        audio.say(f"{('close-call' if close else 'safe') if ending.safe else 'failed'}.{self._hunter}")
        if ending.safe:
            effects.confetti(GLASS)
        yield 900
        for _ in ending.bonus:
            self._haul.append(None)
            effects.sparkle(self._place(len(self._haul) - 1), 90, 6)
            audio.effect("gem-yellow")
            yield 350
        yield 1100
        goal = self._plaques.cards_at(self._state.hunter) if ending.safe else (HAUL[0], 1250)
        while self._gone < len(self._haul):
            start = self._place(self._gone)
            effects.fly(
                Flight("table/card-back", start, goal, HAUL_WIDTH, scales=(1, 0.3), landed=self._bank)
            )
            audio.effect("card-slide")
            self._gone += 1
            yield 1200 / max(7, len(self._haul))
        yield 450
        self._counted = True

    def _drumroll(self) -> Steps:
        context = self._context
        self.guesses.open = self._ending.cause != "sand"
        guess_ms = GUESS_MS
        if self.guesses.open and context.guide.takes_up("lesson-guess", for_everyone=True):
            guess_ms = FIRST_GUESS_MS
            context.stage.audio.say("lesson-guess", at_once=True)
            yield lambda: not context.stage.audio.speaking or not self.guesses.waiting
        context.stage.audio.effect("drumroll")
        yield 1300
        for _ in range((guess_ms - 1300) // 100):
            if self.guesses.waiting:
                yield 100
        self.guesses.open = False

    def update(self, ms: float) -> None:
        self.script.update(ms)
        self.guesses.update(ms)

    def _bank(self) -> None:
        if self.unbanked:
            self.unbanked -= 1
            self._context.stage.audio.effect("coin")

    @cached_property
    def _cards(self) -> list[Box]:
        """A place for each card of the haul. They shrink rather than cover each other's gold."""
        count = len(self._ending.cards) + len(self._ending.bonus)
        across = max(4, math.ceil(math.sqrt(count * CARD_SHAPE * HAUL_ROOM.w / HAUL_ROOM.h)))
        counts = [min(across, count - first) for first in range(0, count, across)]
        width = min(HAUL_WIDTH, HAUL_ROOM.w / across - 8)
        lines = rows(HAUL_ROOM, *[width * CARD_SHAPE] * len(counts), gap=8)
        return [
            box
            for line, cards in zip(lines, counts, strict=True)
            for box in columns(line, *[width] * cards, gap=8)
        ]

    def _place(self, index: int) -> Point:
        return self._cards[index].centre

    def _draw_missing_gem(self, canvas: Canvas) -> None:
        """The mask, and the bag that cannot complete it."""
        draw_card(canvas, self._ending.cards[-1], MASK_CARD.centre, MASK_CARD.w)
        canvas.sprite("table/bag-open", MISSING.centre, MISSING.w)
        canvas.sprite(f"table/gem-{self._ending.missing}", MISSING.centre, 190, alpha=0.6)
        canvas.sprite(
            "icons/cross", shifted(MISSING.centre, 60, 60), 150, scale=overshoot(min(1, 5 * self.script.t))
        )
        draw_ribbon(canvas, self._headline(), HEADING, RIBBON_WIDTH)

    def draw(self, canvas: Canvas) -> None:
        if self._showing_mask:
            self._draw_missing_gem(canvas)
            return
        context, ending, t = self._context, self._ending, self.script.t
        arrived = self._arrived or ease(t)
        opened = overshoot(t) if 0 < self._opened < 1 else self._opened
        if self._told:
            canvas.sprite("ui/rays" if ending.safe else "ui/halo", GLASS, RAYS)
        trembling = self._arrived and not opened and not context.stage.settings.calm
        at = shifted(
            between(CORNER, GUARDIAN, arrived), 4 * math.sin(context.stage.now / 22) if trembling else 0, 0
        )
        scale = mix(CORNER_WIDTH / GUARDIAN_WIDTH, 1, arrived)
        draw_guardian(
            canvas,
            context.players[self._state.guardian].character,
            at,
            GUARDIAN_WIDTH,
            1 if self._in_view else opened,
            self._sand,
            scale,
        )

        pose = ("cheer" if ending.safe else "groan") if self._told else "idle"
        hop = 16 * abs(math.sin(context.stage.sway_s * 5)) if pose == "cheer" else 0
        hunter = shifted(HUNTER, SLIDE * (arrived - 1), 0)
        canvas.sprite("ui/shadow", shifted(hunter, 0, 226), 300)
        canvas.sprite(f"cast/{self._hunter}-{pose}", shifted(hunter, 0, -hop), HUNTER_WIDTH)
        for index, card in list(enumerate(self._haul))[self._gone :]:
            place = shifted(self._place(index), SLIDE * (1 - arrived), 0)
            width = self._cards[index].w
            if card:
                canvas.kept(draw_card, card, place, width)
            else:
                canvas.sprite("table/card-back", place, width)
                for side in (-1, 1):
                    canvas.sprite(
                        "table/gem-yellow", shifted(place, 0.2 * width * side, 0.4 * width), 0.48 * width
                    )
        if self._counted:
            self._draw_total(canvas)
        self.guesses.draw(canvas, self._sand if self._told else None)
        if self._told and (glass := self._state.expedition.secret):
            canvas.text(f"The {glass} glass!", around(shifted(GLASS, 0, 170), 500, 60), theme.ON_PICTURE)
        draw_ribbon(canvas, self._headline(), HEADING, RIBBON_WIDTH)

    def _draw_total(self, canvas: Canvas) -> None:
        won = len(self._haul) if self._ending.safe else 0
        canvas.frame("ui/panel", TOTAL)
        card, count = columns(TOTAL.inset(0, 45).moved(10, 0), 116, 190, gap=9)
        canvas.sprite("table/card-back", card.centre, card.w)
        canvas.text(f"+{won}" if won else "0", count, theme.HUGE)

    def _headline(self) -> str:
        ending = self._ending
        if not self._told:
            return {"mask": "A gem is missing!", "bag-empty": "The bag is empty!"}.get(ending.cause, "Stop!")
        if not ending.safe:
            return "Out of sand!" if ending.cause == "sand" else "A gem is missing!"
        seconds = math.ceil(ending.sand_left_ms / 1000)
        return "1 second left!" if seconds == 1 else f"{seconds} seconds left!"
