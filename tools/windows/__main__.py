"""`python -m tools.windows [--scale=PERCENT] ARGUMENT...` runs Windows' python.exe with these arguments."""

import os
import subprocess
import sys
from itertools import takewhile

from game.arguments import Parser
from tools.windows.wine import PYTHON, windows


def run(command: list[str], scale_percent: int) -> int:
    with windows(scale_percent) as environment:
        # Under Wine, Python cannot print to a file or a terminal of ours, so both streams go through pipes.
        out = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        errors = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=sys.stderr)
        done = subprocess.run(
            ["wine", *command],
            env=os.environ | environment,
            input=b"",
            stdout=out.stdin,
            stderr=errors.stdin,
            check=False,
        )
    out.communicate()
    errors.communicate()
    return done.returncode


def main() -> int:
    parser = Parser(prog="python -m tools.windows", description=__doc__)
    parser.add_argument("--scale", type=int, default=100, choices=range(100, 301, 25), metavar="PERCENT")
    ours = list(takewhile(lambda word: word.startswith(("--scale", "--help")), sys.argv[1:]))
    args, pythons = parser.parse_args(ours), sys.argv[1 + len(ours) :]
    if not pythons:
        parser.error("say what Python should run, such as -m pytest or -m game.cli")
    try:
        return run([str(PYTHON), *pythons], args.scale)
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        parser.error(f"Wine and Windows' Python cannot be set up: {error}")


if __name__ == "__main__":
    sys.exit(main())
