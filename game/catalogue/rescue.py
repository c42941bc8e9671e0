"""The Rescue."""

from game.bots.rescue import plan
from game.content.rescue import load_chapters, load_maps, load_pars
from game.content.stories import Stories
from game.host.game import Award, Game
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.chapter import CAMPFIRE_TRACK
from game.rules.rescue.dealing import new_game
from game.rules.rescue.envelopes import CHAPTERS
from game.rules.rescue.play import RULES
from game.rules.rescue.state import State, check
from game.rules.team.kinds import stored_classes
from game.scenes.covers import COVERS
from game.scenes.entry import THEN, Entry, Seating, Verdict
from game.scenes.rescue.replay import BestProblem
from game.scenes.rescue.scene import BOLD, RescueScene
from game.scenes.team.kinds import VIEWS

BETWEEN_PROBLEMS_S = 9  # cheering, walking and getting ready, while the game clock stands
HONOURS = {
    "relay": ("Safest paws", "Catches"),
    "gem-river": ("Gem fisher", "Gems fished"),
    "all-hands": ("Team mate", "Paws on"),
    "raft": ("Mighty paddler", "Good strokes"),
    "tiptoe": ("Quiet as a mouse", "Good creeps"),
    "crane": ("Crane driver", "Blocks laid"),
    "fireflies": ("Firefly friend", "Tiles found"),
    "drums": ("Great drummer", "Beats"),
}
AWARDS = (
    *(Award(kind, *HONOURS[kind], view.icon) for kind, view in VIEWS.items()),
    Award(BOLD, "Treasure seeker", "Gold ways", "trek/chest"),
)


def _deal(seating: Seating, campaign: Campaign) -> State:
    chapter, route = load_chapters()[campaign.chapter], load_maps()[campaign.chapter]
    return new_game(chapter, route, load_pars(), campaign, seating.level_names, seating.first, seating.seed)


def _result(state: State, stories: Stories) -> dict[str, object]:
    tracks = state.chapter.opening, state.chapter.closing if state.won else CAMPFIRE_TRACK
    listening_s = sum(stories.recordings[track].seconds for track in tracks)
    walking_s = BETWEEN_PROBLEMS_S * len(state.chosen)
    return {
        "minutes": round((state.moved_at / 1000 + listening_s + walking_s) / 60, 2),
        "chapter": state.chapter.number,
        "stars": state.stars,
        "deeds": state.deeds,
    }


def _verdict(state: State) -> Verdict:
    if not state.won:
        return Verdict("What a good try!", "rescue-lost", "Try again")
    if state.chapter.number == CHAPTERS[-1]:
        return Verdict("Home for tea!", "rescue-home", "From the start")
    return Verdict("You did it together!", "rescue-won", "Next chapter", "icons/play")


ENTRY = Entry(
    game=Game(
        name="rescue",
        title=COVERS["rescue"].title,
        state_type=State,
        rules=RULES,
        check=check,
        seats=lambda state: len(state.levels),
        plan=plan,
        result=_result,
        outcome=lambda state: state.outcome,
        awards=AWARDS,
        variants=stored_classes,
    ),
    scene=RescueScene,
    start=lambda seating, choices, stories: _deal(seating, choices.campaign),
    restart=lambda seating, state: _deal(seating, state.campaign),
    players=range(1, 5),
    replay=BestProblem,
    verdict=_verdict,
    has_chapters=True,
    has_problems=True,
    rules_pages={
        "rule-rescue-team": ("cast/tiger-cheer", "cast/frog-cheer", THEN, "rescue/envelope", "board/camp"),
        "rule-rescue-ways": ("trek/signpost", THEN, "icons/flag", "trek/chest"),
        "rule-rescue-keys": ("ui/keycap", THEN, "cast/tiger-hand", "cast/frog-hand", "table/gem-red"),
        "rule-rescue-sun": ("trek/sun-happy", THEN, "board/camp", "trek/moon"),
        "rule-rescue-stars": ("trek/chest", THEN, "trek/star", "rescue/envelope"),
    },
)
