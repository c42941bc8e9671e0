"""The race to the Temple on screen, for any game that holds one."""

import math
import random
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.content.speech import MUSIC_TRACK, load_lines
from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.geometry import Point
from game.engine.input import Command, Input, Key, PadKey, Pressed
from game.host.host import Host
from game.rules import lost_city
from game.rules.core import State
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.actions import Ask
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.state import Position
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.scenes.guide import Prompt
from game.scenes.lost_city import places
from game.scenes.lost_city.animation_queue import AnimationQueue
from game.scenes.lost_city.event_animations import EventAnimations
from game.scenes.lost_city.places import MAP, NEXT_THING, UNDER_CARD
from game.scenes.lost_city.question import ARRIVE_MS, Question
from game.scenes.lost_city.race_view import RaceView
from game.scenes.lost_city.rebus import draw_rebus
from game.scenes.playing import HURRY, GameScene, Hooks, Score
from game.scenes.problems.bot_hand import BotHand
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import kind_picture, people
from game.ui import theme
from game.ui.layout import FILL, columns
from game.ui.motion import Steps
from game.ui.stage import Stage
from game.ui.targets import Button, Look, Target

TELL_MS = 2500  # a player who has just been called, or has just heard the track, knows to roll
AGAIN, SKIP = columns(UNDER_CARD.inset(0, 16), 320, 320, gap=16)


