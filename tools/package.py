"""`python -m tools.package` builds dist/Jungle Expedition, which starts by double click with no Python."""

import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path
from pkgutil import iter_modules
from typing import get_args

from packaging.requirements import Requirement
from PIL import Image

from game import VERSION, catalogue
from game.arguments import Parser
from game.engine.lettering.typefaces import Typeface, typeface_file
from game.engine.window import TITLE
from game.paths import ART, DATA

BUILD, DIST = DATA / "build" / sys.platform, DATA / "dist"
PROJECT = tomllib.loads((DATA / "pyproject.toml").read_text(encoding="utf-8"))
FONTS = {file.parents[1].name: file for file in map(typeface_file, get_args(Typeface))}  # by package
LICENCE_NAMES = ("licen", "copying", "lgpl", "ofl")
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MAC_APP = {
    "name": f"{TITLE}.app",
    "bundle_identifier": "games.jungle-expedition",
    "version": VERSION,
    "info_plist": {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
        "NSMicrophoneUsageDescription": "To record your own telling of a story. It stays on this computer.",
    },
}

SPEC = """
found = Analysis(
    [{script!r}],
    pathex=[{root!r}],
    datas={datas!r},
    hiddenimports={imported_by_name!r},
    excludes=["numpy", "PIL", "tkinter", "setuptools", "pkg_resources"],
)
# On Windows these are second copies of those in pygame's folder, which ctypes would load in their place.
binaries = [each for each in found.binaries if not each[0].startswith("SDL2")]
code = PYZ(found.pure)
program = EXE(code, found.scripts, exclude_binaries=True, name={title!r}, console=False, icon={icon!r})
folder = COLLECT(program, binaries, found.datas, name={title!r})
BUNDLE(folder, icon={icon!r}, **{mac_app!r})
"""


def shipped_data() -> list[tuple[str, str]]:
    """Each file that a wheel would carry and each font, with its folder in the build."""
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    folders = [name for name in wheel["only-include"] if name != "game"]
    files = [
        file.relative_to(DATA) for name in folders for file in (DATA / name).rglob("*") if file.is_file()
    ]
    shipped = [file for file in files if not any(map(file.is_relative_to, wheel["exclude"]))]
    fonts = [(str(file), f"{package}/{file.parent.name}") for package, file in FONTS.items()]
    return [(str(DATA / file), str("game/data" / file.parent)) for file in shipped] + fonts


def gather_licences(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(DATA / "docs" / "licences", folder)
    shutil.copy(DATA / "LICENSE", folder / "jungle-expedition.txt")
    shutil.copy(DATA / "docs" / "credits.md", folder)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):  # Windows keeps it in the second
        for text in Path(home).glob("LICENSE*.txt"):
            shutil.copy(text, folder / "python.txt")
    for needed in map(Requirement, PROJECT["project"]["dependencies"]):
        if needed.marker and not needed.marker.evaluate():
            continue
        for file in metadata.files(needed.name) or ():
            if any(word in file.name.lower() for word in LICENCE_NAMES):
                shutil.copy(str(file.locate()), folder / f"{needed.name}-{file.name}")


def spec(icon: Path, licences: Path) -> str:
    """PyInstaller's recipe."""
    return SPEC.format(
        script=str(DATA / "game" / "launcher.py"),
        root=str(DATA),
        datas=[*shipped_data(), (str(licences), "licences")],
        imported_by_name=[
            *FONTS,
            *(f"game.catalogue.{game.name}" for game in iter_modules(catalogue.__path__)),
        ],
        title=TITLE,
        icon=None if sys.platform == "linux" else str(icon),
        mac_app=MAC_APP,
    )


def build() -> None:
    from PyInstaller.__main__ import run

    BUILD.mkdir(parents=True, exist_ok=True)
    icon, licences, recipe = BUILD / "icon.png", BUILD / "licences", BUILD / "game.spec"
    Image.open(ART / "title" / "icon.webp").save(icon)
    gather_licences(licences)
    recipe.write_text(spec(icon, licences), encoding="utf-8")
    run([str(recipe), "--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"])
    shutil.copytree(licences, DIST / TITLE / "licences")
    shutil.copy(icon, DIST / TITLE)


def pack() -> str:
    """One file to hand over. Outside Windows it must keep links and file modes."""
    kind = "zip" if sys.platform == "win32" else "gztar"
    inside = f"{TITLE}.app" if sys.platform == "darwin" else TITLE
    return shutil.make_archive(str(DIST / f"jungle-expedition-{VERSION}-{SYSTEM}"), kind, DIST, inside)


def main() -> None:
    Parser(prog="python -m tools.package", description=__doc__).parse_args()
    build()
    print(DIST / TITLE, pack(), sep="\n")


if __name__ == "__main__":
    main()
