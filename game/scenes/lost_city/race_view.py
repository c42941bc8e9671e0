"""The race to the Temple: its questions, buttons and pace, for any game that holds one."""

import math
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from game.content.speech import MUSIC_TRACK
from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.input import Command, Input, Key, PadKey, Pressed
from game.rules import lost_city
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.state import Position
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.rules.players import Player
from game.scenes.guide import Prompt
from game.scenes.lost_city import places
from game.scenes.lost_city.context import RaceContext, pace_of
from game.scenes.lost_city.deeds import note_deeds
from game.scenes.lost_city.event_animations import EventAnimations
from game.scenes.lost_city.onlookers import Onlookers
from game.scenes.lost_city.places import AGAIN, NEXT_THING, SKIP
from game.scenes.lost_city.question import ARRIVE_MS, Question
from game.scenes.lost_city.race_screen import RaceScreen, sign_pictures
from game.scenes.lost_city.storyteller import Storyteller
from game.scenes.preloader import Preloader
from game.scenes.seats import people
from game.ui.motion import Steps
from game.ui.targets import Button, Look, Target

BOT_PACE = 3
# A player who has just been called, or has just heard the track, knows to do these. They are said only later.
UNHURRIED_LINES, TELL_MS = ("city-roll", "city-roll-again", "city-ask"), 3500


def hurry_button(hurry: Callable[[], None]) -> Button:
    return Button("hurry", places.HEAR_AGAIN, hurry, label="Hurry", icon="icons/skip")


def _legend_is_due(position: Position) -> bool:
    """A card that is tried from the workshop is drawn before any roll, with no legend in its way."""
    return not position.rolls and len(position.played) == 1 and not isinstance(position.phase, p.Drawing)


def _story_is_due(race: lost_city.State) -> bool:
    """Whether a game that is taken up was left in a story or its challenge. An ordeal sees to its own."""
    phase = race.table.phase
    return isinstance(phase, p.Facing | p.Failing) or (
        race.listener is not None and not isinstance(phase, p.InOrdeal)
    )


