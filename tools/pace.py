"""Who waits, and how long? A new family plays the real scenes, and presses neither Skip nor Hurry."""

import json
from collections.abc import Hashable
from contextlib import closing
from itertools import pairwise

from game.arguments import Parser, quiet_pipes
from game.catalogue import GAMES, Choices
from game.rules.core import chance
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.rules.players import CHARACTERS, Player
from game.rules.problems.table import ProblemAction
from game.rules.team.attempt import TeamAction
from game.scenes.playing import AnyGameScene, GameScene
from game.scenes.seats import people
from tools.play.pilot import Pilot

FRAME_MS, DECISION_MS = 50, 2000
LONGEST_MS = 4 * 3600_000


class People:
    """Scripted people. They decide as a medium bot would, and note when anything new is asked of them."""

    def __init__(self, scene: AnyGameScene) -> None:
        self._scene = scene
        self.asked_at: dict[int, list[float]] = {seat: [] for seat in people(scene.players)}
        self._offer: Hashable = None
        self._state: object = None
        self._prompted_at: float | None = None

    def play(self) -> None:
        scene, host, now = self._scene, self._scene.host, self._scene.stage.now
        if (calls := scene.calls).offer is not None and calls.offer != self._offer:
            self._offer = calls.offer
            for seat in calls.callers:
                self.asked_at[seat].append(now)
        if host.state is not self._state or not scene.guide.prompt:
            self._state, self._prompted_at = host.state, None
        if scene.guide.prompt and self._prompted_at is None:
            self._prompted_at = now
            if scene.mover in self.asked_at:
                self.asked_at[scene.mover].append(now)
        decided = self._prompted_at is not None and now - self._prompted_at >= DECISION_MS
        if decided and scene.guide.teaching:
            scene.guide.played()
        if decided and (show := next((each for each in scene.targets() if each.name == "show-weapon"), None)):
            show.press()  # the one thing asked that is no action of the rules
            return
        for seat in self.asked_at:
            plan = host.game.plan(host.state, seat, "medium", host.seed)
            timed = plan and isinstance(plan.action, ProblemAction | TeamAction)
            if plan and (host.now >= plan.at if timed else decided):
                if isinstance(plan.action, TeamAction):
                    self.asked_at[seat].append(now)
                scene.act(plan.action)
                return
        for target in scene.game_targets() if host.over else ():
            if target.name in ("envelope", "onward"):  # the Rescue waits for these
                target.press()


def measure(game: str, persons: int, bots: int, seed: int) -> dict[str, float]:
    players = tuple(
        Player(animal, bot=None if seat < persons else "medium")
        for seat, animal in enumerate(CHARACTERS[: persons + bots])
    )
    with closing(Pilot()) as pilot:
        pilot.flow.start(game, players, Choices(), seed)
        stage, scene = pilot.stage, pilot.stage.scene
        assert isinstance(scene, GameScene)
        family, bots_ms, began_at = People(scene), 0.0, 0.0
        while stage.scene is scene:
            if stage.now > LONGEST_MS:
                raise RuntimeError(f"seed {seed} does not end")
            pilot.step([], FRAME_MS)
            if stage.audio.track == LEGEND_TRACK:
                began_at = stage.now
            elif scene.mover is not None and players[scene.mover].bot:
                bots_ms += FRAME_MS
            if stage.scene is scene:
                family.play()
        times = [
            [began_at, *(at for at in each if at > began_at), stage.now] for each in family.asked_at.values()
        ]
        longest_ms = max((end - start for each in times for start, end in pairwise(each)), default=0)
        return {
            "minutes": round(stage.now / 60_000, 2),
            "bots_share": round(bots_ms / stage.now, 3),
            "longest_wait_s": round(longest_ms / 1000, 1),
        }


def main() -> None:
    parser = Parser(prog="python -m tools.pace", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--people", type=int, default=1)
    parser.add_argument("--bots", type=int, default=0)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    allowed = GAMES[args.game].players
    if args.people < 1 or args.bots < 0 or args.people + args.bots not in allowed:
        parser.error(
            f"the game is for {allowed[0]} to {allowed[-1]} players, and at least one must be a person"
        )
    if args.games < 1:
        parser.error("--games must be at least 1")
    quiet_pipes()
    for number in range(args.games):
        print(
            json.dumps(measure(args.game, args.people, args.bots, chance(args.seed, number).getrandbits(48))),
            flush=True,
        )


if __name__ == "__main__":
    main()
