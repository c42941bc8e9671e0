"""One question to a player, laid out: a single button, a row of choices, or the map itself."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from game.engine.canvas import Canvas, Frame, Picture
from game.engine.geometry import Box, Point, around, row, shifted
from game.puppets.show import poster
from game.rules.lost_city import State
from game.rules.lost_city import actions as a
from game.rules.lost_city import phases as p
from game.rules.lost_city.legal import prompted, within_reach
from game.rules.lost_city.odds import Hint, weapon_hints
from game.rules.players import Player
from game.scenes.lost_city import places
from game.scenes.lost_city.advice import advice, helps_at
from game.scenes.lost_city.display import RaceDisplay
from game.scenes.lost_city.option_button import OptionButton, draw_option, option_pictures
from game.scenes.lost_city.options import Option, leads_to, option_for, question
from game.scenes.lost_city.places import MAP, NEXT_THING
from game.scenes.lost_city.tokens import TokenPicker
from game.ui.motion import ease_out, progress
from game.ui.stage import Stage
from game.ui.targets import Button, Target

BUTTON, WEAPON_BUTTON, KEEP_BUTTON = (270, 240), (340, 320), (440, 560)
GAP, RIM = 14, 34
ARRIVE_MS = 220  # choices slide in, and until then a click that was meant to hurry cannot take one


class Question:
    def __init__(self, stage: Stage, display: RaceDisplay, race: State, players: Sequence[Player]) -> None:
        self._stage, self._display, self.race = stage, display, race
        self._describe = partial(option_for, race=race, players=players)
        actions = self.actions = list(prompted(race.setup, race.table))
        self.line, self.lesson = question(race, actions)
        self.age = 0.0
        moves = [action for action in actions if isinstance(action, a.MoveToken)]
        self.picker = TokenPicker(stage, display.map, moves, race.table.explorer.space) if moves else None
        self._sheet: Box | None = None
        self._options = [] if moves or not actions[1:] else [*map(self._describe, actions)]
        self._buttons: list[OptionButton] = []
        self.lay_out()
        self._only = None if self._buttons else actions[0]
        beside = [action for action in actions if moves and isinstance(action, a.BuyRoll)]
        self._quiet = [
            OptionButton(
                self._describe(action),
                places.UNDO if isinstance(action, a.Undo) else places.BUY_ROLL,
                "gold" if action in beside else "wood",
            )
            for action in (*beside, *within_reach(race))
        ]

    @property
    def choosing(self) -> bool:
        return bool(self._buttons)

    @property
    def covers(self) -> list[Box]:
        return [self._sheet] if self._sheet else []

    @property
    def green_button(self) -> Box:
        return next((button.box for button in self._buttons if button.default), NEXT_THING)

    @cached_property
    def _advice(self) -> a.Action:
        return advice(self.race)

    def pictures(self) -> Iterator[Picture]:
        if self._sheet:
            yield Frame("ui/panel-dark", self._sheet)
        for button in self._buttons:
            yield from option_pictures(button)

    def lay_out(self) -> None:
        """Call again when the view of the map changes, for the choices to keep clear of the pieces."""
        self._buttons = self._buttons_for([*self._options]) if self._options else []

    def where(self, action: object) -> Point:
        """Where a hand goes to do this."""
        if isinstance(action, a.MoveToken):
            return self._display.map.place(action.target)
        for button in self._buttons:
            if button.option.action == action:
                return button.box.centre
        if isinstance(action, a.Roll | a.BuyRoll | a.Ask):
            return places.TRAY.centre
        return self._display.map.place(self.race.table.explorer.space)

    def quiet_targets(self, act: Callable[[object], object], people: Sequence[int]) -> list[Target]:
        return [button.target(act) for button in self._quiet_for(people)]

    def targets(self, act: Callable[[object], object]) -> list[Target]:
        """The die and the ball are for the pointer. The keys have the buttons."""
        if self._stage.focus.by_keys:
            return self._answers(act)
        toys = self._display.shrine.targets(self.actions, act, self._display.oracle_spot)
        return [*toys, *self._answers(act)]

    def _answers(self, act: Callable[[object], object]) -> list[Target]:
        if not self._only:
            return [button.target(act) for button in self._buttons] if self.age >= ARRIVE_MS else []
        action = self.picker.suggestion if self.picker else self._only
        option, press = self._describe(action), partial(act, action)
        icon = "icons/cards" if action == a.DrawCard() else option.rebus[-1]
        button = Button(option.name, NEXT_THING, press, True, label=option.label, icon=icon, look="green")
        if self.picker:
            return [*(self.picker.targets(act) if self.age >= ARRIVE_MS else ()), button]
        return [button]

    def draw_under_pieces(self, canvas: Canvas) -> None:
        """Lights the spaces that are on offer."""
        view = self._display.map
        if self.picker:
            self.picker.draw_spaces(canvas)
        for button in self._buttons:
            if (space := self._leads_to(button.option.action)) is not None:
                view.put(canvas, "ui/ring", view.spot(space), 92)

    def draw_over_pieces(self, canvas: Canvas) -> None:
        """Shows where the choice under the pointer leads, or else whose turn it is."""
        view, stage, position = self._display.map, self._stage, self.race.table
        if self.picker:
            self.picker.draw_preview(canvas)
            return
        likeliest = sorted(
            self._buttons, key=lambda button: (button.option.name != stage.focus.name, not button.default)
        )
        space = self._leads_to(likeliest[0].option.action) if likeliest else None
        if space is None:
            view.point_at(canvas, position.explorer.space, stage.sway_s, position.turn.seat)
            return
        if space not in self._display.shown.spaces:
            view.put_piece(canvas, position.turn.seat, view.spot(space), alpha=0.7)
        view.point_at(canvas, space, stage.sway_s)

    def draw_choices(self, canvas: Canvas) -> None:
        drop = 0 if self._stage.settings.calm else 70 * (1 - ease_out(progress(self.age, ARRIVE_MS)))
        if self._sheet:
            canvas.frame("ui/panel-dark", self._sheet.moved(0, drop))
        for button in self._buttons:
            canvas.kept(draw_option, button.moved(drop), self._stage.focus.scale(button.option.name))

    def draw_quiet(self, canvas: Canvas, people: Sequence[int]) -> None:
        for button in self._quiet_for(people):
            canvas.kept(draw_option, button, self._stage.focus.scale(button.option.name))

    def _quiet_for(self, seats: Sequence[int]) -> list[OptionButton]:
        return [
            button
            for button in self._quiet
            if isinstance(action := button.option.action, a.BuyRoll | a.Undo) and action.seat in seats
        ]

    def _leads_to(self, action: object) -> int | None:
        return leads_to(self.race.setup, self.race.table, action)

    def _buttons_for(self, options: list[Option]) -> list[OptionButton]:
        """The default is green. "No thanks" always comes last, wherever the default is."""
        position, count = self.race.table, len(options)
        default = next(option for option in options if option.action == self._advice)
        arming = any(self._places(option.action) for option in options)
        options.sort(key=lambda option: option.action == a.Decline())
        keeping = isinstance(position.phase, p.Keeping)
        if isinstance(position.phase, p.Failing):
            boxes = row(places.UNDER_STORY.centre, count, 360, 156, GAP)
        else:
            widest, height = KEEP_BUTTON if keeping else WEAPON_BUTTON if arming else BUTTON
            width = min(widest, (MAP.w - 3 * RIM) / count - GAP)
            centre = MAP.centre if keeping else self._clear_of_the_action(options, width, height)
            boxes = row(centre, count, width, height, GAP)
            self._sheet = around(centre, boxes[-1].right - boxes[0].x + 2 * RIM, height + 2 * RIM)
        return [
            OptionButton(
                option,
                box,
                "green" if option is default else "wood",
                default=option is default,
                priced=isinstance(option.action, a.BuyWeapon | a.BuyFrom) and position.explorer.coins > 0,
                hints=self._hints(option.action),
                places=self._places(option.action),
            )
            for option, box in zip(options, boxes, strict=True)
        ]

    def _places(self, action: object) -> tuple[str, ...]:
        if isinstance(action, a.BuyWeapon | a.TakeWeapon | a.GiveUpWeapon):
            return helps_at(self.race.setup, self.race.table.explorer.space, action.weapon)
        return ()

    def _hints(self, action: object) -> tuple[tuple[Hint, str], ...]:
        hints = weapon_hints(self.race.setup)[action.weapon] if isinstance(action, a.KeepWeapon) else ()
        return tuple((hint, poster(self._stage.stories, hint.trial.number)) for hint in hints)

    def _clear_of_the_action(self, options: Sequence[Option], width: float, height: float) -> Point:
        """The corner or edge of the map where the sheet lies furthest from the spaces that matter."""
        spaces = {self.race.table.explorer.space, *(self._leads_to(option.action) for option in options)}
        view = self._display.map
        spots = [view.camera.will_place(view.spot(space)) for space in spaces if space is not None]
        half = min(MAP.w, len(options) * (width + GAP) + 2 * RIM) / 2, height / 2 + RIM
        aside, down = max(0, MAP.w / 2 - half[0] - 24), MAP.h / 2 - half[1] - 24

        def room(at: Point) -> float:
            gaps = (max(abs(x - at[0]) - half[0], abs(y - at[1]) - half[1]) for x, y in spots)
            return min(150, *gaps)

        return max((shifted(MAP.centre, x, y) for y in (down, -down) for x in (0, aside, -aside)), key=room)
