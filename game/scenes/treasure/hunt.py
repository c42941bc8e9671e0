"""An expedition under way: the bag, the pile and Stop, round the table of problems."""

from collections.abc import Iterator
from functools import partial

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Point, shifted
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.pieces import GEMS, Gem
from game.rules.problems.play import FalseStart, TurnCard
from game.rules.problems.table import Card, ProblemAction, ProblemEvent, Solved
from game.rules.treasure.actions import (
    Action,
    DrawGem,
    Stop,
)
from game.rules.treasure.events import (
    Event,
    GemDrawn,
)
from game.rules.treasure.play import YELLOWS_A_CARD
from game.rules.treasure.state import State
from game.scenes.calls import draw_key_use
from game.scenes.guide import Prompt, draw_arrow
from game.scenes.problems.places import CARD, CARD_TRAY, CARD_WIDTH, PILE, PILE_BOX, PILE_TOP
from game.scenes.problems.view import Gesture
from game.scenes.treasure import kit
from game.scenes.treasure.context import TreasureContext
from game.scenes.treasure.guardian import CORNER, CORNER_WIDTH, draw_guardian, guardian_pictures
from game.scenes.treasure.hand_over import draw_how_to_bet
from game.scenes.treasure.teasing import draw_teasing_guardian
from game.ui.effects import Flight
from game.ui.layout import FILL, anchored
from game.ui.targets import Button, Target

TELL_MS = 1500  # a hunter who is quicker than this needs no telling
BAG_HALO, DRAWN_GEM = 440, 160
HOW_TO_BET = anchored(CARD_TRAY, "centre", FILL, 230)
SPOTS: dict[Action, Point] = {DrawGem(): kit.BAG, TurnCard(): PILE, Stop(): kit.STOP.centre}


class Hunt:
    def __init__(self, context: TreasureContext) -> None:
        self._context = context

    def pictures(self) -> Iterator[Picture]:
        context, state = self._context, self._context.state
        yield from context.view.pictures(state.pile[0] if state.pile else None)
        yield from (Sprite("table/bag", kit.BAG_WIDTH), Sprite("ui/halo", BAG_HALO), *kit.PICTURES)
        yield from (Sprite(f"table/gem-{gem}", DRAWN_GEM) for gem in GEMS)
        yield from guardian_pictures(context.players[state.guardian].character, CORNER_WIDTH)

    def targets(self) -> list[Target]:
        context, state, act = self._context, self._context.state, self._context.act
        targets = [*context.plaques.targets(), *context.view.targets()]
        if context.by_bot:
            return targets
        if state.between_gems:
            targets.append(Target("bag", kit.BAG_BOX, partial(act, DrawGem()), True, sound="bag"))
            if state.sand_runs:
                stop = partial(act, Stop())
                targets.append(Button("stop", kit.STOP, stop, label="Stop!", icon="icons/stop", look="red"))
        elif state.phase == "hunting" and not state.table.card:
            targets.append(Target("pile", PILE_BOX, partial(act, TurnCard()), True, sound=None))
        return targets

    def prompt(self) -> Prompt | None:
        context, state = self._context, self._context.state
        moment = state.table.moves
        if state.table.card:
            return context.view.prompt()
        if context.by_bot or context.view.celebrating:
            return None
        if state.expedition.owed:
            return Prompt("turn-card", moment, PILE, None, "lesson-card", TELL_MS, urgent=True)
        if not state.sand_runs:
            return Prompt("first-gem", moment, kit.BAG, None, "lesson-gem", urgent=True)
        # Stopping is taught once there is something to lose, and the hand then shows where.
        stop = "lesson-stop" if state.expedition.solved and not context.view.panel else None
        at = kit.STOP if context.guide.teaching else kit.BAG
        return Prompt("gem-or-stop", moment, at, None, stop, TELL_MS, urgent=True)

    def show(self, state: State, event: Event) -> None:
        if isinstance(event, ProblemEvent):
            self._context.view.show(event)
        match event:
            case GemDrawn(gem):
                self._take_gem(gem, len(state.expedition.gems))
            case Solved(card, seat):
                self._win(card, seat)
            case FalseStart(seat):
                self._context.plaques.react(seat, "groan")

    def gesture(self, action: Action) -> Gesture | None:
        """Where a bot's hand goes to do this."""
        if isinstance(action, ProblemAction):
            return self._context.view.gesture(action)
        return (SPOTS[action], None) if action in SPOTS else None

    def draw(self, canvas: Canvas) -> None:
        context, state = self._context, self._context.state
        expedition, sway_s = state.expedition, context.stage.sway_s
        if state.between_gems:
            canvas.sprite("ui/halo", kit.BAG, BAG_HALO)
        canvas.sprite("table/bag", kit.BAG, kit.BAG_WIDTH, scale=context.stage.focus.scale("bag"))
        kit.draw_gems(
            canvas, expedition.gems, len(expedition.gems) - context.effects.on_the_way("gem"), sway_s
        )
        canvas.kept(kit.draw_overview, context.gem if expedition.gems else None)
        canvas.frame("ui/tray", CARD_TRAY, corner=36, alpha=0.45)
        draw_how_to_bet(canvas, context, HOW_TO_BET)
        if state.sand_runs and not context.table.card:
            draw_key_use(canvas, context.players, state.hunter, HOW_TO_BET)
        if not context.by_bot:
            kit.draw_stop_place(canvas)
        guardian = context.players[state.guardian].character
        if context.sand_in_view:
            left = expedition.glass.left_ms(context.now) / state.sand_ms if state.sand_runs else 1
            draw_guardian(canvas, guardian, CORNER, CORNER_WIDTH, opened=1, sand=min(1, left))
        else:
            draw_teasing_guardian(canvas, guardian, CORNER, CORNER_WIDTH, sway_s)
        landed = expedition.solved[: len(expedition.solved) - context.effects.on_the_way("solved")]
        canvas.kept(kit.draw_stake, landed, expedition.gems.count("yellow") // YELLOWS_A_CARD)
        context.view.draw(canvas, context.stage.focus.scale("pile"))
        if not context.by_bot and not context.table.card:
            if state.between_gems:
                draw_arrow(canvas, shifted(kit.BAG, 0, -70), sway_s)
            elif not context.view.covered:
                draw_arrow(canvas, PILE_TOP, sway_s)

    def _take_gem(self, gem: Gem, count: int) -> None:
        audio = self._context.stage.audio
        start, place = shifted(kit.BAG, 0, -110), kit.gem_place(count - 1, count)
        landed = partial(audio.effect, f"gem-{gem}")
        self._context.effects.fly(
            Flight(
                f"table/gem-{gem}",
                start,
                place,
                DRAWN_GEM,
                ms=420,
                arc=150,
                scales=(1, 0.4),
                landed=landed,
                tag="gem",
            )
        )
        if count == 1:
            audio.effect("hourglass-turn")

    def _win(self, card: Card, seat: int) -> None:
        """A snatched card is safe at once. Any other joins the stake."""
        plaques, snatched = self._context.plaques, isinstance(card, Adventurer)
        goal, tag = (plaques.cards_at(seat), f"won-{seat}") if snatched else (kit.HEAP.centre, "solved")
        self._context.effects.fly(
            Flight("table/card-back", CARD, goal, CARD_WIDTH, ms=380, scales=(1, 0.2), tag=tag)
        )
        plaques.react(seat, "cheer")
