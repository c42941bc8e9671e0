"""Search for the Lost City."""

from msgspec.structs import replace

from game.bots.lost_city import plan
from game.content.boards import load_board, load_shipped, shipped_boards
from game.content.playing_time import RED_SPACE
from game.content.stories import Stories
from game.host.game import Game
from game.host.host import AnyHost
from game.rules.lost_city import RULES, Setup, State, check, final_coins, new_game
from game.rules.lost_city.actions import DrawCard
from game.rules.lost_city.events import TrackPlayed
from game.rules.lost_city.phases import Drawing
from game.scenes.covers import COVERS
from game.scenes.entry import THEN, Choices, Entry, Seating
from game.scenes.lost_city.deeds import AWARDS
from game.scenes.lost_city.replay import BestEscape
from game.scenes.lost_city.scene import LostCityScene
from game.scenes.playing import Hooks
from game.ui.stage import Stage

TURN_S = 7  # what a family takes over a turn on the board, besides listening
TRAIL_PAGES = {
    "rule-roll": ("items/die-5", THEN, "cast/tiger-piece", THEN, "board/place-temple"),
    "rule-token": ("board/token", THEN, "cards/adventure"),
    "rule-post": ("board/place-post", "items/coin", THEN, "items/machete", "items/net"),
    "rule-coin": ("items/coin", THEN, "items/die-3", "oracle/ball"),
    "rule-raft": ("board/place-post", THEN, "board/raft", THEN, "board/place-jetty"),
}


def chosen_setup(choices: Choices, stories: Stories) -> Setup:
    path = choices.board or shipped_boards()[0]
    load = load_shipped if path in shipped_boards() else load_board
    return stories.setup(load(path, stories.perils), choices.cards.cards)


def race_result(race: State, stories: Stories, ordeal_ms: int = 0) -> dict[str, object]:
    position = race.table
    listening_s = sum(_listening_s(play, stories) for play in position.played)
    return {
        "minutes": round((position.turns * TURN_S + listening_s + ordeal_ms / 1000) / 60, 2),
        "tracks": [play.track for play in position.played],
        "first_at_temple": position.first_at_temple,
        "turns": position.turns,
    }


def _listening_s(play: TrackPlayed, stories: Stories) -> float:
    recording = stories.recordings[play.track]
    story = 0 if play.heard else recording.instruction_at
    instruction = 0 if play.story_only else recording.seconds - recording.instruction_at
    return story + instruction


def _deal(seating: Seating, setup: Setup, new_cards: tuple[int, ...]) -> State:
    return new_game(setup, len(seating.levels), seating.first, seating.seed, new_cards)


def _start(seating: Seating, choices: Choices, stories: Stories) -> State:
    """To try a card, the first player draws it at the compass, in place of their first roll."""
    state = _deal(seating, chosen_setup(choices, stories), choices.cards.new)
    for name, pile in state.setup.piles.items():
        if any(card.track == choices.first_card for card in pile):
            return replace(state, table=replace(state.table, phase=Drawing(name)))
    return state


def _scene(stage: Stage, host: AnyHost, hooks: Hooks) -> LostCityScene:
    stage.stories.admit_for(host.state.setup)
    scene, table = LostCityScene(stage, host, hooks), host.state.table
    if isinstance(table.phase, Drawing) and not table.rolls:
        scene.act(DrawCard())  # Play it was the press that asked for it
    return scene


ENTRY = Entry(
    game=Game(
        name="lost-city",
        title=COVERS["lost-city"].title,
        state_type=State,
        rules=RULES,
        check=check,
        seats=lambda state: len(state.table.explorers),
        plan=plan,
        gold=final_coins,
        awards=AWARDS,
        result=race_result,
    ),
    scene=_scene,
    start=_start,
    restart=lambda seating, state: _deal(seating, state.setup, state.table.new_cards),
    replay=BestEscape,
    red_space_minutes=RED_SPACE,
    rules_pages={
        **TRAIL_PAGES,
        "rule-peril": ("cards/peril", THEN, "items/die-6", "items/torch", "oracle/body"),
        "rule-finale": ("items/machete", THEN, "oracle/body", THEN, "ui/crown"),
    },
)
