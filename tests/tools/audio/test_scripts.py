import pytest

from game.content.files import ContentError
from game.content.speech import Line
from tools.audio.cast import Cast, Voice
from tools.audio.listen.words import instruction_is_clear, word_errors
from tools.audio.script import Break, Sentence, load_scripts, parse


def test_a_script_has_speakers_sentences_cues_and_pauses():
    assert parse("The log [bubbles] winks. Run!\n[jaws]\n\n[pause 0.5]\nGhost King: [chains] Boo!") == (
        Sentence(Line("The log winks."), ((2, "bubbles"),)),
        Sentence(Line("Run!")),
        Break("jaws", None),
        Break("pause", 0.5),
        Sentence(Line("Boo!", "Ghost King"), ((0, "chains"),)),
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("[pause]", "needs its seconds"),
        ("It bites. [jaws]", "needs a word after it"),
        ("It [jaws 2] bites.", "is not a cue"),
    ],
)
def test_a_broken_script_names_its_file_track_and_fault(tmp_path, row, cause):
    (tmp_path / "river.toml").write_text(f'3 = "{row}"')
    with pytest.raises(ContentError, match=rf"river\.toml: track 3: .*{cause}"):
        load_scripts(tmp_path)


def test_a_track_has_one_script(tmp_path):
    for name in ("a.toml", "b.toml"):
        (tmp_path / name).write_text('3 = "Snap."')
    with pytest.raises(ContentError, match="track 3 is also in another file"):
        load_scripts(tmp_path)


def test_the_cast_respells_whole_words_and_picks_takes():
    cast = Cast({"Narrator": Voice("en_GB-cori-high")}, {"no": "know"}, {"NO nose!": 3})
    direction = cast.direct(Line("NO nose!"))
    assert (direction.text, direction.take) == ("know nose!", 3)
    with pytest.raises(ContentError, match="no speaker called Yeti"):
        cast.direct(Line("Hello.", "Yeti"))


@pytest.mark.parametrize(
    ("heard", "errors"),
    [("go back 2", 0), ("go 2", 1), ("go right back 2", 1), ("so back to", 2), ("", 3)],
)
def test_word_errors_count_dropped_added_and_changed_words(heard, errors):
    assert word_errors(["go", "back", "2"], heard.split()) == errors


@pytest.mark.parametrize(
    ("heard", "clear"),
    [
        ("6 legs show a net or roll a 5", True),
        ("so a net or role a 5", True),
        ("a net falls show a nut or roll a 5", False),
        ("show a net or roll a 9", False),
        ("show a net 4 roll a 5", False),
        ("", False),
    ],
)
def test_an_instruction_is_clear_only_if_each_key_word_is_heard(heard, clear):
    instruction = "show a net or roll a 5"
    assert instruction_is_clear(instruction.split(), heard.split()) == clear
