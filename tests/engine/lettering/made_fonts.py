"""Tiny fonts whose every letter is a square."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.otTables import PaintFormat
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

JOINED = ("init", "medi", "fina")


def name_of(letter):
    return f"u{ord(letter):05X}"


def make_font(text, weight=700, joining=False, colour=None):
    """`colour` is "layers", "paint" or "bitmap": the ways that systems store an emoji. It is red."""
    plain = [name_of(letter) for letter in dict.fromkeys(text)]
    names = [".notdef", "layer", *plain, *(f"{name}.{form}" for name in plain for form in JOINED)]
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): name_of(letter) for letter in text})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Bold"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    if joining:
        rules = {form: " ".join(f"sub {name} by {name}.{form};" for name in plain) for form in JOINED}
        features = "".join(f"feature {form} {{ {rules[form]} }} {form};" for form in JOINED)
        builder.addOpenTypeFeatures(f"languagesystem arab dflt; {features}")
    if colour == "bitmap":
        builder.font["sbix"] = bitmaps(plain)
    elif colour:
        red = {"Format": PaintFormat.PaintSolid, "PaletteIndex": 0, "Alpha": 1}
        paint = {"Format": PaintFormat.PaintGlyph, "Glyph": "layer", "Paint": red}
        builder.setupCOLR(dict.fromkeys(plain, paint if colour == "paint" else [("layer", 0)]))
        builder.setupCPAL([[(1, 0, 0, 1)]])
    return builder.font


def bitmaps(names):
    png = io.BytesIO()
    Image.new("RGB", (80, 70), "red").quantize().save(png, "png")
    strike = Strike(ppem=100)
    strike.glyphs = {name: Glyph(name, graphicType="png ", imageData=png.getvalue()) for name in names}
    table = newTable("sbix")
    table.strikes = {100: strike}
    return table
