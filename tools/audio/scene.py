"""A track's whole script: its title, its story, then the instruction that the rules make."""

from dataclasses import dataclass

from msgspec import Struct

from game.content.files import ContentError, read_data
from game.content.speech import Line, TrackKind
from game.content.stories import load_stories
from game.rules.lost_city.tracks import Cards
from game.rules.lost_city.wording import sentence
from tools.audio.script import SCRIPTS, Break, Sentence, Step, cues_of, load_scripts, parse

LEGEND_TRACK = 1
RESCUE = SCRIPTS.with_name("rescue.toml")


class _RescueTrack(Struct, forbid_unknown_fields=True):
    title: str
    bed: str


@dataclass(frozen=True)
class Scene:
    number: int
    title: str
    kind: TrackKind
    bed: str
    story: tuple[Step, ...]  # with the title
    instruction: str = ""

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.story + parse(self.instruction)

    @property
    def lines(self) -> list[Line]:
        return [step.line for step in self.steps if isinstance(step, Sentence)]

    @property
    def cues(self) -> list[str]:
        return cues_of(self.story)


def load_scenes() -> dict[int, Scene]:
    scripts, stories = load_scripts(), load_stories()
    tracks, rescue = stories.tracks, read_data(RESCUE, dict[int, _RescueTrack])
    if unmatched := scripts.keys() ^ {LEGEND_TRACK, *tracks, *rescue}:
        needs = "both a script and a place in tracks.toml or rescue.toml"
        raise ContentError(SCRIPTS, f"track {min(unmatched)} needs {needs}")
    title = "The Legend of the Lost City"
    legend = (Break("theme", 3.0), *_titled(title, scripts[LEGEND_TRACK]))
    scenes = {LEGEND_TRACK: Scene(LEGEND_TRACK, title, "intro", "trail", legend)}
    for number, track in tracks.items():
        kind, bed = _setting(number, stories.cards)
        story = _titled(track.title, scripts[number])
        scenes[number] = Scene(number, track.title, kind, bed, story, sentence(track.instruction, tracks))
    for number, each in rescue.items():
        scenes[number] = Scene(number, each.title, "rescue", each.bed, _titled(each.title, scripts[number]))
    return scenes


def _setting(number: int, cards: Cards) -> tuple[TrackKind, str]:
    """A track's kind and its bed follow from the pile that holds its card."""
    for peril, pile in cards.perils.items():
        if any(card.track == number for card in pile):
            return "peril", peril
    if any(card.track == number for card in cards.adventures):
        return "adventure", "trail"
    return "finale", "temple"


def _titled(title: str, story: tuple[Step, ...]) -> tuple[Step, ...]:
    return Sentence(Line(title if title.endswith("!") else f"{title}.")), *story