class RaceScene(GameScene[State, Any, Any]):
    caption_box = places.BAR
    pause_box = places.PAUSE
    skip_box = places.HEAR_AGAIN

    def __init__(self, stage: Stage, host: Host[State, Any, Any], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.race_view = RaceView(stage, self.race, host.players)
        self.queue = AnimationQueue(stage.audio)
        self.animations = EventAnimations(stage, self.race_view, self.queue, self.effects)
        self.bot_hand = BotHand()
        self.question: Question | None = None
        self._preloaded_for: lost_city.State | None = None
        self._hurries_bots = False  # hurrying a person's own move does not rush the bots who follow
        if not self.race.table.rolls:
            self.queue.add(self._open())
        self._ask()

    @property
    @abstractmethod
    def race(self) -> lost_city.State: ...

    @property
    def sand_runs(self) -> bool:
        return False

    @property
    def finished(self) -> bool:
        return bool(self.host.winners) and not self.queue.running

    @property
    def moving(self) -> bool:
        arriving = self.question is not None and self.question.age < 2 * ARRIVE_MS
        playing = self.host.due is not None or self.bot_hand.busy
        return arriving or playing or self.queue.running or self.race_view.busy

    @property
    def clock_rate(self) -> float:
        return 0 if self.queue.running or self.audio.track else self.pace

    @property
    def pace(self) -> float:
        return self.stage.speed * (HURRY if self.queue.hurried else 1)

    @property
    def _asked(self) -> Question | None:
        """The question, if it is a person's to answer. A bot's afterthought comes first."""
        return None if self.host.due else self.question

    @property
    def _by_bot(self) -> bool:
        return self.players[self.race_view.shown.seat].bot is not None

    def score(self) -> Score:
        """The winner carries off the Temple's coins too."""
        position = self.race.table
        coins = [
            explorer.coins + position.temple_coins * (seat in self.host.winners)
            for seat, explorer in enumerate(position.explorers)
        ]
        return Score([[1] * each for each in coins], gold=coins)

    def pictures(self) -> Iterable[Picture]:
        return [Backdrop("backdrops/table"), *self.race_view.pictures(self.stage.canvas, self.race.table)]

    def enter(self) -> None:
        super().enter()
        self._play_music()

    def hurry(self) -> None:
        """Never a story: those have their Skip."""
        self.queue.hurried = not self._asked and not self.audio.track
        self._hurries_bots = self._by_bot

    def act(self, action: object) -> bool:
        if self.question:
            self.audio.hush()
        return super().act(action)

    def show_race(self, events: Sequence[e.Event], position: Position) -> None:
        open_ended = isinstance(position.phase, p.Facing | p.Failing | p.InOrdeal)
        self.queue.add(self.animations.play(events, position, open_ended))
        self.question = None

    def animate(self, ms: float) -> None:
        paced = ms * self.pace
        self.effects.update(paced)
        self.race_view.update(paced)
        self.queue.update(paced)
        self._ask()
        if self.question:
            self.question.age += ms
        if self._asked or (self.question and not self._hurries_bots):
            self.queue.hurried = False
        due = self.host.due
        self.bot_hand.update(paced, self.now, due, self.gesture(due.action) if due else None)
        self._play_music()

    def gesture(self, action: object) -> tuple[Point, Point | None] | None:
        return (self.question.where(action), None) if self.question and not self.audio.track else None

    def music(self) -> str | None:
        """The piece that takes the place of track 2, if any."""
        return "finale" if self.race_view.inside else None

    def prompt(self) -> Prompt | None:
        question = self._asked
        if not question or self.queue.talking:
            return None
        patience = TELL_MS if question.line in ("city-roll", "city-ask") else 0
        return Prompt(question.line, question, question.default_at, None, question.lesson, patience)

    def let_go(self) -> None:
        self.race_view.shrine.put_back()
        if self.question:
            self.race_view.await_player(self.race.table)

    def handle_game(self, event: Input) -> bool:
        if (action := self.race_view.shrine.thrown(event)) and self._asked:
            return self.act(action)
        if event is Command.TURN and self._map_offered:
            self.audio.effect("toggle")
            self._switch_map()
            return True
        return self._touch(event)

    def _touch(self, event: Input) -> bool:
        """Landmarks are no targets, so that the focus never wanders on to them. Any spare key touches one."""
        board, landmark = self.race_view.map, None
        if not self.race_view.map_shows or self.race_view.card.up:
            return False
        if isinstance(event, Pressed) and not any(each.box.holds(event.at) for each in self.targets()):
            landmark = board.landmark_at(event.at)
        elif isinstance(event, Key | PadKey) and board.in_view():
            landmark = random.choice(board.in_view())
        if landmark and (sound := board.landmarks.touch(landmark)):
            self.audio.effect(sound)
        return landmark is not None

    @property
    def _map_offered(self) -> bool:
        return self.race_view.map_shows and not self.race_view.card.up and not self.stage.settings.calm

    def _switch_map(self) -> None:
        camera = self.race_view.map.camera
        camera.held_back = not camera.held_back
        if self.question:
            self.question.lay_out()

    def game_targets(self) -> list[Target]:
        if not self._map_offered:
            return self._play_targets()
        look: Look = "gold" if self.race_view.map.camera.held_back else "wood"
        whole = Button("whole-map", places.WHOLE_MAP, self._switch_map, icon="icons/map", look=look)
        return [*self._play_targets(), whole]

    def _play_targets(self) -> list[Target]:
        again = Button("again", places.HEAR_AGAIN, self._hear_again, label="Hear again", icon="icons/disc")
        if self.animations.listening or (self.audio.track and not self._asked):
            return [
                replace(again, box=AGAIN),
                Button("skip", SKIP, self.audio.hush, True, label="Skip", icon="icons/skip", look="gold"),
            ]
        targets = self.question.quiet_targets(self.act, people(self.players)) if self.question else []
        if question := self._asked:
            targets = [*question.targets(self.act), *targets]
            return targets if self.guide.teaching else [*targets, again]
        return [*targets, *self.hurry_targets()]

    def hurry_targets(self) -> list[Target]:
        faster = Button("hurry", places.HEAR_AGAIN, self.hurry, label="Hurry", icon="icons/skip")
        return [faster] if self._by_bot and not self.queue.hurried else []

    def draw_game(self, canvas: Canvas) -> None:
        race_view, question, sway_s = self.race_view, self.question, self.stage.sway_s
        picker = question.picker if question else None
        canvas.backdrop("backdrops/table")
        with canvas.clipped(MAP):
            race_view.draw_ground(canvas, question.covers if question else (), shaded=picker is not None)
            if race_view.map_shows:
                if question:
                    question.draw_under_pieces(canvas)
                lifted = picker.suggestion.source if picker and self._asked else None
                race_view.map.draw_pieces(canvas, sway_s, lifted)
                if question and (self._asked or not picker):
                    question.draw_over_pieces(canvas)
            race_view.draw_scene(canvas)
            if question and not race_view.oracle.hand.held:
                question.draw_choices(canvas)
        race_view.draw_side(canvas, self.players, asking=bool(question and Ask() in question.actions))
        if question:
            question.draw_quiet(canvas, people(self.players))
        self._draw_next_thing(canvas)
        draw_prompt_bar(canvas, self.stage, self.players[race_view.shown.seat], self._words())
        if self._preloaded_for is not self.race:
            self._preloaded_for = self.race
            canvas.preload(self.pictures())

    def draw_flying(self, canvas: Canvas) -> None:
        self.race_view.shrine.draw_flying(canvas)
        super().draw_flying(canvas)
        self.bot_hand.draw(canvas, self.players[self._mover].character)

    @property
    def _mover(self) -> int:
        due = (seat for seat, plan in self.host.plans.items() if plan is self.host.due and self.question)
        return next(due, self.race_view.shown.seat)

    def _open(self) -> Steps:
        yield from self.animations.track(e.TrackPlayed(LEGEND_TRACK))
        yield from self.animations.play([e.TurnBegan(self.race.table.turn.seat)], self.race.table)

    def _ask(self) -> None:
        if not self.question and not self.queue.running and prompted(self.race.setup, self.race.table):
            self.race_view.await_player(self.race.table)
            self.question = Question(self.stage, self.race_view, self.race, self.players)

    def _hear_again(self) -> None:
        last, face = self.race.table.played[-1], self.race_view.card.face
        if face:
            story_only = any(each.story_only for each in self.race.table.played if each.track == face.track)
            self.audio.play_track(face.track, instruction=not story_only)
        else:
            self.queue.add(self.animations.replay(last))
            self.show_race((), self.race.table)

    def _play_music(self) -> None:
        if piece := self.music():
            self.audio.play_music(piece)
        else:
            self.audio.play_track(MUSIC_TRACK)

    def _words(self) -> str:
        title = self.players[self.race_view.shown.seat].title
        if self._asked:
            return f"{title}: {load_lines()[self._asked.line].text}"
        return f"{title} wins!" if self.race_view.triumph else f"It is {title}'s turn."

    def _draw_next_thing(self, canvas: Canvas) -> None:
        """The green button's place, when there is no one button to press."""
        question = self._asked
        if question and not question.choosing:
            canvas.frame(
                "ui/glow", NEXT_THING.inset(-14), alpha=0.75 + 0.25 * math.sin(self.stage.sway_s * 4)
            )
            return
        canvas.frame("ui/tray", NEXT_THING, corner=36)
        player = self.players[self.race_view.shown.seat]
        icon, words = f"cast/{player.character}-face", "Watch"
        if question:
            icon, words = "icons/back", "Choose"
        elif self.audio.track:
            icon, words = "icons/speech", "Listen"
        elif player.bot:
            draw_rebus(canvas, (icon, kind_picture(player.bot)), NEXT_THING.inset(20))
            return
        picture, label = columns(NEXT_THING.inset(32, 18), 72, FILL, gap=12)
        canvas.sprite(icon, picture.centre, picture.w)
        canvas.text(words, label, theme.LIGHT_SUBHEADING)