class RaceView:
    def __init__(self, context: RaceContext) -> None:
        self._context, self._stage, self._audio = context, context.stage, context.stage.audio
        self._host, self._queue, self._display = context.host, context.queue, context.display
        self.onlookers = Onlookers(context)
        self._storyteller = Storyteller(context, self.onlookers)
        self._animations = EventAnimations(context, self._storyteller, self.onlookers)
        self._screen = RaceScreen(context, self.onlookers)
        self.question: Question | None = None
        self._preloader = Preloader(self.pictures)
        if not isinstance(self._position.phase, p.Facing | p.Failing | p.InOrdeal):
            self._host.notes.calls.clear()  # they were about a story that is over
        if _legend_is_due(self._position):
            # The curtain stays shut until its pictures have loaded.
            self._display.card.casting.prepare_at_once(LEGEND_TRACK, self._position.turn.seat)
            self._queue.add(self._open())
        elif _story_is_due(context.race):
            self.retell()
        self._ask()

    @property
    def busy(self) -> bool:
        arriving = self.question is not None and self.question.age < 2 * ARRIVE_MS
        playing = self._host.due is not None or self._context.bot_hand.busy
        return arriving or playing or self._queue.running or self._display.busy

    @property
    def clock_rate(self) -> float:
        if self._queue.running or self._audio.track:
            return 0
        # A person who may still buy a roll or take a move back needs the time that a bot takes to start.
        afterthought = self.question and self.question.quiet_targets(self._act, people(self._host.players))
        return pace_of(self._context) if afterthought else self._pace

    @property
    def frame_rate(self) -> int:
        return 30 if self._display.only_watched else 60

    @property
    def _pace(self) -> float:
        return pace_of(self._context, BOT_PACE)

    @property
    def _asked(self) -> Question | None:
        """The question, if it is a person's to answer. A bot's afterthought comes first."""
        return None if self._host.due else self.question

    @property
    def _position(self) -> Position:
        return self._context.race.table

    @property
    def _listening(self) -> bool:
        return bool(self._storyteller.telling or self._audio.track)

    @property
    def _player(self) -> Player:
        return self._host.players[self._display.shown.seat]

    def pictures(self) -> Iterable[Picture]:
        race = self._context.race
        yield Backdrop("backdrops/table")
        yield from self._display.pictures(self._stage.canvas, race.table)
        yield from sign_pictures(self._display.characters)
        if len(prompted(race.setup, race.table)) > 1:  # choices, which follow whatever is being animated
            question = self.question or Question(self._stage, self._display, race, self._host.players)
            yield from question.pictures()

    def hurry(self) -> None:
        """Never a story, which has its Skip. Hurrying a person does not rush the bots who follow."""
        self._queue.hurried = not self._asked and not self._listening
        self._queue.hurries_bots = self._player.bot is not None

    def show(self, events: Sequence[e.Event], position: Position, open_ended: bool = False) -> None:
        """If `open_ended`, or if a challenge is under way, the last card stays up."""
        open_ended = open_ended or isinstance(position.phase, p.Facing | p.Failing | p.InOrdeal)
        note_deeds(self._host, self._context.race, events)
        self._queue.add(self._animations.play(events, position, open_ended))
        self.question = None

    def update(self, ms: float) -> None:
        paced = ms * self._pace
        self._context.effects.update(paced)
        self._display.update(paced)
        self._storyteller.update(paced if self._display.card.acting else ms)
        if self._display.shrine.in_use:
            self._context.calls.close()  # a key would freeze the touchpad in mid-throw
        self._queue.update(paced)
        self._ask()
        if self.question:
            self.question.age += ms
        if self._asked or (self.question and not self._queue.hurries_bots):
            self._queue.hurried = False
        due, gesture = self._host.due, None
        if due and self.question and not self._audio.track:
            gesture = self.question.where(due.action), None
        self._context.bot_hand.update(paced, self._host.now, due, gesture)
        if self._display.inside:
            self._audio.play_music("finale")
        else:
            self._audio.play_track(MUSIC_TRACK)

    def prompt(self) -> Prompt | None:
        if weapon := self._animations.to_show:
            return Prompt(f"city-shows-{weapon}", self._position.played, NEXT_THING)
        question = self._asked
        if not question or self._audio.track:
            return None
        patience = TELL_MS if question.line in UNHURRIED_LINES else 0
        if self._queue.talking:  # a lesson would take the place of the call that says whose turn it is
            return Prompt(question.line, question, patience_ms=math.inf) if patience else None
        return Prompt(question.line, question, question.green_button, None, question.lesson, patience)

    def let_go(self) -> None:
        self._display.shrine.put_back()
        if self.question:
            self._display.await_player(self._position)

    def handle(self, event: Input) -> bool:
        if (action := self._display.shrine.thrown(event)) and self._asked:
            return self._act(action)
        if event is Command.TURN and self._map_offered:
            self._audio.effect("toggle")
            self._switch_map()
            return True
        return self._context.calls.handle(event) or self._touch(event)

    def _touch(self, event: Input) -> bool:
        """Toys are no targets, so that the focus never wanders on to them. Any spare key touches one."""
        if isinstance(event, Key | PadKey):
            return self._display.touch(None)
        if isinstance(event, Pressed) and not any(
            each.box.holds(event.at) for each in self._context.targets()
        ):
            return self._display.touch(event.at)
        return False

    @property
    def _map_offered(self) -> bool:
        return self._display.map_shows and not self._display.card.up and not self._stage.settings.calm

    def _switch_map(self) -> None:
        camera = self._display.map.camera
        camera.held_back = not camera.held_back
        if self.question:
            self.question.lay_out()

    def targets(self) -> list[Target]:
        if not self._map_offered:
            return [*self.onlookers.targets(), *self._play_targets()]
        look: Look = "gold" if self._display.map.camera.held_back else "wood"
        whole = Button("whole-map", places.WHOLE_MAP, self._switch_map, icon="icons/map", look=look)
        return [*self._play_targets(), whole]

    def _play_targets(self) -> list[Target]:
        again = Button("again", places.HEAR_AGAIN, self._hear_again, label="Hear again", icon="icons/disc")
        if weapon := self._animations.to_show:
            show = self._animations.show_weapon
            return [
                Button(
                    "show-weapon",
                    NEXT_THING,
                    show,
                    True,
                    label="Show it!",
                    icon=f"items/{weapon}",
                    look="green",
                )
            ]
        if self._listening and not self._asked:
            telling = self._storyteller.telling
            whole = telling and not telling.in_full
            return [
                replace(again, box=AGAIN, label="Whole story" if whole else again.label),
                Button(
                    "skip", SKIP, self._storyteller.skip, True, label="Skip", icon="icons/skip", look="gold"
                ),
            ]
        targets = self.question.quiet_targets(self._act, people(self._host.players)) if self.question else []
        if question := self._asked:
            targets = [*question.targets(self._act), *targets]
            return targets if self._context.guide.teaching else [*targets, again]
        may_hurry = self._player.bot and not self._queue.hurried
        return [*targets, hurry_button(self.hurry)] if may_hurry else targets

    def draw(self, canvas: Canvas) -> None:
        showing_weapon = self._animations.to_show is not None
        self._screen.draw(canvas, self.question, self._asked, self._listening, showing_weapon)
        # Also as a story ends, since its puppets may have pushed the map out of the cache.
        told = self._audio.track is None or self._audio.at_instruction
        self._preloader.load(canvas, (self._context.race, told, self._display.card.casting.ready))

    def draw_flying(self, canvas: Canvas) -> None:
        self._display.shrine.draw_flying(canvas)
        self._context.effects.draw(canvas)
        self._context.bot_hand.draw(canvas, self._host.players[self._mover].character)

    @property
    def _mover(self) -> int:
        due = (seat for seat, plan in self._host.plans.items() if plan is self._host.due and self.question)
        return next(due, self._display.shown.seat)

    def _open(self) -> Steps:
        seat = self._position.turn.seat
        yield from self._storyteller.tell(e.TrackPlayed(LEGEND_TRACK), seat)
        yield from self._animations.play([e.TurnBegan(seat)], self._position)

    def _ask(self) -> None:
        if (
            not self.question
            and not self._queue.running
            and prompted(self._context.race.setup, self._position)
        ):
            self._display.await_player(self._position)
            self.question = Question(self._stage, self._display, self._context.race, self._host.players)

    def retell(self, asked_for: bool = False) -> None:
        """The last track, and then the same question again."""
        self._queue.add(self._storyteller.retell(self._position.played[-1], asked_for))
        self.show((), self._position)

    def _hear_again(self) -> None:
        if telling := self._storyteller.telling:
            self._storyteller.start_again(telling)
        else:
            self.retell(asked_for=True)

    def _act(self, action: object) -> bool:
        self._audio.hush()
        return self._context.act(action)
