"""`python -m tools.screenshots DIR [--size WxH]` saves a PNG of every screen and state."""

from pathlib import Path

from game.arguments import Parser, window_size
from tools.screenshots import tour


def main() -> None:
    parser = Parser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--size", type=window_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument(
        "--text", type=int, default=100, choices=(100, 125, 150), help="text size, in percent"
    )
    parser.add_argument("--only", nargs="+", default=list(tour.PARTS), choices=(*tour.PARTS, "names"))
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
