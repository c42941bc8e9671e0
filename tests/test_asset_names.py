"""Every picture and sound that the code names outright is there, even on paths that no other test plays."""

import ast
import re
from fnmatch import filter as matching
from pathlib import Path

import pytest

import game
from game.content.speech import load_lines
from game.paths import ART, AUDIO
from game.ui.audio import effect_files

PICTURES = [file.relative_to(ART).with_suffix("").as_posix() for file in ART.rglob("*.*")]
KNOWN = {
    "picture": PICTURES,
    "effect": list(effect_files()),
    "music": [file.stem for file in (AUDIO / "music").iterdir()],
    "line": list(load_lines()),
}
# What the first argument of a call names, and what a keyword or a class's attribute does.
CALLS = {
    **dict.fromkeys(("sprite", "frame", "backdrop", "Sprite", "Frame", "Backdrop"), "picture"),
    "effect": "effect",
    "play_music": "music",
    "say": "line",
}
KEYWORDS = {"sound": "effect", "line": "line"}
IN_AN_ART_FOLDER = re.compile(rf"({'|'.join(folder.name for folder in ART.iterdir())})/[\w*/-]+")


def literals(node):
    """The names that an expression spells out. A star stands for whatever an f-string fills in."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
        case ast.IfExp(_, one, other):
            return literals(one) + literals(other)
    return []


def named(node):
    match node:
        case ast.Call(ast.Attribute(_, called) | ast.Name(called), [first, *rest]) if called in CALLS:
            for argument in [first, *rest] if called == "say" else [first]:
                yield from ((CALLS[called], name) for name in literals(argument))
        case ast.keyword(keyword, value) if keyword in KEYWORDS:
            yield from ((KEYWORDS[keyword], name) for name in literals(value))
        case ast.ClassDef(body=body):
            for statement in body:
                match statement:
                    case ast.Assign([ast.Name(attribute)], value) if attribute in KEYWORDS:
                        yield from ((KEYWORDS[attribute], name) for name in literals(value))
    yield from (("picture", name) for name in literals(node) if IN_AN_ART_FOLDER.fullmatch(name))
    if isinstance(node, ast.Dict):  # a key may be the start of many names
        for value in node.values:
            yield from named(value)
    elif not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            yield from named(child)


def unknown(source):
    return {(kind, name) for kind, name in named(ast.parse(source)) if not matching(KNOWN[kind], name)}


def test_every_name_in_the_game_has_its_file():
    folder = Path(game.__file__).parent
    found = {file: unknown(file.read_text(encoding="utf-8")) for file in folder.rglob("*.py")}
    assert {str(file.relative_to(folder)): names for file, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        ("audio.effect('pop' if won else 'gron')", ("effect", "gron")),
        ("Target('a', box, press, sound='pres')", ("effect", "pres")),
        ("audio.play_music('titel')", ("music", "titel")),
        ("audio.say('okay', f'helo.{animal}')", ("line", "helo.*")),
        ("class Menu:\n line = 'cd-pik'", ("line", "cd-pik")),
        ("canvas.sprite('iu/disc', at, 9)", ("picture", "iu/disc")),
        ("ICONS = ['icons/play', f'cast/{animal}-cheeer']", ("picture", "cast/*-cheeer")),
    ],
)
def test_a_mistyped_name_is_found(source, mistake):
    assert unknown(source) == {mistake}
