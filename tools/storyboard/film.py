"""A story as a moving picture, for the README."""

from pathlib import Path

import pygame
from PIL import Image

from game.puppets.show import Show
from tools.storyboard.camera import Camera

FRAME_MS = 80
QUALITY = 50


def save_film(camera: Camera, show: Show, path: Path) -> None:
    frames = []
    for ms in range(0, round(show.story_s * 1000), FRAME_MS):
        show.seek(ms / 1000)
        frames.append(Image.frombytes("RGB", camera.size, pygame.image.tobytes(camera.of(show), "RGB")))
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=FRAME_MS, quality=QUALITY)
    print(path)
