"""The game's best moment: the guardian's hands open, and everyone sees how much sand was left."""

import math

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import STAGE, Point, around, shifted
from game.rules.players import Player
from game.rules.problems.table import Card
from game.rules.treasure.state import Ending, State
from game.scenes.problems.card import draw_card
from game.scenes.problems.context import TableContext
from game.scenes.problems.plaques import Plaques
from game.scenes.treasure.guardian import CORNER, CORNER_WIDTH, draw_guardian, guardian_pictures
from game.ui import theme
from game.ui.effects import Flight
from game.ui.layout import above, below, columns
from game.ui.motion import Script, Steps, between, ease, mix, overshoot
from game.ui.ribbon import draw_ribbon

GUARDIAN, GUARDIAN_WIDTH = shifted(STAGE.centre, 0, -4), 560
GLASS, RAYS = shifted(GUARDIAN, 0, 230), 760
HEADING, RIBBON_WIDTH = shifted(GUARDIAN, 0, -324), 760
HUNTER, HUNTER_WIDTH = shifted(GUARDIAN, -580, 84), 360
MISSING = above(around(HUNTER, 300, 490), 170)
HAUL, HAUL_WIDTH = shifted(STAGE.centre, 600, 0), 132
HAUL_ACROSS, HAUL_STEP, HAUL_HEIGHT = 4, (142, 196), 430
TOTAL = around(HAUL, 400, 240)
NEXT = below(TOTAL.inset(10, 0), 130, gap=159)
SLIDE = 700
CLOSE_CALL_MS = 5000


def pictures(state: State, players: tuple[Player, ...]) -> list[Sprite]:
    hunter = players[state.hunter].character
    return [
        *guardian_pictures(players[state.guardian].character, GUARDIAN_WIDTH),
        *(Sprite(f"cast/{hunter}-{pose}", HUNTER_WIDTH) for pose in ("idle", "cheer", "groan")),
        Sprite("ui/rays", RAYS),
    ]


class Reveal:
    def __init__(self, context: TableContext, plaques: Plaques, state: State, ending: Ending) -> None:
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
        audio.effect("whoosh")
        yield 500
        self._arrived = 1
        audio.effect("drumroll")
        yield 1300
        audio.effect("reveal")
        self._opened = 1e-3
        yield 450
        self._opened, self._told = 1, True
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

    def _bank(self) -> None:
        if self.unbanked:
            self.unbanked -= 1
            self._context.stage.audio.effect("coin")

    def _place(self, index: int) -> Point:
        count = len(self._ending.cards) + len(self._ending.bonus)
        rows = math.ceil(count / HAUL_ACROSS)
        down, across = divmod(index, HAUL_ACROSS)
        in_row = min(HAUL_ACROSS, count - HAUL_ACROSS * down)
        return shifted(
            HAUL,
            (across - (in_row - 1) / 2) * HAUL_STEP[0],
            (down - (rows - 1) / 2) * min(HAUL_STEP[1], HAUL_HEIGHT / rows),
        )

    def draw(self, canvas: Canvas) -> None:
        context, ending, t = self._context, self._ending, self.script.t
        arrived = self._arrived or ease(t)
        opened = overshoot(t) if 0 < self._opened < 1 else self._opened
        if self._told:
            canvas.sprite("ui/rays" if ending.safe else "ui/halo", GLASS, RAYS)
        trembling = self._arrived and not opened and not context.stage.settings.calm
        at = shifted(between(CORNER, GUARDIAN, arrived), 5 * t * math.sin(t * 60) if trembling else 0, 0)
        scale = mix(CORNER_WIDTH / GUARDIAN_WIDTH, 1, arrived)
        sand = min(1, ending.sand_left_ms / self._state.table.level.sand_ms)
        draw_guardian(
            canvas, context.players[self._state.guardian].character, at, GUARDIAN_WIDTH, opened, sand, scale
        )

        pose = ("cheer" if ending.safe else "groan") if self._told else "idle"
        hop = 16 * abs(math.sin(context.stage.sway_s * 5)) if pose == "cheer" else 0
        hunter = shifted(HUNTER, SLIDE * (arrived - 1), 0)
        canvas.sprite("ui/shadow", shifted(hunter, 0, 226), 300)
        canvas.sprite(f"cast/{self._hunter}-{pose}", shifted(hunter, 0, -hop), HUNTER_WIDTH)
        for index, card in list(enumerate(self._haul))[self._gone :]:
            place = shifted(self._place(index), SLIDE * (1 - arrived), 0)
            if card:
                draw_card(canvas, card, place, HAUL_WIDTH)
            else:
                canvas.sprite("table/card-back", place, HAUL_WIDTH)
                for side in (-1, 1):
                    canvas.sprite("table/gem-yellow", shifted(place, 26 * side, 52), 64)
        if self._counted:
            self._draw_total(canvas)
        if ending.missing:
            canvas.frame("ui/panel", MISSING, corner=34)
            gem, cross = columns(MISSING, 112, 96, gap=14)
            canvas.sprite(f"table/gem-{ending.missing}", gem.centre, gem.w)
            canvas.sprite("icons/cross", cross.centre, cross.w)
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
