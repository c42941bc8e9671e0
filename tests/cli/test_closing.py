import os
import subprocess
import sys

SCRIPT = """
import gc, pygame
from pygame._sdl2.video import Renderer, Texture
from game import app
from game.storage.store import Store

kept = []

def begin(flow):
    kept.append(flow)
    flow.cd_player()
    kept.append(flow.stage.scene)
    flow.stage.draw()
    flow.stage.draw()
    assert any(isinstance(each, Texture) for each in gc.get_referents(*gc.get_objects()))
    pygame.event.post(pygame.Event(pygame.QUIT))

app.run(Store(None), begin)
gc.unfreeze()
print(sum(isinstance(each, Texture | Renderer) for each in gc.get_referents(*gc.get_objects())))
"""


def test_no_texture_outlives_the_window():
    """SDL frees them with it, and the garbage collector would crash on freeing them again."""
    as_with_a_gpu = os.environ | {"SDL_RENDER_DRIVER": "opengl"}  # SDL falls back to a renderer that it has
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True, env=as_with_a_gpu
    )
    assert done.stdout.strip() == "0"
