import subprocess
import sys

import pygame


def storyboard(*arguments):
    command = [sys.executable, "-m", "tools.storyboard", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_a_story_gives_six_different_frames(tmp_path):
    done = storyboard(tmp_path / "strips", 3, "--size", "480x270")
    files = sorted((tmp_path / "strips").iterdir())
    assert [file.name for file in files] == [f"03-{number}.png" for number in range(1, 7)]
    assert done.stdout.splitlines() == [str(file) for file in files]
    assert len({pygame.image.tobytes(pygame.image.load(file), "RGB") for file in files}) == 6


def test_the_music_has_no_story(tmp_path):
    done = storyboard(tmp_path, 2)
    assert done.returncode and done.stderr.strip().endswith("there is no story on track 2")
