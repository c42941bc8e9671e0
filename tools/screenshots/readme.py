"""`python -m tools.screenshots.readme` remakes the README's pictures from the real scenes."""

import random
from contextlib import closing

import pygame
from PIL import Image

from game.catalogue import Choices
from game.paths import DATA
from game.scenes.treasure.scene import TreasureScene
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.treasure import move
from tools.screenshots import tour
from tools.screenshots.treasure import FAMILY

PICTURES = DATA / "docs" / "pictures"
STILLS = {
    "lost_city": {"city-board": "lost-city"},
    "grand": {"grand-problem": "ordeal"},
    "rescue": {"rescue-problem": "rescue"},
    "trail": {"trail-surprise": "workshop"},
}
FILM_MS = 80


class Camera(Pilot):
    frame_ms = FILM_MS

    def __init__(self) -> None:
        super().__init__((640, 360))
        self.film: list[Image.Image] = []

    def step(self, events: list[pygame.Event], ms: float) -> None:
        super().step(events, ms)
        if ms > FILM_MS / 2 and self.stage.scenes:
            self.film.append(_image(self))


def _image(pilot: Pilot) -> Image.Image:
    picture = pilot.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def _film_an_expedition() -> list[Image.Image]:
    random.seed(0)
    with closing(Camera()) as camera:
        camera.store.settings.lessons = False
        camera.flow.start("treasure", FAMILY, Choices(), seed=3)
        scene = camera.stage.scene
        assert isinstance(scene, TreasureScene)
        camera.click("go")
        camera.film.clear()
        while len(scene.state.expedition.solved) < 3 or not scene.state.between_gems:
            move(Pointer(camera), scene)
        camera.click("stop")
        camera.wait(4500)
        return camera.film


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for part, wanted in STILLS.items():
        for name, pilot in tour.visit(part, (1280, 720)):
            if name in wanted:
                _image(pilot).save(PICTURES / f"{wanted[name]}.jpg", quality=85)
    first, *rest = _film_an_expedition()
    first.save(PICTURES / "expedition.webp", save_all=True, append_images=rest, duration=FILM_MS, quality=60)


if __name__ == "__main__":
    main()
