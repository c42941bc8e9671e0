"""A track's whole script: its title, its story, then the instruction that the rules make."""

from dataclasses import dataclass

from game.content.files import ContentError
from game.content.speech import Line, TrackKind
from game.content.stories import load_stories
from game.rules.lost_city.tracks import Cards
from game.rules.lost_city.wording import sentence
from tools.audio.script import SCRIPTS, Break, Sentence, Step, cues_of, load_scripts, parse

LEGEND_TRACK = 1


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
    tracks = stories.tracks
    if unmatched := scripts.keys() ^ {LEGEND_TRACK, *tracks}:
        raise ContentError(SCRIPTS, f"track {min(unmatched)} needs both a script and a place in tracks.toml")
    title = "The Legend of the Lost City"
    legend = (Break("theme", 3.0), *_titled(title, scripts[LEGEND_TRACK]))
    scenes = {LEGEND_TRACK: Scene(LEGEND_TRACK, title, "intro", "trail", legend)}
    for number, track in tracks.items():
        kind, bed = _setting(number, stories.cards)
        story = _titled(track.title, scripts[number])
        scenes[number] = Scene(number, track.title, kind, bed, story, sentence(track.instruction, tracks))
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
