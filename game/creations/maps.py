"""Trails and temples, which are Tiled maps."""

from abc import abstractmethod
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import tostring

from game.content import own
from game.content.boards import load_board, write_tile_pictures
from game.content.temple_maps import check_depth
from game.content.temples import load_temple
from game.content.tiled import MAX_BYTES, read_xml
from game.creations import files
from game.creations.kind import Added, Kind, Parts
from game.rules.lost_city.board import Peril

MAP = "map.tmx"
GIFT = " (gift)"  # so that it cannot take the name of a new map which is not yet saved


class Maps(Kind):
    limits = {MAP: MAX_BYTES}  # noqa: RUF012

    def __init__(self, data_folder: Path, word: own.Kind) -> None:
        super().__init__(data_folder / f"{word}s")
        self._word = word

    @abstractmethod
    def load(self, path: Path) -> object:
        """As a game would. Raises ContentError."""

    def made(self) -> list[Path]:
        return own.map_files(self.folder.parent, self._word)

    def new_path(self) -> Path:
        taken = {path.stem.casefold() for path in self.folder.glob("*")}
        stems = (f"{self.name.title()} {number}" for number in count(1))
        return self.folder / f"{next(stem for stem in stems if stem.casefold() not in taken)}.tmx"

    def pack(self, path: Path) -> Parts:
        """A tileset in another file is copied in."""
        self.load(path)
        root = read_xml(path)
        links = [tileset for tileset in root.findall("tileset") if "source" in tileset.attrib]
        for link in links:
            tileset = read_xml(path.parent / link.attrib.pop("source"))
            link.attrib = tileset.attrib | link.attrib
            link.extend(tileset)
        check_depth(root, path)
        return {MAP: tostring(root, encoding="utf-8", xml_declaration=True) if links else path.read_bytes()}

    def add(self, parts: Parts, title: str) -> Added:
        if MAP not in parts:
            raise ValueError("its map is missing")
        with TemporaryDirectory() as folder:
            trial = Path(folder) / MAP
            trial.write_bytes(parts[MAP])
            check_depth(root := read_xml(trial), trial)
            if any("source" in tileset.attrib for tileset in root.findall("tileset")):
                raise ValueError("its map needs a tileset from another file: use Embed Tileset in Tiled")
            self.load(trial)
        made = self.made()
        if same := next((path for path in made if self._holds(path, parts[MAP])), None):
            return Added(same, is_new=False)
        self.check_room()
        path = files.free_path(self.folder, title.removesuffix(GIFT) + GIFT, ".tmx")
        files.write(path, parts[MAP])
        return Added(path, is_new=True)

    def _holds(self, path: Path, content: bytes) -> bool:
        with suppress(OSError):
            return path.stat().st_size == len(content) and path.read_bytes() == content
        return False


class Trails(Maps):
    name = "trail"

    def __init__(self, data_folder: Path, perils: tuple[Peril, ...]) -> None:
        super().__init__(data_folder, "board")
        self._perils = perils

    def load(self, path: Path) -> object:
        return load_board(path, self._perils)

    def title(self, path: Path) -> str:
        return load_board(path, self._perils).title

    def add(self, parts: Parts, title: str) -> Added:
        added = super().add(parts, title)
        write_tile_pictures(self.folder)
        return added


class Temples(Maps):
    name = "temple"

    def __init__(self, data_folder: Path) -> None:
        super().__init__(data_folder, "temple")

    def load(self, path: Path) -> object:
        return load_temple(path)
