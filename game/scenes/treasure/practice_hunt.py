"""One expedition with the hourglass in view, to learn how long the sand lasts."""

from game.engine.canvas import Canvas
from game.scenes.guide import Prompt
from game.scenes.problems.hourglass import draw_hourglass
from game.scenes.problems.places import CARD
from game.scenes.treasure.scene import TreasureScene


class PracticeHunt(TreasureScene):
    @property
    def sand_in_view(self) -> bool:
        return True

    @property
    def finished(self) -> bool:
        return self.state.phase == "hand-over" and any(self.state.expeditions)

    def prompt(self) -> Prompt | None:
        return None if self.finished else super().prompt()

    def draw_game(self, canvas: Canvas) -> None:
        super().draw_game(canvas)
        if self.sand_runs and not self.table.card:
            left = self.state.expedition.glass.left_ms(self.now) / self.state.sand_ms
            draw_hourglass(canvas, CARD, 300, min(1, left), running=True)
