"""Which screen follows which."""

import gc
import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.catalogue import GAMES, Choices, campaign_of, new_host, rematch
from game.content import own
from game.content.boards import load_shipped, shipped_boards
from game.content.files import ContentError
from game.content.stories import Stories
from game.content.treasure import load_box
from game.creations import own_temples
from game.engine.canvas import Canvas
from game.engine.mixer import Mixer
from game.engine.pictures import open_frames
from game.engine.window import Window
from game.host import autosave
from game.host.autosave import Autosave, Unfinished
from game.host.host import AnyHost
from game.housekeeping import Housekeeper
from game.narration.takes import TakeStore
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.rules.players import Player, free_character
from game.scenes.album.album import Album
from game.scenes.album.contents import load_spreads
from game.scenes.album.sticking import Sticking
from game.scenes.cd_player.player import CdPlayer
from game.scenes.entry import AnyEntry
from game.scenes.lost_city.ask_the_oracle import AskTheOracle
from game.scenes.menus.lineup import Lineup
from game.scenes.menus.lobby import Lobby
from game.scenes.menus.message import Answer, Message, map_fault
from game.scenes.menus.pause import Pause
from game.scenes.menus.practice_choice import PracticeChoice
from game.scenes.menus.questions import next_question
from game.scenes.menus.results import Results, Ways
from game.scenes.menus.settings import SettingsMenu
from game.scenes.menus.title import Title
from game.scenes.playing import AnyGameScene, GameScene, Hooks
from game.scenes.seats import people
from game.scenes.treasure.practice_hunt import PracticeHunt
from game.scenes.workshop.arrival import unwrap
from game.scenes.workshop.crafts import crafts
from game.scenes.workshop.hub import Hub
from game.scenes.workshop.trail.craft import TrailCraft
from game.storage.notices import Notice
from game.storage.store import Store
from game.ui.audio import effect_files
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import FRAMES
from game.wiring import Library, new_stage

BRIEF_TRY_MS = 3 * 60_000  # a game from the workshop that was left sooner is not worth asking about


def new_flow(window: Window, canvas: Canvas, mixer: Mixer, store: Store, stories: Stories) -> "Flow":
    """With no scene yet."""
    library = Library(store, lambda: stories)
    return Flow(new_stage(window, canvas, mixer, store, library), store, library.takes)


def read_ahead(stories: Stories, folder: Path | None) -> None:
    """Fills the caches that the first lobby and the first game would wait for. It may run on any thread."""
    for board in shipped_boards():
        load_shipped(board, stories.perils)
    load_box()
    effect_files()
    open_frames(FRAMES)
    stories.staging(LEGEND_TRACK)
    own.temples(folder)


