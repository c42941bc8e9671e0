"""`python -m tools.package` builds dist/Jungle Expedition, which starts by double click with no Python."""

import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PIL import Image
from PyInstaller.__main__ import run

from game.engine.window import TITLE
from game.paths import ART, AUDIO, DATA, LEVELS

BUILD, DIST = DATA / "build", DATA / "dist"
BUNDLED = (
    "pygame-ce",
    "pytmx",
    "pydub",
    "msgspec",
    "platformdirs",
    "font-fredoka-one",
    "font-source-sans-pro",
)
LICENCE_NAMES = ("licen", "copying", "lgpl", "ofl")
MICROPHONE = "To record your own telling of a story. Recordings stay on this computer."

SPEC = """
from PyInstaller.utils.hooks import collect_data_files

fonts = ["files/FredokaOne-Regular.ttf", "files/SourceSansPro-Bold.ttf"]
datas = {datas!r}
for package in ("font_fredoka_one", "font_source_sans_pro"):
    datas += collect_data_files(package, includes=fonts)
found = Analysis(
    [{script!r}],
    pathex=[{root!r}],
    datas=datas,
    hiddenimports=["font_fredoka_one", "font_source_sans_pro"],
    excludes=["numpy", "PIL", "tkinter", "setuptools", "pkg_resources"],
)
code = PYZ(found.pure)
program = EXE(code, found.scripts, exclude_binaries=True, name={title!r}, console=False, icon={icon!r})
folder = COLLECT(program, found.binaries, found.datas, name={title!r})
BUNDLE(folder, name={title!r} + ".app", icon={icon!r}, info_plist={plist!r})
"""


def _gather_licences(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(DATA / "docs" / "licences", folder)
    shutil.copy(DATA / "LICENSE", folder / "jungle-expedition.txt")
    shutil.copy(DATA / "docs" / "credits.md", folder)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):  # Windows keeps it in the second
        for text in Path(home).glob("LICENSE.txt"):
            shutil.copy(text, folder / "python.txt")
    for name in BUNDLED:
        for file in metadata.files(name) or ():
            if any(word in file.name.lower() for word in LICENCE_NAMES):
                shutil.copy(str(file.locate()), folder / f"{name}-{file.name}")


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    icon, licences = BUILD / "icon.png", BUILD / "licences"
    Image.open(ART / "title" / "icon.webp").save(icon)
    _gather_licences(licences)
    shipped = [ART, LEVELS, *(path for path in AUDIO.iterdir() if path.name != "sources")]
    datas = [
        (str(path), str("game/data" / (path if path.is_dir() else path.parent).relative_to(DATA)))
        for path in shipped
    ]
    spec = BUILD / "game.spec"
    spec.write_text(
        SPEC.format(
            datas=[*datas, (str(licences), "licences")],
            script=str(DATA / "game" / "cli.py"),
            root=str(DATA),
            title=TITLE,
            icon=None if sys.platform == "linux" else str(icon),
            plist={"NSMicrophoneUsageDescription": MICROPHONE, "NSHighResolutionCapable": True},
        ),
        encoding="utf-8",
    )
    run([str(spec), "--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD / 'work'}"])
    shutil.copytree(licences, DIST / TITLE / "licences")
    shutil.copy(icon, DIST / TITLE)
    print(DIST / TITLE)


if __name__ == "__main__":
    main()
