"""A chapter of the Rescue, from the parrot's letter to the envelope or the campfire."""

import math
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import STAGE, shifted
from game.engine.input import Input
from game.host.host import Host
from game.rules.core import Step
from game.rules.players import Hat
from game.rules.rescue.chapter import CAMPFIRE_TRACK
from game.rules.rescue.envelopes import CHAPTERS
from game.rules.rescue.play import Action, Choose, Chosen, Event
from game.rules.rescue.state import Fork, State
from game.rules.team.attempt import Attempt, Press, Solved, Tapped
from game.rules.team.problem import Deed, Miss
from game.scenes.guide import Prompt
from game.scenes.playing import HURRY, GameScene, Hooks, Score
from game.scenes.preloader import Preloader
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.rescue.envelope import Envelope
from game.scenes.rescue.fireside import Fireside
from game.scenes.rescue.interlude import Interlude
from game.scenes.rescue.journey import Journey
from game.scenes.rescue.lesson import Lesson
from game.scenes.rescue.replay import MOST_PRESSES, moment_of
from game.scenes.rescue.signpost import Signpost
from game.scenes.rescue.sky import Sky
from game.scenes.rescue.telling import Telling
from game.scenes.seats import people, seat_of
from game.scenes.team.arena import Arena
from game.ui import theme
from game.ui.motion import Script, Steps
from game.ui.ribbon import draw_ribbon
from game.ui.scenery import CURTAIN_MS, draw_curtain
from game.ui.stage import Stage
from game.ui.targets import Target

BOLD = "bold"  # the deed of choosing a gold way
READY_MS = 1800
BANNER, BANNER_WIDTH = shifted(STAGE.centre, 0, -260), 1200


