"""Six frames of each story, as 03-1.png to 03-6.png, or a contact sheet of a story or a puppet."""

import sys
from contextlib import closing
from pathlib import Path

import pygame

from game.arguments import Parser, window_size
from game.content.files import ContentError
from game.content.speech import MUSIC_TRACK
from game.content.stories import load_stories
from game.puppets.show import Show
from game.rules.players import CHARACTERS
from tools.storyboard.camera import Camera, six_moments
from tools.storyboard.cost import cost_of
from tools.storyboard.film import save_film, save_poster
from tools.storyboard.sheets import puppet_sheet, story_sheet

FRAME, CELL = (960, 540), (496, 279)
WEAPONS = ("machete", "net", "torch")


def main() -> None:
    parser = Parser(prog="python -m tools.storyboard", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("tracks", type=int, nargs="*", metavar="TRACK", help="all of them if none is given")
    parser.add_argument("--sheet", action="store_true", help="one labelled sheet a story, with both endings")
    parser.add_argument("--span", type=float, nargs=2, metavar="S", help="a sheet of only these seconds")
    parser.add_argument("--puppet", nargs="+", metavar="NAME", help="a sheet of these puppets")
    parser.add_argument("--posters", action="store_true", help="each story's key moment, as 03.webp")
    parser.add_argument("--film", action="store_true", help="each story moving, as 03.webp")
    parser.add_argument("--character", choices=CHARACTERS, help="by default they take turns")
    parser.add_argument("--team", type=int, choices=range(1, 5), default=3, help="explorers in the Rescue")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="of each picture")
    args = parser.parse_args()
    stories = load_stories()
    spoken = [number for number in stories.recordings if number != MUSIC_TRACK]
    if unknown := [track for track in args.tracks if track not in spoken]:
        sys.exit(f"there is no story on track {unknown[0]}")
    if unknown := [name for name in args.puppet or () if name not in stories.rigs]:
        sys.exit(f"there is no puppet called {unknown[0]}")
    args.folder.mkdir(parents=True, exist_ok=True)
    as_sheet = args.sheet or args.span or args.puppet
    with closing(Camera(args.size or (CELL if as_sheet else FRAME))) as camera:
        if args.puppet:
            _save(puppet_sheet(camera, stories, args.puppet), args.folder / f"{args.puppet[0]}.png")
            return
        for track in args.tracks or spoken:
            character = args.character or CHARACTERS[track % len(CHARACTERS)]
            friends = [each for each in CHARACTERS if each != character][: args.team - 1]
            show = Show(stories, track, character, friends)
            if as_sheet:
                rule = stories.tracks[track].instruction if track in stories.tracks else None
                weapon = getattr(rule, "weapon", None) or WEAPONS[track % len(WEAPONS)]
                _save(story_sheet(camera, show, weapon, args.span), args.folder / f"{track:02}.png")
                print(cost_of(show, stories))
                continue
            if args.film:
                save_film(camera, show, args.folder / f"{track:02}.webp")
                continue
            if args.posters:
                save_poster(camera, show, args.folder / f"{track:02}.webp")
                continue
            for number, moment in enumerate(six_moments(show), 1):
                show.seek(moment)
                _save(camera.of(show), args.folder / f"{track:02}-{number}.png")


def _save(picture: pygame.Surface, path: Path) -> None:
    pygame.image.save(picture, path)
    print(path)


if __name__ == "__main__":
    try:
        main()
    except (ContentError, OSError) as error:
        sys.exit(str(error))
