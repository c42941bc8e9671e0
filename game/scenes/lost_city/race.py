"""The race to the Temple on screen, for any game that holds one."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.content.speech import MUSIC_TRACK, load_lines
from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, shifted
from game.host.host import Host
from game.rules import lost_city
from game.rules.core import State
from game.rules.lost_city import events as e
from game.rules.lost_city import phases as p
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.state import Table
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.scenes.guide import Prompt
from game.scenes.lost_city import places
from game.scenes.lost_city.asking import ARRIVE_MS, Asking
from game.scenes.lost_city.ceremonies import Ceremonies
from game.scenes.lost_city.director import Director
from game.scenes.lost_city.places import MAP, NEXT_THING, UNDER_CARD
from game.scenes.lost_city.rebus import draw_rebus
from game.scenes.lost_city.theatre import Theatre
from game.scenes.playing import HURRY, GameScene, Hooks, Score
from game.scenes.problems.bot_hand import BotHand
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import kind_picture, people
from game.ui import theme
from game.ui.motion import Steps
from game.ui.stage import Stage
from game.ui.targets import Button, Target

TELL_MS = 2500  # a player who has just been called, or has just heard the track, knows to roll
SKIP = Box(MAP.centre[0] + 8, UNDER_CARD.y + 14, 320, 108)
AGAIN = SKIP.moved(-SKIP.w - 16, 0)


class RaceScene(GameScene[State, Any, Any]):
    caption_box = places.BAR
    pause_box = places.PAUSE
    skip_box = places.HEAR_AGAIN

    def __init__(self, stage: Stage, host: Host[State, Any, Any], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        self.theatre = Theatre(stage, self.race, host.players)
        self.director = Director(stage.audio)
        self.ceremonies = Ceremonies(stage, self.theatre, self.director, self.effects)
        self.bot_hand = BotHand()
        self.asking: Asking | None = None
        self._rehearsed: lost_city.State | None = None
        self._hurries_bots = False  # hurrying a person's own move does not rush the bots who follow
        if not self.race.table.rolls:
            self.director.add(self._open())
        self._ask()

    @property
    @abstractmethod
    def race(self) -> lost_city.State: ...

    @property
    def sand_runs(self) -> bool:
        return False

    @property
    def finished(self) -> bool:
        return bool(self.host.winners) and not self.director.running

    @property
    def moving(self) -> bool:
        arriving = self.asking is not None and self.asking.age < 2 * ARRIVE_MS
        playing = self.host.due is not None or self.bot_hand.busy
        return arriving or playing or self.director.running or self.theatre.busy

    @property
    def clock_rate(self) -> float:
        return 0 if self.director.running or self.audio.track else self.pace

    @property
    def pace(self) -> float:
        return self.stage.speed * (HURRY if self.director.hurried else 1)

    @property
    def _asked(self) -> Asking | None:
        """The question, if it is a person's to answer. A bot's afterthought comes first."""
        return None if self.host.due else self.asking

    @property
    def _by_bot(self) -> bool:
        return self.players[self.theatre.shown.seat].bot is not None

    def score(self) -> Score:
        """The winner carries off the Temple's coins too."""
        table = self.race.table
        coins = [
            explorer.coins + table.temple_coins * (seat in self.host.winners)
            for seat, explorer in enumerate(table.explorers)
        ]
        return Score([[1] * each for each in coins], gold=coins)

    def enter(self) -> None:
        super().enter()
        self._play_music()

    def hurry(self) -> None:
        """Never a story: those have their Skip."""
        self.director.hurried = not self._asked and not self.audio.track
        self._hurries_bots = self._by_bot

    def act(self, action: object) -> bool:
        if self.asking:
            self.audio.hush()
        return super().act(action)

    def show_race(self, events: Sequence[e.Event], table: Table) -> None:
        open_ended = isinstance(table.phase, p.Facing | p.Failing | p.InOrdeal)
        self.director.add(self.ceremonies.play(events, table, open_ended))
        self.asking = None

    def animate(self, ms: float) -> None:
        paced = ms * self.pace
        self.effects.update(paced)
        self.theatre.update(paced)
        self.director.update(paced)
        self._ask()
        if self.asking:
            self.asking.age += ms
        if self._asked or (self.asking and not self._hurries_bots):
            self.director.hurried = False
        due = self.host.due
        self.bot_hand.update(paced, self.now, due, self.gesture(due.action) if due else None)
        self._play_music()

    def gesture(self, action: object) -> tuple[Point, Point | None] | None:
        return (self.asking.where(action), None) if self.asking and not self.audio.track else None

    def music(self) -> str | None:
        """The piece that takes the place of track 2, if any."""
        return "finale" if self.theatre.inside else None

    def prompt(self) -> Prompt | None:
        asking = self._asked
        if not asking or self.director.talking:
            return None
        patience = TELL_MS if asking.line in ("city-roll", "city-ask") else 0
        return Prompt(asking.line, asking, asking.default_at, None, asking.lesson, patience)

    def game_targets(self) -> list[Target]:
        again = Button("again", places.HEAR_AGAIN, self._hear_again, label="Hear again", icon="icons/disc")
        if self.ceremonies.listening or (self.audio.track and not self._asked):
            return [
                replace(again, box=AGAIN),
                Button("skip", SKIP, self.audio.hush, True, label="Skip", icon="icons/skip", look="gold"),
            ]
        targets = self.asking.quiet_targets(self.act, people(self.players)) if self.asking else []
        if asking := self._asked:
            return [*asking.targets(self.act), *targets, *[again] * (not self.guide.teaching)]
        return [*targets, *self.hurry_targets()]

    def hurry_targets(self) -> list[Target]:
        faster = Button("hurry", places.HEAR_AGAIN, self.hurry, label="Hurry", icon="icons/skip")
        return [faster] if self._by_bot and not self.director.hurried else []

    def draw_game(self, canvas: Canvas) -> None:
        theatre, asking, life = self.theatre, self.asking, self.stage.life
        picker = asking.picker if asking else None
        canvas.backdrop("backdrops/table")
        with canvas.clipped(MAP):
            theatre.draw_ground(canvas, asking.covers if asking else (), shaded=picker is not None)
            if theatre.map_shows:
                if asking:
                    asking.draw_under_pieces(canvas)
                lifted = picker.suggestion.source if picker and self._asked else None
                theatre.map.draw_pieces(canvas, life, lifted)
                if asking and (self._asked or not picker):
                    asking.draw_over_pieces(canvas)
            theatre.draw_scene(canvas)
            if asking:
                asking.draw_choices(canvas)
        theatre.draw_side(canvas, self.players)
        if asking:
            asking.draw_quiet(canvas, people(self.players))
        self._draw_next_thing(canvas)
        draw_prompt_bar(canvas, self.stage, self.players[theatre.shown.seat], self._words())
        if self._rehearsed is not self.race:
            self._rehearsed = self.race
            canvas.rehearse(partial(theatre.rehearse, canvas, self.race.table))

    def draw_flying(self, canvas: Canvas) -> None:
        self.theatre.die.draw_thrown(canvas)
        super().draw_flying(canvas)
        self.bot_hand.draw(canvas, self.players[self._mover].character)

    @property
    def _mover(self) -> int:
        due = (seat for seat, plan in self.host.plans.items() if plan is self.host.due and self.asking)
        return next(due, self.theatre.shown.seat)

    def _open(self) -> Steps:
        yield from self.ceremonies.track(e.TrackPlayed(LEGEND_TRACK))
        yield from self.ceremonies.play([e.TurnBegan(self.race.table.turn.seat)], self.race.table)

    def _ask(self) -> None:
        if not self.asking and not self.director.running and prompted(self.race.setup, self.race.table):
            self.theatre.await_player(self.race.table)
            self.asking = Asking(self.stage, self.theatre, self.race, self.players)

    def _hear_again(self) -> None:
        last, face = self.race.table.played[-1], self.theatre.card.face
        if face:
            story_only = any(each.story_only for each in self.race.table.played if each.track == face.track)
            self.audio.play_track(face.track, instruction=not story_only)
        else:
            self.director.add(self.ceremonies.replay(last))
            self.show_race((), self.race.table)

    def _play_music(self) -> None:
        if piece := self.music():
            self.audio.play_music(piece)
        else:
            self.audio.play_track(MUSIC_TRACK)

    def _words(self) -> str:
        title = self.players[self.theatre.shown.seat].title
        if self._asked:
            return f"{title}: {load_lines()[self._asked.line].text}"
        return f"{title} wins!" if self.theatre.triumph else f"It is {title}'s turn."

    def _draw_next_thing(self, canvas: Canvas) -> None:
        """The green button's place, when there is no one button to press."""
        asking = self._asked
        if asking and not asking.choosing:
            canvas.frame("ui/glow", NEXT_THING.inset(-14), alpha=0.75 + 0.25 * math.sin(self.stage.life * 4))
            return
        canvas.frame("ui/tray", NEXT_THING, corner=36)
        player = self.players[self.theatre.shown.seat]
        icon, words = f"cast/{player.character}-face", "Watch"
        if asking:
            icon, words = "icons/back", "Choose"
        elif self.audio.track:
            icon, words = "icons/speech", "Listen"
        elif player.bot:
            draw_rebus(canvas, (icon, kind_picture(player.bot)), NEXT_THING.inset(20))
            return
        canvas.sprite(icon, shifted(NEXT_THING.centre, -112, 0), 72)
        canvas.text(words, NEXT_THING.inset(64, 18).moved(42, 0), theme.LIGHT_LABEL._replace(size=42))
