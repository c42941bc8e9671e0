"""Tiptoe: the explorers creep along in front of the guardian, and pass for statues when he peeks."""

import math
from itertools import pairwise

from game.engine.geometry import Box, Point
from game.rules.team.problem import TeamEvent
from game.rules.team.tiptoe import (
    NAP_MS,
    STEP_MS,
    Changed,
    Sneezed,
    Stepped,
    Switched,
    Tiptoe,
    Unseen,
    steps_to_gold,
)
from game.scenes.team.view import FLOOR, KEYS, TeamView
from game.ui.motion import chase, mix, progress

SIZES, APART = (0.72, 0.68, 0.64, 0.6), (0, 125, 108, 96)  # by the size of the team
DOOR, GOLD = 62, 680  # where the last starts, and where the first turns round
GUARDIAN = 400, 268
ROPE_LENGTH = 100  # as drawn
GASP_MS = 750  # before the sneeze
STONE = "#d0d8e8"
LIMBS = "arm", "arm-back", "leg", "leg-back", "body", "head"
CREEP = -55, -35, 0, 0, 9, -4
STATUES = (
    (-120, 120, -60, 0, -8, 0),
    (-150, 10, 0, 55, 12, 10),
    (-80, 80, -35, 35, 0, -12),
    (40, 125, -75, 0, -12, 8),
    (-100, -60, 0, 70, 20, -14),
)
MOODS = {
    "asleep": "guardian swap plain; guardian swap shut; guardian.head turn 7 in 0.4; guardian.ear turn 0;"
    "zzz show; exclaim hide",
    "stirring": "guardian swap shut; guardian.head turn -2 in 0.3; guardian.ear turn -28 in 0.15 ease spring;"
    "guardian.head do shake much 3; guardian.mouth swap cross; zzz hide; exclaim show do pop",
    "peeking": "guardian swap sly; guardian.eyes swap cross; guardian.head turn -7 in 0.15; guardian look p0;"
    "zzz hide; exclaim hide",
    "sneezing": "guardian swap surprised; zzz hide; exclaim hide",
}


