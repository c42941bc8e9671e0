"""A story as WebP: moving, for the README, and its poster."""

from pathlib import Path

import pygame
from PIL import Image

from game.puppets.show import Show
from tools.storyboard.camera import Camera, poster_of

FRAME_MS = 80
QUALITY, POSTER_QUALITY = 50, 80


def save_film(camera: Camera, show: Show, path: Path) -> None:
    frames = []
    for ms in range(0, round(show.story_s * 1000), FRAME_MS):
        show.seek(ms / 1000)
        frames.append(_image(camera.of(show)))
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=FRAME_MS, quality=QUALITY)
    print(path)


def save_poster(camera: Camera, show: Show, path: Path) -> None:
    _image(poster_of(camera, show)).save(path, quality=POSTER_QUALITY)
    print(path)


def _image(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
