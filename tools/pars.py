"""Measures the daylight that each team problem takes, and writes levels/rescue/pars.toml."""

import json
from statistics import mean

from game.arguments import Parser
from game.content.rescue import PARS
from game.host.team import host_alone
from game.rules.players import Player
from game.rules.rescue.state import SAFE_MISS_MS
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Terms

FAMILY = (
    Player("tiger", level="cub", bot="child"),
    Player("frog", level="scout", bot="easy"),
    Player("llama", bot="medium"),
    Player("gorilla", bot="medium"),
)
HEADING = """\
# Seconds of daylight that a problem takes at difficulty 0 and 1, for teams of one to four.
# `python -m tools.pars` writes this file: run it after changing a problem.
"""


def par_s(kind: str, seats: int, difficulty: float, goes: int) -> float:
    players, spent = FAMILY[:seats], []
    for seed in range(goes):
        host = host_alone(kind, Terms(tuple(player.level for player in players), seed, difficulty), players)
        host.play_out()
        spent.append(host.state.acted_at + host.state.misses * SAFE_MISS_MS)
    return round(mean(spent) / 1000, 1)


def main() -> None:
    parser = Parser(prog="python -m tools.pars", description=__doc__)
    parser.add_argument("--goes", type=int, default=30, choices=range(1, 1001), metavar="N")
    goes, sizes = parser.parse_args().goes, range(1, len(FAMILY) + 1)
    pars = {kind: [[par_s(kind, seats, hard, goes) for hard in (0, 1)] for seats in sizes] for kind in KINDS}
    rows = "".join(f"{kind} = {json.dumps(each)}\n" for kind, each in pars.items())
    PARS.write_text(HEADING + rows, encoding="utf-8")


if __name__ == "__main__":
    main()
