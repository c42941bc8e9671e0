"""`python -m tools.screenshots DIR [--size WxH]` saves a PNG of every screen and state."""

import re
from argparse import ArgumentTypeError
from pathlib import Path

from game.arguments import Parser
from tools.screenshots import tour


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", text)
    if not found:
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(found[1]), int(found[2])


def main() -> None:
    parser = Parser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument(
        "--text", type=int, default=100, choices=(100, 125, 150), help="text size, in percent"
    )
    parser.add_argument("--only", nargs="+", default=list(tour.PARTS), choices=tour.PARTS)
    args = parser.parse_args()
    try:
        args.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"{args.folder}: {error.strerror}")
    for part in args.only:
        for name, pilot in tour.visit(part, args.size, args.text):
            pilot.shoot(args.folder / f"{name}.png")
            print(args.folder / f"{name}.png")


if __name__ == "__main__":
    main()
