"""Measures how long bots take over each team problem, or draws one as a strip of frames."""

import argparse
from pathlib import Path
from statistics import mean, median

import pygame

from game.host.team import host_alone
from game.rules.players import CHARACTERS, BotKind, LevelName, Player
from game.rules.team.attempt import Attempt
from game.rules.team.kinds import KINDS
from game.rules.team.problem import Terms
from game.scenes.team.arena import Arena
from tools.play.pilot import Pilot

Team = tuple[tuple[BotKind, LevelName], ...]

FAMILY: Team = (("child", "cub"), ("easy", "scout"), ("medium", "explorer"), ("hard", "legend"))
TEAMS: dict[str, Team] = {
    **{f"{count} trying": FAMILY[:count] for count in (1, 2, 3, 4)},
    **{f"{count} mashing": tuple(("random", level) for _, level in FAMILY[:count]) for count in (1, 3)},
}
LONGEST_MS = 300_000
FRAME, ACROSS, DOWN = (640, 360), 3, 3


def seated(team: Team) -> list[Player]:
    return [Player(CHARACTERS[seat], level=level, bot=bot) for seat, (bot, level) in enumerate(team)]


def played(kind: str, team: Team, seed: int, difficulty: float = 0) -> Attempt:
    """Until it is solved, or for five minutes."""
    host = host_alone(kind, Terms(tuple(level for _, level in team), seed, difficulty), seated(team))
    host.advance(LONGEST_MS)
    return host.state


def measure(kind: str, goes: int) -> None:
    for name, team in TEAMS.items():
        cells = []
        for difficulty in (0, 1):
            attempts = [played(kind, team, seed, difficulty) for seed in range(goes)]
            seconds = median(attempt.acted_at for attempt in attempts) / 1000
            deeds = [round(mean(each)) for each in zip(*(one.deeds for one in attempts), strict=True)]
            misses = mean(attempt.misses for attempt in attempts)
            cells.append(f"{seconds:4.0f} s {misses:5.1f} misses, deeds {deeds!s:17}")
        print(f"{kind:10}{name:10} easiest {cells[0]} hardest {cells[1]}")


def draw_strip(kind: str, options: argparse.Namespace) -> None:
    pilot, team = Pilot(FRAME), TEAMS[options.team]
    terms = Terms(tuple(level for _, level in team), options.seed, twists=tuple(options.twist))
    host, canvas = host_alone(kind, terms, seated(team)), pilot.stage.canvas
    arena = Arena(pilot.stage, host.players, host.state, 0, options.set, options.guest)
    sheet = pygame.Surface((FRAME[0] * ACROSS, FRAME[1] * DOWN))
    start, end = options.span
    for index in range(ACROSS * DOWN):
        while host.now < 1000 * (start + (end - start) * index / (ACROSS * DOWN - 1)):
            host.advance(pilot.frame_ms)
            for step in host.take_steps():
                arena.show(*step)
            arena.update(pilot.frame_ms, host.now)
        canvas.begin()
        arena.draw(canvas)
        sheet.blit(canvas.snapshot(), (index % ACROSS * FRAME[0], index // ACROSS * FRAME[1]))
    pygame.image.save(sheet, options.strip)
    pilot.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(KINDS))
    parser.add_argument("--goes", type=int, default=12)
    parser.add_argument("--strip", type=Path, help="draw nine frames of the first kind into this file")
    parser.add_argument("--span", type=float, nargs=2, default=(2, 40), help="the strip's seconds")
    parser.add_argument("--team", choices=TEAMS, default="3 trying")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", default="")
    parser.add_argument("--guest", default="")
    parser.add_argument("--twist", action="append", default=[])
    options = parser.parse_args()
    if options.strip:
        draw_strip(options.kinds[0], options)
        return
    for kind in options.kinds:
        measure(kind, options.goes)


if __name__ == "__main__":
    main()
