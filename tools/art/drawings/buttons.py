"""The glossy nine-slice buttons: one shape in five colours."""

# The shine along the top, the face's top and bottom, the lip, and the edge.
COLOURS = {
    "green": ("#8fe070", "#23852f", "#1c7a2e", "#0f4f20", "#062410"),
    "red": ("#ff8570", "#d0362f", "#b32627", "#7c161c", "#4e0b12"),
    "wood": ("#d39c5e", "#96602f", "#7a4a26", "#523016", "#321c0b"),
    "gold": ("#fff4bd", "#ffd552", "#fbb725", "#c47c10", "#7a480a"),
    "paper": ("#ffffff", "#fdf4da", "#f3e2b8", "#c4a56c", "#74562e"),
}


def _button(shine: str, top: str, bottom: str, lip: str, edge: str) -> str:
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="192" height="192" viewBox="0 0 192 192"
      data-parts="ui/_props">
      <linearGradient id="face" x2="0" y2="1">
        <stop stop-color="{shine}"/><stop offset=".13" stop-color="{top}"/>
        <stop offset="1" stop-color="{bottom}"/>
      </linearGradient>
      <rect x="6" y="6" width="180" height="180" rx="33" fill="{edge}" filter="url(#seat)"/>
      <rect x="8.5" y="8.5" width="175" height="175" rx="31" fill="{lip}"/>
      <rect x="9.5" y="9.5" width="173" height="161" rx="30" fill="url(#face)"
        stroke="{shine}" stroke-width="2.5" stroke-opacity=".8"/>
      <path class="line" d="M18 35Q21 20 38 17.5" stroke="#fff" stroke-width="5" opacity=".7"/>
      <path class="line" d="M47 17H156Q166 18 170 25" stroke="#fff" stroke-width="4" opacity=".28"/>
    </svg>"""


def drawings() -> dict[str, str]:
    return {f"ui/button-{name}": _button(*colours) for name, colours in COLOURS.items()}
