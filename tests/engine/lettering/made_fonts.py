"""Tiny fonts whose every letter is a square."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

JOINED = ("init", "medi", "fina")


def name_of(letter):
    return f"u{ord(letter):05X}"


def make_font(text, weight=700, joining=False, colour=None):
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
    if colour:
        builder.setupCOLR({name: [("layer", 0)] for name in plain}, version=0)
        builder.setupCPAL([[colour]])
    return builder.font
