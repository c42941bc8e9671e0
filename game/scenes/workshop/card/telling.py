"""The third step: recording the story, and saying who speaks each part of it."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.cards.box import load_puppet_box, stance, taking_turns, turns
from game.content.cards.card import Story
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.narration.card_story import CardStory, mix_for_card
from game.narration.limits import Trouble
from game.narration.mixing import Mixing, Source
from game.narration.troubles import LONGEST
from game.scenes.cd_player.recorder import Recorder
from game.scenes.cd_player.sleeve import clock
from game.scenes.cd_player.stills import puppet_picture
from game.scenes.cd_player.trouble import message
from game.scenes.menus.message import Answer, Message
from game.scenes.workshop.card import edits
from game.scenes.workshop.card.places import INSIDE, NEXT, STRIP
from game.scenes.workshop.card.step import Bench, Step, draw_tile
from game.scenes.workshop.card.theatre import SYLLABLE_S
from game.scenes.workshop.parrot import Advice
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.targets import Button, Target

LAMP, NOTE, ACTION = rows(INSIDE.inset(24, 16), FILL, 170, 150, gap=16)
WIDEST_BEAD, BEAD_GAP = 110, 6
SPEAKING_LEVEL, PAUSE_MS = 0.45, 450
DEGREES_A_SECOND = 160

HOW = f"Record up to {LONGEST}, or drop in a recording from a phone."
NO_MICROPHONE = (
    "We cannot find a microphone. Drop in a recording from a phone, or go on: "
    "the puppets will act while you tell it out loud."
)
NOT_SAVED = (
    "We cannot save in the game's data folder: the disk may be full or locked. Mend that, and try again."
)


class StoryStep(Step):
    name, label, icon = "story", "Story", "icons/microphone"
    fields = ("story",)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.recorder = Recorder(self.stage)
        self.mixing: Mixing[CardStory | Trouble] | None = None
        self._dropped: Path | None = None
        self._tried = self._no_microphone = self._microphone_went = False
        self._turn, self._quiet_ms, self._mouthed_ms = 0, 0.0, 0.0

    @property
    def working(self) -> bool:
        """Nothing else can be done meanwhile."""
        return self.recorder.open or self.mixing is not None

    @property
    def done(self) -> bool:
        """A microphone that does not work must be no dead end."""
        return self.card.story is not None or self._tried

    def advice(self) -> Advice:
        if self._no_microphone and not self.card.story:
            return Advice("maker-no-microphone")
        if beads := self._beads():
            return Advice("maker-speakers", beads[0].centre)
        return Advice("maker-story", ACTION.centre)

    def targets(self) -> list[Target]:
        action = partial(Button, box=ACTION, default=not self.done or self.working)
        if self.mixing:
            return []
        if self.recorder.recording:
            return [action("finish", press=self.finish, label="Finished", icon="icons/tick", look="green")]
        if self.recorder.open:
            return [action("cancel", press=self.cancel, default=False, label="Wait!", icon="icons/stop")]
        label = "Record again" if self.card.story else "Record"
        beads = [
            Target(f"phrase-{n}", bead, partial(self._next_speaker, n), rapid=True, sound="toggle")
            for n, bead in enumerate(self._beads())
        ]
        return [action("record", press=self._record, label=label, icon=self.icon, look="red"), *beads]

    def update(self, ms: float) -> None:
        recorder = self.recorder
        recorder.update(ms)
        if recorder.recording and recorder.stopped:
            self.finish()
        elif recorder.stopped:
            self.cancel()
            self._tried = self._no_microphone = True
            if self.card.story:
                self.stage.push(message(self.stage, Trouble.NO_MICROPHONE))
            else:
                self.bench.parrot.point("maker-no-microphone", NEXT.centre)
        elif recorder.recording:
            self._mouth_along(ms)
        if self.mixing and self.mixing.done:
            result, self.mixing = self.mixing.result(), None
            self.stage.audio.play_music("title")
            self._mixed(result)

    def draw(self, canvas: Canvas) -> None:
        story = self.card.story
        if self.recorder.open:
            self.recorder.draw(canvas, LAMP, anchored(NOTE, "centre", FILL, 130), "Tell it now!")
        elif self.mixing:
            canvas.sprite("ui/disc", LAMP.centre, 220, angle=self.stage.sway_s * DEGREES_A_SECOND)
            canvas.text("Adding the jungle to your story", NOTE, theme.LIGHT_LARGE_BODY)
        elif story:
            canvas.sprite("ui/disc", LAMP.centre, 220)
            canvas.text(f"Your story lasts {clock(max(1, story.seconds))}.", NOTE, theme.LIGHT_LARGE_BODY)
            self._draw_beads(canvas)
        else:
            canvas.sprite("icons/speech" if self._no_microphone else self.icon, LAMP.centre, 180)
            canvas.text(NO_MICROPHONE if self._no_microphone else HOW, NOTE, theme.LIGHT_BODY)

    def mix(self, source: Source, microphone_went: bool = False) -> None:
        self.bench.stop_watching()
        self.stage.audio.say("own-mixing", at_once=True)
        self._dropped = source if isinstance(source, Path) else None
        self._microphone_went = microphone_went
        self.mixing = Mixing(partial(mix_for_card, source, load_puppet_box().sets[self.card.set]))

    def finish(self) -> None:
        went = self.recorder.gone
        self.mix(self.recorder.hang_up(), went)

    def cancel(self) -> None:
        self.recorder.hang_up()
        self.stage.audio.play_music("title")

    def rescue(self) -> None:
        """On quitting, which must not lose a story."""
        if self.recorder.recording:
            self.finish()
        self.recorder.hang_up()
        if self.mixing and isinstance(story := self.mixing.result(), CardStory):
            self._keep(story)

    def _record(self) -> None:
        self.bench.stop_watching()
        self.stage.audio.play_music(None)  # or the microphone would hear it
        self._no_microphone, self._turn, self._quiet_ms = False, -1, PAUSE_MS
        self.bench.parrot.settle()
        self.recorder.start()

    def _mouth_along(self, ms: float) -> None:
        """The puppets take turns even now, so that the child sees whose voice to do."""
        self._mouthed_ms += ms
        if self.recorder.level < SPEAKING_LEVEL:
            self._quiet_ms += ms
            return
        if self._quiet_ms >= PAUSE_MS:
            self._turn += 1
        self._quiet_ms = 0.0
        if self._mouthed_ms >= 1000 * SYLLABLE_S:
            self._mouthed_ms, in_turn = 0.0, taking_turns(self.card)
            self.bench.theatre.mouth(in_turn[self._turn % len(in_turn)])

    def _mixed(self, result: CardStory | Trouble) -> None:
        self._tried = True
        if isinstance(result, Trouble):
            went = self._microphone_went and result is Trouble.NO_VOICE
            self.stage.push(message(self.stage, Trouble.MICROPHONE_GONE if went else result, self._dropped))
        elif not self._keep(result):
            again = Answer("again", "Try again", "icons/replay", then=partial(self._mixed, result))
            answers = again, Answer("give-up", "Let it go", "icons/cross", "wood")
            self.stage.push(
                Message(self.stage, "Not saved", NOT_SAVED, line="notice-cannot-save", answers=answers)
            )
        elif trouble := Trouble.MICROPHONE_GONE if self._microphone_went else result.trouble:
            self.stage.push(message(self.stage, trouble))
        else:
            self.bench.watch()

    def _keep(self, story: CardStory) -> bool:
        try:
            file = self.bench.keep_story(story.wav)
        except OSError:
            return False
        self.bench.change(replace(self.card, story=Story(file, story.seconds, story.phrases)))
        return True

    def _beads(self) -> list[Box]:
        """One for each phrase."""
        if not self.card.story:
            return []
        count = len(self.card.story.phrases)
        return columns(STRIP, *[min(WIDEST_BEAD, STRIP.w / count - BEAD_GAP)] * count, gap=BEAD_GAP)

    def _draw_beads(self, canvas: Canvas) -> None:
        rigs, moment = self.stage.stories.rigs, self.stage.audio.moment
        for n, ((phrase, speaker), bead) in enumerate(zip(turns(self.card), self._beads(), strict=True)):
            spoken = moment is not None and phrase.start <= moment.seconds < phrase.end
            draw_tile(canvas, bead, self.stage.focus.scale(f"phrase-{n}"), chosen=spoken)
            face = bead.inset(8, 14).moved(0, -4)
            picture = puppet_picture(rigs, stance(speaker, rigs, self.bench.character).puppet, face)
            if canvas.has([picture]):
                canvas.panel(picture, face)

    def _next_speaker(self, index: int) -> None:
        self.bench.change(edits.with_next_speaker(self.card, index))
        self.bench.watch(turns(self.card)[index][0])
