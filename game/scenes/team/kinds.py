"""The view of each kind of team problem. Its voice lines are `team-KIND` and `lesson-KIND`."""

from game.scenes.team.all_hands import AllHandsView
from game.scenes.team.crane import CraneView
from game.scenes.team.drums import DrumsView
from game.scenes.team.fireflies import FirefliesView
from game.scenes.team.gem_river import GemRiverView
from game.scenes.team.raft import RaftView
from game.scenes.team.relay import RelayView
from game.scenes.team.tiptoe import TiptoeView
from game.scenes.team.view import AnyTeamView

VIEWS: dict[str, type[AnyTeamView]] = {
    "relay": RelayView,
    "gem-river": GemRiverView,
    "all-hands": AllHandsView,
    "crane": CraneView,
    "tiptoe": TiptoeView,
    "drums": DrumsView,
    "raft": RaftView,
    "fireflies": FirefliesView,
}