class Flow:
    def __init__(self, stage: Stage, store: Store, takes: TakeStore) -> None:
        self.stage, self.store, self.takes = stage, store, takes
        self.games: Mapping[str, AnyEntry] = GAMES
        self._housekeeper = Housekeeper(stage, store, self._unwrap)
        self._apology: Message | None = None
        self._played_from: Scene | None = None  # a screen of the workshop, to which its game comes back
        self._tried_at = 0.0  # when the last such game began
        self.last_board: Path | None = None

    @property
    def apologising(self) -> bool:
        return self._apology in self.stage.scenes

    @property
    def _under_the_game(self) -> int:
        """How many scenes stay on the stage while a game is played."""
        scenes = self.stage.scenes
        return scenes.index(self._played_from) + 1 if self._played_from in scenes else 0

    @property
    def _is_in_workshop(self) -> bool:
        """Whether the screen whose Play it was pressed is the one that shows."""
        return self._played_from in self.stage.scenes[-1:]

    def unfinished(self) -> list[Unfinished]:
        return autosave.unfinished(self.store, self.games.values())

    def home(self) -> None:
        if self._under_the_game:
            self.stage.cut_to(self._under_the_game)
        else:
            self.stage.cut_to(0, Title(self.stage, self.store, lambda: self))
        self._played_from = None

    def lobby(self, game: str) -> None:
        self.stage.push(Lobby(self, game))

    def settings(self) -> None:
        self.stage.push(SettingsMenu(self.stage, self.store.family))

    def practice(self) -> None:
        self.stage.push(PracticeChoice(self.stage, self.store, self._practise_hunt))

    def album(self) -> None:
        self.stage.push(Album(self.stage, self.store, self.takes, self.games))

    def workshop(self) -> None:
        if folder := self.store.folder:
            self.stage.push(Hub(self.stage, folder, crafts(self, folder)))

    def edit_trail(self, path: Path) -> None:
        if folder := self.store.folder:
            try:
                self.stage.push(TrailCraft(self, folder).open(path))
            except ContentError as fault:
                self._tell_fault(fault)

    def oracle(self) -> None:
        self.stage.push(AskTheOracle(self.stage))

    def cd_player(self) -> None:
        self._tell_of_cards(self.stage.stories.admit_own())
        self.stage.push(
            CdPlayer(self.stage, self.takes, self.store.family.met(self.stage.stories.recordings))
        )

    def ask_to_start(self, game: str, players: tuple[Player, ...], choices: Choices) -> None:
        self._played_from = None
        self._ask_to_start(game, players, choices)

    def _ask_to_start(self, game: str, players: tuple[Player, ...], choices: Choices) -> None:
        """Neither the lobby nor the workshop may end a family's unfinished game unasked."""

        def start() -> None:
            self._housekeeper.agreed_to_replace = waiting is not None
            self._after_questions(game, players, begin)

        def begin(seated: tuple[Player, ...]) -> None:
            self.store.family.lineup = seated
            try:
                self.start(
                    game, seated, replace(choices, house_rules=frozenset(self.store.family.house_rules))
                )
            except ContentError as fault:
                self._tell_fault(fault)

        waiting = next((save for save in self.unfinished() if save.game == game), None)
        from_workshop = self._is_in_workshop
        if not waiting or (from_workshop and waiting.is_a_try):
            start()
            return
        words = f"You have a game of {self.games[game].title} that is not finished yet."
        resume = partial(self.resume, game)
        if from_workshop:
            words += " A new game sets it aside."
            answers = (
                Answer("new", "Play it", "icons/play", then=start),
                Answer("continue", "Finish that one", "icons/replay", "gold", resume),
            )
        else:
            answers = (
                Answer("continue", "Finish that one", "icons/play", then=resume),
                Answer("new", "Start a new one", "icons/star", "gold", start),
            )
        self.stage.push(Message(self.stage, "A game is waiting", words, line="unfinished", answers=answers))

    def play_now(self, game: str, board: Path | None = None, first_card: int | None = None) -> None:
        lineup = Lineup(self.store.family, self.games[game].players)
        lineup.fill()
        self._played_from = self.stage.scene
        first = next(iter(people(lineup.players)), 0)
        self._ask_to_start(game, lineup.players, Choices(first, board=board, first_card=first_card))

    def start(
        self, game: str, players: tuple[Player, ...], choices: Choices, seed: int | None = None
    ) -> None:
        temples = own_temples.deal(self.store) if self.games[game].deals_temples else own_temples.Dealt()
        campaign = campaign_of(self.store.family, choices.chapter)
        choices = replace(choices, temples=temples.plans, fresh_temples=temples.fresh, campaign=campaign)
        if self.games[game].has_board and (choices.first_card or not self.store.family.leaves_own_out):
            cards, faults = self.stage.stories.cards_to_deal(self.store.family.heard, choices.first_card)
            choices = replace(choices, cards=cards)
            self._tell_of_cards(faults)
        self.store.family.starters[game] = choices.first
        seed = random.getrandbits(48) if seed is None else seed
        host = new_host(game, players, seed, choices, self.stage.stories)
        host.notes.is_a_try, self._tried_at = self._is_in_workshop, self.stage.now
        self.play(host)
        own_temples.note(self.store.family, temples)
        for fault in temples.faults:
            self._tell_fault(fault)

    def resume(self, game: str) -> None:
        if saving := autosave.resume(self.store, self.games[game].game):
            saving.host.notes.is_a_try = False  # somebody cared to come back to it
            self._show_game(saving, attended=True)
        else:
            self.home()

    def play(self, host: AnyHost, attended: bool = True) -> None:
        """Unattended, it is a demo: the program ends after the results."""
        self._show_game(autosave.begin(self.store, host), attended)

    def sorry(self, log: Path | None) -> None:
        """After an unexpected error. The broken scenes are dropped without being asked to save."""
        for scene in self.stage.scenes:
            scene.abandon()
        self.stage.audio.stop()
        self.stage.scenes.clear()
        self.home()
        words = (
            "Something went wrong, and it was not your fault. Your game is saved: press Continue to play on."
        )
        detail = f"The details are in {log}" if log else ""
        self._apology = Message(
            self.stage, "Oops!", words, line="oops", picture="cast/gorilla-groan", detail=detail
        )
        self.stage.push(self._apology)

    def _show_game(self, saving: Autosave, attended: bool) -> None:
        hooks = Hooks(
            self._pause, partial(self._finish, attended=attended), saving, self.store.family, attended
        )
        saving.host.players = tuple(map(self.store.family.identify, saving.host.players))
        self.stage.canvas.forget()  # painting a board needs the room
        gc.collect()  # and the last game's scenes hold each other
        scene = self.games[saving.host.game.name].scene(self.stage, saving.host, hooks)
        self.stage.cut_to(self._under_the_game, scene)

    def _pause(self, scene: AnyGameScene) -> None:
        self.stage.push(Pause(self, scene))

    def _finish(self, scene: AnyGameScene, attended: bool) -> None:
        host, score = scene.host, scene.score()
        again = partial(self._after_stickers, partial(self._rematch, host))
        ways = Ways(again, partial(self._after_stickers, self.home)) if attended else None
        entry, best = self.games[host.game.name], host.notes.best
        replay = entry.replay(self.stage, host, best) if entry.replay and best else None
        verdict = entry.verdict(host.state) if entry.verdict else None
        self.stage.replace(Results(self.stage, host, score, replay, ways, verdict))

    def _after_stickers(self, then: Callable[[], None]) -> None:
        if self.store.family.loose:
            spreads = load_spreads(self.stage.stories, self.store.folder)
            self.stage.push(Sticking(self.stage, self.store.family, spreads, then))
        else:
            then()

    def _rematch(self, host: AnyHost) -> None:
        def begin(seated: tuple[Player, ...]) -> None:
            family, game = self.store.family, host.game.name
            family.starters[game] = (family.starters.get(game, 0) + 1) % len(seated)
            if outcome := host.game.outcome(host.state):
                choices = Choices(family.starters[game], chapter=outcome.next_chapter)
                self.start(game, seated, choices)
                return
            host.players = seated
            self.play(
                rematch(host, family.starters[game], random.getrandbits(48), frozenset(family.house_rules))
            )

        self._after_questions(host.game.name, host.players, begin)

    def _after_questions(
        self, game: str, players: tuple[Player, ...], begin: Callable[[tuple[Player, ...]], None]
    ) -> None:
        """An answer may change a level, so `begin` gets the players as they then are."""
        family, again = self.store.family, partial(self._after_questions, game, players, begin)
        if question := next_question(self.stage, family, self.games[game], players, again):
            self.stage.push(question)
        else:
            begin(tuple(map(family.at_their_level, players)))

    def _practise_hunt(self, player: Player) -> None:
        """It is neither saved nor counted."""
        players = (player, Player(free_character([player]), bot="easy"))
        host = new_host("treasure", players, random.getrandbits(48), stories=self.stage.stories)
        hooks = Hooks(self._leave, self._leave, autosave.begin(Store(None), host), self.store.family)
        self.stage.push(PracticeHunt(self.stage, host, hooks))

    def _leave(self, scene: AnyGameScene) -> None:
        self.stage.pop()
        self.stage.audio.play_music("title")

    def _tell_fault(self, fault: ContentError) -> None:
        self.stage.push(map_fault(self.stage, fault))

    def _unwrap(self, file: Path) -> None:
        if folder := self.store.folder:
            self.store.writer.wait()  # an editor may be saving into the same folder
            in_a_game = any(isinstance(scene, GameScene) for scene in self.stage.scenes)
            unwrap(self.stage, crafts(self, folder), file, may_play=not in_a_game)

    def _tell_of_cards(self, faults: list[ContentError]) -> None:
        for fault in faults:
            text = f"Card {fault.path.parent.name} is left out, and we have not touched it: {fault.cause}."
            self.store.tell(Notice("cannot-read", text, fault.path))

    def housekeep(self) -> None:
        """Call every frame."""
        scene = self.stage.scene
        if isinstance(scene, GameScene) and self.stage.now - self._tried_at > BRIEF_TRY_MS:
            scene.host.notes.is_a_try = False
        self._housekeeper.go_round()
