"""The Oracle's cards, built round the Oracle's own drawings so that they always match."""

from tools.art.bake import SOURCES

# For each colour of the eye: the card's face, its rays and its leaves.
CARDS = {
    "red": ("#c9241f", "#e8483f", "#8a1418"),
    "blue": ("#2470d8", "#4494f0", "#164898"),
    "green": ("#24a458", "#3ccf7a", "#126c3c"),
    "yellow": ("#ffc820", "#ffe066", "#d08c10"),
    "purple": ("#54209a", "#7438c0", "#341068"),
    "white": ("#e4e8f8", "#ffffff", "#9fb2e0"),
}
SVG = '<svg xmlns="http://www.w3.org/2000/svg"'


def drawings() -> dict[str, str]:
    return {f"cards/oracle-{colour}": _card(colour) for colour in CARDS}


def _card(colour: str) -> str:
    face, rays, leaves = CARDS[colour]
    return f"""{SVG} width="300" height="420" viewBox="0 0 300 420"
      data-quality="80" data-parts="scenes/_light scenes/_plants cards/_back oracle/_parts">
      <use href="#card" fill="{face}"/>
      <g clip-path="url(#face)">
        <use href="#rays" x="150" y="210" fill="{rays}"/>
        <use href="#spray" x="150" y="416" fill="{leaves}" color="{rays}"/>
      </g>
      <use href="#border" color="{leaves}"/>
      <use href="#setting" fill="{leaves}"/>
      <g transform="translate(38 104) scale(1.6)">{_oracle(f"eye-{colour}")}</g>
    </svg>"""


def _oracle(name: str) -> str:
    return (SOURCES / "oracle" / f"{name}.svg").read_text(encoding="utf-8")
