"""A real window that prints each command, and on F1 the labels of the keys that can be bound."""

import json

import pygame

from game.engine import keys
from game.engine.input import Command, Funnel, Key
from game.engine.window import Window

window, funnel, clock = Window((480, 270)), Funnel(lambda at: at), pygame.Clock()
funnel.set_typing(False)
heard = []
while True:
    clock.tick(100)
    for raw in pygame.event.get():
        for event in funnel.translate(raw, 0):
            if event == Key(pygame.KSCAN_F1):
                labels = {code: keys.label(code) for code in range(512) if keys.can_bind(code)}
                print(json.dumps([heard, labels]), flush=True)
                heard = []
            elif event == Key(pygame.KSCAN_F2):
                funnel.set_typing(True)
            elif event in (Command.TURN, Command.BACK, Command.ERASE, Command.FULLSCREEN, Command.CONFIRM):
                heard.append(event.name)
