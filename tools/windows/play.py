"""`python -m tools.windows.play` plays the packaged .exe by pointer, from the title to two games' winners."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import ImageGrab

from game.arguments import Parser, window_size
from game.engine.window import TITLE
from game.paths import DATA
from game.storage.error_log import LOG
from tools.play.desktop import Desktop, laptop
from tools.windows.wine import TASK_BAR, install_debian_packages, running_in_wine

PROGRAM = DATA / "dist" / TITLE / f"{TITLE}.exe"
SCALE_PERCENT = 150
# Python looks for an optional module called _wmi, which a build made under Wine lacks. This stands in for it.
STOWAWAY = """
import json, sys, threading, traceback

def play():
    try:
        sys.path.append({project!r})
        from tools.windows import inside
        inside.play({recording!r})
    except Exception:
        print(json.dumps(["failed", traceback.format_exc()]), flush=True)

if not sys.argv[1:]:  # not in the process that mixes a voice
    player = threading.Timer(5, play)
    player.daemon = True  # it is still waiting for a frame when the game quits
    player.start()
raise ImportError
"""


def copy_with_a_player(folder: Path, recording: Path) -> Path:
    """The build, unchanged but for one added file that lets `inside.py` see where the targets are."""
    shutil.copytree(PROGRAM.parent, folder)
    stowaway = STOWAWAY.format(project=f"Z:{DATA}", recording=f"Z:{recording}")
    (folder / "_internal" / "_wmi.py").write_text(stowaway, encoding="utf-8")
    return folder / PROGRAM.name


def carry_out(desktop: Desktop, shots: Path) -> bool:
    """Does what the player inside the game asks, until it quits. Returns whether all went well."""
    assert desktop.process.stdout
    for line in desktop.process.stdout:
        match json.loads(line) if line.startswith('["') else None:
            case ["move", x, y]:
                desktop.move((x, y))
            case ["mousedown" | "mouseup" | "click" as order, button]:
                desktop.xdotool(order, button)
            case ["shoot", name]:
                ImageGrab.grab(xdisplay=desktop.display).convert("RGB").save(
                    shots / f"{name}.jpg", quality=92
                )
            case ["result", result]:
                print(json.dumps(result), flush=True)
            case ["failed", cause]:
                print(cause, file=sys.stderr)
                return False
            case _:
                print(line, end="", file=sys.stderr)
    return desktop.process.wait() == 0


def main() -> int:
    parser = Parser(prog="python -m tools.windows.play", description=__doc__)
    parser.add_argument("recording", type=Path, help="a voice memo, to drop on the CD player")
    parser.add_argument("shots", type=Path, help="a folder for screenshots")
    parser.add_argument("--screen", type=window_size, default=(1920, 1080), metavar="WxH")
    args = parser.parse_args()
    if not PROGRAM.is_file():
        parser.error("build the .exe first: python -m tools.windows -m tools.package")
    args.shots.mkdir(parents=True, exist_ok=True)
    install_debian_packages()
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        program = copy_with_a_player(Path(folder) / "Zoë's games", args.recording.absolute())
        own = {"JUNGLE_EXPEDITION_HOME": f"Z:{home}", "SDL_AUDIODRIVER": "dummy"}
        with (
            laptop(args.screen, TASK_BAR * SCALE_PERCENT // 100) as display,
            running_in_wine([program], display, SCALE_PERCENT, **own) as process,
        ):
            played = carry_out(Desktop(display, process), args.shots)
        errors = [log.read_text(encoding="utf-8") for log in Path(home).glob(LOG)]
    print(*errors, end="", file=sys.stderr)
    return 0 if played and not errors else 1


if __name__ == "__main__":
    sys.exit(main())
