from pathlib import Path
from unittest.mock import MagicMock

from game import VERSION
from tools import package


def follow_the_recipe(binaries=()):
    makers = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    makers["Analysis"].return_value.binaries = binaries
    exec(package.spec(Path("icon.png"), Path("licences")), makers)
    return makers


def test_a_windows_build_has_one_copy_of_sdl():
    binaries = [("SDL2.dll",), ("pygame\\SDL2.dll",), ("python3.dll",)]
    assert follow_the_recipe(binaries)["COLLECT"].call_args.args[1] == binaries[1:]


def test_the_mac_app_has_an_identifier_a_version_and_a_reason_for_the_microphone():
    app = follow_the_recipe()["BUNDLE"].call_args.kwargs
    assert app["bundle_identifier"] == "games.jungle-expedition" and app["version"] == VERSION
    assert "record" in app["info_plist"]["NSMicrophoneUsageDescription"]


def test_a_build_carries_the_data_and_the_fonts_but_not_the_scores():
    folders = {Path(folder).as_posix() for _, folder in package.shipped_data()}
    assert {"game/data/audio/tracks", "game/data/audio/sources/scripts", "font_fredoka_one/files"} <= folders
    assert "game/data/audio/sources/scores" not in folders
    assert all(Path(file).is_file() for file, _ in package.shipped_data())


def test_every_dependency_brings_its_licence(tmp_path):
    package.gather_licences(tmp_path / "licences")
    names = [file.name for file in (tmp_path / "licences").iterdir()]
    for needed in map(package.Requirement, package.PROJECT["project"]["dependencies"]):
        assert needed.marker or any(name.startswith(f"{needed.name}-") for name in names), needed.name
    assert {"GPL-3.txt", "notices.txt"} <= set(names)
