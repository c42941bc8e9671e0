"""Cards, as the workshop's hub knows them."""

from collections.abc import Iterable
from pathlib import Path

from game.content.cards.card import Card
from game.content.staging.rigs import Rigs
from game.creations.cards import CardFiles
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box
from game.scenes.cd_player.stills import card_picture
from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.card.editor import GAME, CardEditor
from game.scenes.workshop.craft import Craft, Thumbnail
from game.ui.scene import Scene


class CardThumbnail(Thumbnail):
    def __init__(self, rigs: Rigs, card: Card) -> None:
        self._rigs, self._card = rigs, card
        self.title = card.name

    def pictures(self, box: Box) -> Iterable[Picture]:
        return [card_picture(self._rigs, self._card, box)]

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(card_picture(self._rigs, self._card, box), box)


class CardCraft(Craft):
    kind: CardFiles

    def __init__(self, flow: Navigation, folder: Path) -> None:
        self._flow = flow
        self.kind = CardFiles(folder, flow.stage.stories)

    def new(self) -> Scene:
        return CardEditor(self._flow, self.kind, self.kind.new(), is_new=True)

    def open(self, path: Path) -> Scene:
        return CardEditor(self._flow, self.kind, self.kind.read(path), is_new=False)

    def thumbnail(self, path: Path) -> Thumbnail:
        return CardThumbnail(self._flow.stage.stories.rigs, self.kind.read(path))

    def play(self, path: Path) -> None:
        self._flow.play_now(GAME, first_card=int(path.name))
