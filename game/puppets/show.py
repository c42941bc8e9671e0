"""One story, played on the clock of its sound."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from game.content.staging.directions import SET, WEAPON, YOU
from game.content.staging.script import FAILURE, LEVELS_A_SECOND, LOUDEST, SUCCESS, read_act
from game.content.stories import Stories
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point
from game.paths import ART
from game.puppets.actor import Actor, Paper
from game.puppets.play import Play
from game.puppets.tableau import Tableau, Voice
from game.puppets.touches import Touches, touchable
from game.puppets.view import Spot, View, camera_lens, cutouts, paint_stage, unit_of
from game.rules.lost_city.tracks import LEGEND_TRACK, WEAPONS, Challenge
from game.ui.audio import Audio
from game.ui.targets import Target

NARRATOR = "narrator"
LOOK_AHEAD_S, OPENING_S = 7.0, 1.0
RESTS_AFTER_S = 8.0
BRANDISH = "weapon on you.paw size {size} do pop; you do brandish; sound weapon"
BRANDISH_S = 0.9
LAST_LOOK_S = 0.7  # at the end of an ending


def poster(stories: Stories, track: int) -> str:
    """The name of a small picture of the story's key moment. A story that has none borrows the legend's."""
    own = f"posters/{track:02}"
    return own if (ART / f"{own}.webp").exists() else f"posters/{LEGEND_TRACK:02}"


def voice_name(speaker: str) -> str:
    return speaker.lower().replace(" ", "-")


def _weapon_for(stories: Stories, track: int) -> str:
    """The one that is likely to help. It is cast from the start, so that its ending is ready."""
    rule = stories.tracks[track].instruction if track in stories.tracks else None
    return (rule.weapon if isinstance(rule, Challenge) else None) or WEAPONS[0]


class Show:
    def __init__(self, stories: Stories, track: int, character: str, friends: Sequence[str] = ()) -> None:
        """`friends` are the rest of the team, for a story that has one."""
        self.track = track
        self._stories, self._character = stories, character
        self._recording = stories.recordings[track]
        self.staging = stories.staging(track, character, _weapon_for(stories, track), friends)
        self._touches = Touches(self.staging.cast)
        self.play = self._story()
        self.story_s = max(self.play.end, self._recording.instruction_at or self._recording.seconds)
        self.time = 0.0
        self._poster = self.play.poster
        self.stills = self._key_moments()
        self._voice = Voice()
        self._begun = False
        self._ended_at: float | None = None
        self._alone_s = 0.0
        self._loaded_at = -1
        self._to_load: list[Actor] = []
        self._whole: set[Actor] = set()  # those on the stage whose pieces have all been loaded
        self._posed: object = None
        self._papers: list[Paper] = []
        self._last_seen: tuple[list[Paper], Play, float] = [], self.play, 0.0
        self._targets: dict[Box, list[Target]] = {}

    @property
    def ending(self) -> bool:
        return self._ended_at is not None and self.time < self.play.end + LAST_LOOK_S

    @property
    def busy(self) -> bool:
        """False once it has been left alone for a while after its story."""
        return self._alone_s < RESTS_AFTER_S

    @property
    def key_moment(self) -> float:
        return self.story_s if self._poster is None else self._poster

    def pictures(self, box: Box) -> list[Picture]:
        """For the next few seconds. The show asks for the rest itself, in good time."""
        return list(cutouts(self._coming_on(), unit_of(box)))

    def _coming_on(self) -> list[Actor]:
        if not self._begun and self.time:  # it waits on its cover, and will begin at the beginning
            actors = self.play.needed(self.time, self.time) + self.play.needed(0, LOOK_AHEAD_S)
            return list(dict.fromkeys(actors))
        actors = self.play.needed(self.time, self.time + LOOK_AHEAD_S)
        if self.time + LOOK_AHEAD_S > self.story_s:
            directions = [timed.direction for ending in self.staging.endings.values() for timed in ending]
            endings = {WEAPON, *(each.name if each.who == SET else each.who for each in directions)}
            actors += [
                actor for who, actor in self.play.actors.items() if who in endings and actor not in actors
            ]
        return actors

    def _load_ahead(self, canvas: Canvas, box: Box) -> None:
        """One puppet a frame, since asking for a whole cast at once makes a long one."""
        if self._to_load:
            canvas.preload(cutouts([self._to_load.pop(0)], unit_of(box)))
        elif (second := int(self.time)) != self._loaded_at:
            self._loaded_at, self._to_load = second, self._coming_on()

    def _loaded(self, canvas: Canvas, papers: list[Paper], unit: float) -> list[Paper]:
        """If loading falls behind, a puppet comes on late but whole, and nobody comes on before the set."""
        present = {paper.actor for paper in papers}
        late = {actor for actor in present - self._whole if not canvas.can_draw(cutouts([actor], unit))}
        self._whole = present - late
        if any(actor.rig.is_set for actor in late):
            return []
        return [paper for paper in papers if paper.actor not in late] if late else papers

    def can_begin(self, canvas: Canvas, box: Box) -> bool:
        """Whether its first moments are loaded."""
        return canvas.can_draw(cutouts(self.play.needed(0, OPENING_S), unit_of(box)))

    def update(self, ms: float, audio: Audio) -> None:
        before, moment = self.time, audio.moment
        if moment and moment.track == self.track and not self.ending:
            self.seek(moment.seconds, moment.loudness)
        elif self._begun:
            self._voice = Voice()
            self._alone_s += ms / 1000
            if self.busy or self.ending:
                self.time = max(self.time, self.story_s) + ms / 1000
        since = math.inf if self._ended_at is None else max(before, self._ended_at)  # a track has its own
        due = [name for time, name in self.play.sounds if since <= time < self.time]
        for name in due + self._touches.update(ms):
            audio.effect(name)

    def seek(self, seconds: float, take_loudness: float | None = None) -> None:
        if self._ended_at is not None:
            self.play, self._ended_at = self._story(), None
        self.time, self._begun, self._alone_s = seconds, True, 0.0
        self._voice = (
            self._built_voice() if take_loudness is None else Voice(self._chief_voice(), take_loudness)
        )

    def wait_at(self, seconds: float) -> None:
        """Shows that moment until its track begins."""
        self.time = seconds

    def finish(self) -> None:
        self.seek(max(self.time, self.story_s))

    def end(self, success: bool, weapon: str | None = None) -> None:
        self.finish()
        if weapon and weapon != self.staging.cast.puppets[WEAPON]:
            self.staging = self._stories.staging(self.track, self._character, weapon)
            self.play = self._story()
        start = self._ended_at = self.time
        self._posed = None
        if weapon:
            size = self.play.actors[YOU].whole.size(start) or 1
            self.play.direct(
                self.staging.cast.write_out(read_act(BRANDISH.format(size=f"{size:.2f}"))), start
            )
            start += BRANDISH_S
        ending = self.staging.endings[SUCCESS if success else FAILURE]
        self.play.direct([each for each in ending if weapon or each.direction.who != WEAPON], start)

    def draw(self, canvas: Canvas, box: Box, calm: bool = False, cut_for: Box | None = None) -> None:
        self._load_ahead(canvas, cut_for or box)
        time = self._still() if calm else self.time
        unit = unit_of(cut_for or box)
        if papers := self._loaded(canvas, self.papers(calm), unit):
            self._last_seen = papers, self.play, time
        papers, play, time = self._last_seen  # which stays while a skip waits for its set
        paint_stage(canvas, View(camera_lens(play, time, box), unit), papers, play, time, box)

    def spots(self, box: Box, calm: bool = False) -> list[Spot]:
        """Through the camera."""
        view = View(camera_lens(self.play, self._still() if calm else self.time, box), unit_of(box))
        return [view.spot(paper) for paper in self.papers(calm)]

    def papers(self, calm: bool = False) -> list[Paper]:
        """Kept for the frame, as the stage asks for its targets more than once."""
        time, voice, reactions = self.time, self._voice, self._touches.reactions
        if calm:
            time, voice = self._still(), Voice()
            reactions = {who: each._replace(time=0.0) for who, each in reactions.items()}
        moment = self.play, time, voice, reactions, self.busy and not calm
        if moment != self._posed:
            self._posed, self._papers = moment, Tableau(*moment).papers()
            self._targets.clear()
        return self._papers

    def targets(self, box: Box, calm: bool = False) -> list[Target]:
        """From the largest to the smallest, so that a small thing can be reached in front of a large one."""
        self.papers(calm)
        if box not in self._targets:
            self._targets[box] = [
                Target(f"toy-{who}.{part}", area, partial(self._touch, who, part), rapid=True, sound=None)
                for (who, part), area in touchable(self.spots(box, calm), box)
            ]
        return list(self._targets[box])

    def touch(self, point: Point, box: Box, calm: bool = False) -> bool:
        touched = [target for target in self.targets(box, calm=calm) if target.box.holds(point)]
        if touched:
            touched[-1].press()
        return bool(touched)

    def _touch(self, who: str, part: str) -> None:
        self._touches.touch(who, part)
        self._alone_s = 0.0

    def _story(self) -> Play:
        play = Play(self.staging.cast)
        play.direct(self.staging.story)
        return play

    def _built_voice(self) -> Voice:
        levels, index = self.staging.loudness, int(self.time * LEVELS_A_SECOND)
        for caption in self._recording.captions:
            if caption.start <= self.time < caption.end and index < len(levels):
                return Voice(voice_name(caption.speaker), int(levels[index]) / LOUDEST)
        return Voice()

    def _chief_voice(self) -> str:
        """One person tells a family's take, so one mouth moves: that of whoever has most to say."""
        voices = [voice_name(each.speaker) for each in self._recording.captions]
        return max((voice for voice in voices if voice != NARRATOR), key=voices.count, default=YOU)

    def _key_moments(self) -> list[tuple[float, float]]:
        """For "Less motion": when each still goes up, and its moment. A row that marks none shows its end."""
        stills = [(0.0, 0.0)]
        rows = self.staging.rows
        for row, until in zip(rows, [*(row.start for row in rows[1:]), self.story_s], strict=False):
            marked = [time for time in self.play.stills if row.start <= time < until] or [until - 0.05]
            stills += zip([row.start, *marked], marked, strict=False)
        return [*stills, (self.story_s, self.story_s)]

    def _still(self) -> float:
        if self._ended_at is not None:
            marked = [time for time in self.play.stills if time >= max(self.time, self._ended_at)]
            return min(marked, default=self.play.end)
        return self.stills[bisect_right(self.stills, self.time, key=lambda still: still[0]) - 1][1]
