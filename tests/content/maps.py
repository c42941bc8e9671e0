"""Maps to test with: the starter, changed as a parent might change it."""

from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

from game.content.boards import STARTER
from tests.shipped import load_board


class Draft:
    def __init__(self, folder):
        self.path = folder / "starter.tmx"
        self.root = ElementTree.parse(STARTER).getroot()
        self.gids = {tile.get("type"): str(int(tile.get("id")) + 1) for tile in self.root.iter("tile")}

    def layer(self, name):
        return self.root.find(f".//objectgroup[@name='{name}']")

    def space(self, index):
        return self.layer("Spaces")[index]

    def find(self, kind):
        return self.root.find(f".//object[@gid='{self.gids[kind]}']")

    def add(self, kind, x, y, width=180, **more):
        place = {"x": str(x), "y": str(y), "width": str(width), "height": str(width)}
        return SubElement(self.layer("Pictures"), "object", id="999", gid=self.gids[kind], **place, **more)

    def add_line(self, layer, points):
        line = SubElement(self.layer(layer), "object", id="998", x="0", y="0")
        SubElement(line, "polyline", points=" ".join(f"{x},{y}" for x, y in points))

    def change(self, kind, *indexes):
        for index in indexes:
            self.space(index).set("gid", self.gids[kind])

    def delete(self, *objects):
        for layer in self.root.iter("objectgroup"):
            layer[:] = [each for each in layer if each not in objects]

    def save(self):
        self.path.write_bytes(ElementTree.tostring(self.root))
        return self.path

    def load(self):
        return load_board(self.save())


def long_trail(folder, count):
    """The starter with `count` spaces in rows, on a map that is just large enough."""
    draft = Draft(folder)
    across = round((count * 4) ** 0.5)
    places = []
    while len(places) < count:
        row = len(places) // (across + 1)
        run = [(100 + 70 * column, 200 + 140 * row) for column in range(across)][:: -1 if row % 2 else 1]
        places += [*run, (run[-1][0], run[-1][1] + 70)]
    places = places[:count]
    draft.delete(*draft.root.iter("object"))
    draft.root.attrib |= {"tilewidth": "1", "tileheight": "1"}
    draft.root.attrib |= {"width": str(70 * across + 200), "height": str(places[-1][1] + 200)}
    kinds = {0: "compass", 8: "post", 10: "red", 12: "jetty", 14: "grey-rock", count - 1: "temple"}
    for index, at in enumerate(places):
        draft.add(kinds.get(index, "yellow"), *at, width=68)
    for kind, index in (("riverside-post", 8), ("bat-caves", 11), ("zartak", -1)):
        draft.add(kind, places[index][0], places[index][1] - 110)
    draft.add_line("Trail", places)
    draft.add_line("Raft", [(x, y + 70) for x, y in (places[8], places[12])])
    return draft
