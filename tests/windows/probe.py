"""The game at its title. Prints its size in pixels, the scaling that it sees, and the Quit button's place."""

import json

from game import app
from game.engine import sdl
from game.storage.folder import user_folder
from game.storage.store import Store


def begin(flow):
    flow.home()
    quit_at = next(target.box.centre for target in flow.stage.scene.targets() if target.name == "quit")
    print(json.dumps([flow.stage.window.pixels, sdl.screens()[0].scaling, quit_at]), flush=True)


app.run(Store(user_folder()), begin)