class RescueScene(GameScene[State, Action, Event]):
    def __init__(self, stage: Stage, host: Host[State, Action, Event], hooks: Hooks) -> None:
        super().__init__(stage, host, hooks)
        state = host.state
        self.journey, self._sky = Journey(stage, state, self.effects), Sky(stage, state, host.now)
        self.interlude: Interlude | None = None
        self.signpost: Signpost | None = None
        self.arena = self._new_arena(state.attempt) if state.attempt and state.playing else None
        self._sun_moves = state.playing
        self._presses: list[tuple[int, int]] | None = None  # of this problem, if it was seen from its start
        self._chooser = 0
        self._banner = ""
        self._age, self._cut_at = 0.0, -math.inf
        self._hurried = False
        self._music: str | None = None
        self._coming = Preloader(self.pictures)  # whatever is shown next
        self._script = Script(self._play())

    @property
    def state(self) -> State:
        return self.host.state

    @property
    def mover(self) -> int | None:
        return self._chooser if self.signpost else None

    @property
    def moving(self) -> bool:
        return not (self.signpost and self.signpost.resting and people(self.players))

    @property
    def sand_runs(self) -> bool:
        return self._sun_moves and self.state.playing

    @property
    def clock_rate(self) -> float:
        """At a signpost, the clock only runs for a team of bots: people are never hurried or overruled."""
        bots_choose = self.signpost and self.signpost.open and not people(self.players)
        return 1 if self.sand_runs or bots_choose else 0

    @property
    def frame_rate(self) -> int:
        return 30 if isinstance(self.interlude, Telling) else super().frame_rate

    @property
    def finished(self) -> bool:
        return not self._script.running

    def score(self) -> Score:
        return Score([[deeds] for deeds in self.state.deeds], "board/space-yellow")

    def pictures(self) -> Iterable[Picture]:
        shown = self.interlude or self.arena
        return [*shown.pictures(), *self._sky.pictures()] if shown else self._map_pictures()

    def _map_pictures(self) -> list[Picture]:
        return [
            *self.journey.pictures(self.players),
            *self._sky.pictures(),
            Sprite("ui/ribbon", BANNER_WIDTH),
        ]

    def enter(self) -> None:
        super().enter()
        self.audio.play_music(self._music)

    def hurry(self) -> None:
        self._hurried = True

    def prompt(self) -> Prompt | None:
        if not self.signpost or not self.signpost.open or not people(self.players):
            return None
        line = f"rescue-choose.{self.players[self._chooser].character}"
        return Prompt(line, self.state.passed)

    def game_targets(self) -> list[Target]:
        shown = self.interlude or self.signpost
        return shown.targets() if shown else []

    def handle_game(self, event: Input) -> bool:
        if self.arena and self.sand_runs:
            return self.arena.handle(event, lambda seat: self.act(Press(seat)))
        seat, shown = seat_of(event, self.players), self.interlude or self.signpost
        if seat is not None and not self.arena:
            (shown or self.journey.map).press(seat)
        return seat is not None

    def show(self, step: Step[State, Event]) -> None:
        state, attempt = step.state, step.state.attempt
        if not attempt:
            return
        for event in step.events:
            match event:
                case Chosen(bold):
                    self._set_off(bold)
                case Tapped(seat) if self._presses is not None:
                    self._presses.append((seat, attempt.acted_at))
                case Deed(seat):
                    self.host.notes.add(seat, attempt.kind)
                case Miss():
                    self._sky.startle()
                case Solved() if self._presses and len(self._presses) <= MOST_PRESSES:
                    self.host.notes.consider(moment_of(state, attempt, self._presses))
        if self.arena:
            self.arena.show(attempt, step.events)

    def animate(self, ms: float) -> None:
        self._age += ms
        self._sky.update(ms, self.state, self.now)
        if self.interlude:
            self.interlude.update(ms)
        elif self.arena:
            self.arena.players = self.players
            self.arena.update(ms, self.now)
        elif self.signpost:
            self.signpost.update(ms, self.players)
        else:
            ms *= self.stage.speed * (HURRY if self._hurried else 1)
            self.journey.update(ms)
        self.effects.update(ms)
        self._script.update(ms)

    def draw_game(self, canvas: Canvas) -> None:
        since_cut = self._age - self._cut_at
        if self.interlude:
            self.interlude.draw(canvas)
        elif self.arena:
            self.arena.draw(canvas)
            self._sky.tint(canvas, 0.5)
            self._sky.draw_strip(canvas)
        else:
            self._draw_map(canvas)
        self._coming.load(canvas)
        if self._banner:
            draw_ribbon(canvas, self._banner, BANNER, BANNER_WIDTH, theme.BANNER)
        if since_cut < CURTAIN_MS:
            draw_curtain(canvas, since_cut / CURTAIN_MS, self.stage.settings.calm)

    def _draw_map(self, canvas: Canvas) -> None:
        self.journey.map.draw_ground(canvas)
        self._sky.tint(canvas)
        self.journey.map.draw_journey(canvas, [] if self.signpost else self.players)
        if self.signpost:
            self.signpost.draw(canvas, self.players, self._chooser)
            if prompt := self.guide.prompt:
                draw_prompt_bar(canvas, self.stage, self.players[self._chooser], prompt.words)
        self._sky.draw(canvas)
        self.journey.draw_winnings(canvas)

    def _play(self) -> Steps:
        if not self.state.chosen:
            for chapter in sorted(self.hooks.family.unopened) if people(self.players) else ():
                yield from self._open_envelope(chapter, last=False)
            yield from self._open()
        if self.arena:
            self._play_music("teamwork")
            yield from self._solve(self.arena)
        while not self.state.over:
            if fork := self.state.fork:
                yield from self._choose(fork)
            yield from self._begin_problem()
        yield from self._reach_camp() if self.state.won else self._light_a_fire()

    def _open(self) -> Steps:
        chapter = self.state.chapter
        self._coming = Preloader(self._map_pictures)
        yield from self._tell(chapter.opening)
        self._play_music("rescue")
        self._banner = f"{chapter.number}. {chapter.title}"
        if chapter.number != CHAPTERS[-1] and self.guide.takes_up("lesson-rescue-sun", for_everyone=True):
            self.audio.say("lesson-rescue-sun")
        self.audio.effect("paper")
        self.journey.map.unroll()
        yield lambda: self.journey.map.unrolled
        self._banner = ""

    def _choose(self, fork: Fork) -> Steps:
        state, seats = self.state, people(self.players) or range(len(self.players))
        self._chooser = seats[(state.first + state.passed) % len(seats)]
        signpost = Signpost(self.stage, fork, len(self.players), lambda bold: self.act(Choose(bold)))
        self._coming = Preloader(partial(signpost.pictures, self.players))
        self._play_music("rescue")
        if state.spare_ms(self.now) < 0 and state.passed:
            self.audio.say("rescue-late")
        elif state.passed == len(state.forks) - 1:
            self.audio.say("rescue-last-stop")
        yield from self.journey.walk()
        if self.state.fork:
            self.signpost = signpost
            self.audio.effect("card-slide")
            if self.guide.takes_up("lesson-rescue-choose", for_everyone=True):
                self.audio.say("lesson-rescue-choose", at_once=True)
            yield lambda: not self.state.fork

    def _set_off(self, bold: bool) -> None:
        self._presses = []
        if self.signpost:
            self.signpost.go(bold)
        if bold:
            self.host.notes.add(self._chooser, BOLD)
        self.audio.effect("sting-danger" if bold else "sting-happy")
        self.audio.say("rescue-bold" if bold else "rescue-safe", at_once=True)

    def _begin_problem(self) -> Steps:
        if not (attempt := self.state.attempt):
            return
        arena, way = self._new_arena(attempt), self.state.ways[-1]
        self._coming = Preloader(arena.pictures)
        yield lambda: not self.signpost or self.signpost.finished
        self.signpost = None
        self._play_music("teamwork")
        if self.guide.takes_up(f"lesson-{way.kind}", for_everyone=True):
            yield from self._interlude(Lesson(self.stage, self.players, way))
        self.arena, self._banner = arena, "Get ready!"
        self._cut()
        self.audio.say(f"team-{way.kind}", at_once=True)
        yield READY_MS
        self._banner, self._sun_moves = "", True
        self.audio.effect("go")
        yield from self._solve(arena)

    def _solve(self, arena: Arena) -> Steps:
        yield lambda: not self.state.playing
        self._sun_moves = False
        if self.state.passed < len(self.state.chosen):
            return
        self._coming = Preloader(self._map_pictures)
        yield lambda: arena.finished
        self.arena = None
        self._cut()
        self._play_music("rescue")
        yield from self.journey.pass_stop(self.state.treasure)

    def _reach_camp(self) -> Steps:
        state = self.state
        yield from self.journey.reach_camp(state.stars)
        self._play_music(None)
        yield from self._tell(state.chapter.closing)
        if state.chapter.number not in state.campaign.won:
            yield from self._open_envelope(state.chapter.number, last=True)

    def _open_envelope(self, chapter: int, last: bool) -> Steps:
        """Until this is over, it waits for the start of the family's next chapter."""
        yield from self._interlude(Envelope(self.stage, chapter, self.players, self._wear), last)
        self.hooks.family.unopened.discard(chapter)

    def _light_a_fire(self) -> Steps:
        self._play_music(None)
        self.audio.effect("owl")
        self.audio.say("rescue-night", at_once=True)
        self._sky.darken()
        yield lambda: self._sky.night == 1 and not self.audio.speaking
        self.arena = None
        yield from self._tell(CAMPFIRE_TRACK)
        yield from self._interlude(Fireside(self.stage, self.players, self.state.treasure), last=True)

    def _tell(self, track: int) -> Steps:
        star = self.state.first % len(self.players)
        yield from self._interlude(Telling(self.stage, track, self.players, star))

    def _interlude(self, interlude: Interlude, last: bool = False) -> Steps:
        self.interlude = interlude
        self.stage.canvas.preload(interlude.pictures())
        self._cut()
        yield lambda: interlude.finished
        if not last:
            self.interlude = None
            self._cut()

    def _cut(self) -> None:
        self._cut_at, self._hurried = self._age, False
        self.effects.clear()

    def _play_music(self, name: str | None) -> None:
        self._music = name
        self.audio.play_music(self._music)

    def _new_arena(self, attempt: Attempt) -> Arena:
        spot = self.state.ways[-1].spot
        return Arena(self.stage, self.players, attempt, self.now, spot.scenery, spot.guest)

    def _wear(self, hat: Hat) -> None:
        for player in self.players:
            if player.person and (person := self.hooks.family.find(player)):
                person.player = replace(person.player, hat=hat)
        self.host.players = tuple(replace(player, hat=hat) for player in self.players)