class TiptoeView(TeamView[Tiptoe]):
    title = "Tiptoe"
    icon = "team/tiptoe"
    own_set = "temple-passage"
    guest_spot = Box(22, 112, 116, 120)
    miss_lines = "tiptoe-miss", "tiptoe-miss-again"
    weather = ("darkness",)

    def opening(self) -> str:
        self._size, self._apart = SIZES[len(self.players) - 1], APART[len(self.players) - 1]
        rows = [
            f"guardian is tiptoe-guardian at {GUARDIAN[0]},{GUARDIAN[1]} layer -2",
            "snore is tiptoe-bubble layer -1; zzz at 590,120 layer -1; exclaim at 590,130 layer -1",
            f"zartak-gold at 752,{FLOOR + 4} size 0.55 layer -1; gust is whoosh size 1.2 layer 8",
            "decoy is mouse size 0.8 layer -1; team-terrace at 0,0 layer -7",
        ]
        if self.has_guest:
            rows.append("team-terrace.column show")
        for seat in self.terms.seats:
            rows.append(f"p{seat} size {self._size} layer {2 + seat}; bag{seat} is swag size 0.42")
            rows.append(f"flake{seat} is frost size 0.9 layer 7")
        rows += [f"rope{seat} is tiptoe-rope layer 1" for seat in self.terms.seats[1:]]
        return "\n".join([*rows, MOODS[self.problem.mood]])

    def ready(self) -> None:
        self._xs = [self._goal(seat) for seat in self.terms.seats]
        self._poses = self._steps = 0
        self._laden = False
        for seat in self.terms.seats:
            self._pose(seat)

    def key_spot(self, seat: int) -> Point:
        return self._xs[seat], KEYS

    def show(self, event: TeamEvent) -> None:
        direct = self.troupe.direct
        match event:
            case Switched(seat):
                self._pose(seat)
                self.audio.effect("hop" if self.problem.creeping[seat] else "freeze")
            case Stepped(seats):
                self._steps += 1
                leg, much = ("leg", -50) if self._steps % 2 else ("leg-back", 50)
                self.audio.effect("creep-left" if self._steps % 2 else "creep-right")
                for seat in seats:
                    direct(
                        f"p{seat} do hop much 9 in 0.3; p{seat}.{leg} do tip much {much} in {STEP_MS / 1000}"
                    )
            case Changed():
                self._change()
            case Unseen(seat):
                direct(f"p{seat} swap happy")
            case Sneezed():
                self._sneeze()

    def update(self, ms: float) -> None:
        problem, place = self.problem, self.troupe.place
        if not self._laden and min(problem.steps) >= steps_to_gold(self.terms):
            self._take_the_gold()
        gasping = problem.mood == "sneezing" and self.now < problem.since + GASP_MS
        for seat in self.terms.seats:
            if not gasping:
                self._xs[seat] = chase(self._xs[seat], self._goal(seat), ms, 130)
            place(f"p{seat}", (self._xs[seat], FLOOR))
            if problem.creeping[seat] or problem.mood == "sneezing":
                self.troupe.reveal(f"flake{seat}", False)
            else:
                place(f"flake{seat}", (self._xs[seat], FLOOR - 215 * self._size - 16))
        for seat, (behind, ahead) in enumerate(pairwise(self._xs), 1):
            place(f"rope{seat}", ((behind + ahead) / 2, FLOOR - 62 * self._size))
            self.troupe.stretch(f"rope{seat}", (ahead - behind) / ROPE_LENGTH, self._apart / (ahead - behind))
        done, goal = problem.progress(self.terms)
        if problem.mood == "asleep" and done < goal:  # it only grows, so nobody can tell when it will pop
            grown = mix(0.25, 1.2, progress(self.now - problem.since, NAP_MS[1]))
            place(
                "snore", self.troupe.where("guardian.nostril"), size=grown + 0.06 * math.sin(self.now / 220)
            )
        else:
            self.troupe.reveal("snore", False)

    def celebrate(self) -> None:
        super().celebrate()
        self.troupe.direct("guardian swap surprised; zzz hide\n+1: guardian swap happy; sound yawn")

    def _goal(self, seat: int) -> float:
        gold = steps_to_gold(self.terms)
        way = 1 - abs(self.problem.steps[seat] - gold) / gold
        return mix(DOOR, GOLD - self._apart * (len(self.players) - 1), way) + self._apart * seat

    def _pose(self, seat: int) -> None:
        """Each freeze is a different statue."""
        creeping = self.problem.creeping[seat]
        self._poses += 1
        turns = CREEP if creeping else STATUES[self._poses % len(STATUES)]
        limbs = "; ".join(
            f"p{seat}.{limb} turn {turn} in 0.1" for limb, turn in zip(LIMBS, turns, strict=True)
        )
        self.troupe.direct(
            f"p{seat} swap {'sly tint #ffffff' if creeping else f'shut tint {STONE}'}; {limbs}"
        )

    def _change(self) -> None:
        mood = self.problem.mood
        self.troupe.direct(MOODS[mood])
        if mood == "asleep":
            self.audio.effect("snore")
        elif mood == "peeking":
            last = f"p{len(self.players) - 1}"
            self.troupe.direct(f"sound heartbeat\n+0.7: guardian look {last}; guardian.head turn 3 in 0.3")
        else:
            self.troupe.direct("sound pop; sound guardian-stirs")
            if "decoy" in self.terms.twists:
                self.troupe.direct("decoy at 250,150 walk 420,150 arc 30 times 2 in 0.6\n+0.65: decoy hide")

    def _sneeze(self) -> None:
        blows = GASP_MS / 1000
        rows = [
            f"{MOODS['sneezing']}; guardian.head turn -20 in {blows}\n+{blows - 0.45}: sound sneeze",
            f"+{blows}: guardian swap shut; guardian.head turn 14 in 0.1; guardian.cap do hop much 60 in 0.7",
            f"+{blows}: sound whoosh; gust at 400,300 to {800 if self._laden else 0},300 in 0.5",
            f"+{blows + 0.5}: gust hide; guardian swap dizzy",
        ]
        for seat in self.terms.seats:
            p = f"p{seat}"
            rows += [
                f"{p} swap scared tint #ffffff",
                f"+{blows}: {p} do hop much 70 in 0.7; {p}.hat do hop much 120 in 1; {p}.hat do spin in 1",
                f"+{blows + 0.7}: {p} swap dizzy do squash\n+2.4: {p} swap shut tint {STONE}",
            ]
        self.troupe.direct("\n".join(rows))

    def _take_the_gold(self) -> None:
        self._laden = True
        self.troupe.direct("sound coins; zartak-gold size 0.4,0.2")
        for seat in self.terms.seats:
            self.troupe.direct(f"bag{seat} on p{seat}.paw do pop; p{seat} face left")
