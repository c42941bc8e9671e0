"""What travels over the Rescue's maps: the sun and the moon, stars, treasure, signposts and the fire."""

from game.engine.geometry import towards

INK = "#2b1d14"
CHEEKS = "".join(f'<ellipse cx="{x}" cy="12" rx="9" ry="6" fill="#ff8a5c" opacity=".8"/>' for x in (-31, 31))


def _svg(width: int, height: int, body: str, zoom: float = 2) -> str:
    """With 0,0 in the middle."""
    view = f"{-width / 2} {-height / 2} {width} {height}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}" '
        f'data-zoom="{zoom}">{body}</svg>'
    )


def _line(path: str, width: float = 4.5, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _spikes(count: int, outer: float, inner: float, colour: str, turn: float = 0, blunt: float = 8) -> str:
    corners = (towards((0, 0), turn + 180 * n / count, inner if n % 2 else outer) for n in range(2 * count))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return (
        f'<polygon points="{points}" fill="{colour}" stroke="{colour}" stroke-width="{blunt}" '
        'stroke-linejoin="round"/>'
    )


def _eyes(look: float) -> str:
    return "".join(
        f'<ellipse cx="{x}" cy="-8" rx="10" ry="12" fill="#fff"/><circle cx="{x + look}" cy="-7" r="6.5" '
        f'fill="{INK}"/><circle cx="{x + look + 2}" cy="-10" r="2.2" fill="#fff"/>'
        for x in (-17, 17)
    )


SUN_FACES = {
    "happy": _eyes(0)
    + f'<path d="M-19 13Q0 18 19 13Q16 37 0 37T-19 13Z" fill="{INK}"/>'
    + '<ellipse cy="31" rx="9" ry="5" fill="#f2665e"/>',
    "worried": _eyes(3)
    + _line("M-28-22-10-28M28-22 10-28M-14 26q5-7 9-2t10-1 9 3")
    + '<path d="M40-34q11 15 0 18q-11-3 0-18Z" fill="#8fd8ff" stroke="#fff" stroke-width="2"/>',
    "yawning": _line("M-27-10q10 9 20 0M7-10q10 9 20 0")
    + f'<ellipse cy="23" rx="13" ry="16" fill="{INK}"/><ellipse cy="32" rx="8" ry="5" fill="#f2665e"/>',
    "startled": _eyes(0)
    + _line("M-27-27q9-8 18-2M27-27q-9-8-18-2")
    + f'<circle cy="24" r="9" fill="{INK}"/>',
}
SUN = '<circle r="52" fill="#ffc533" filter="url(#cut)"/><circle cx="-4" cy="-5" r="44" fill="#ffdc5e"/>'
MOON = (
    '<g filter="url(#lift)"><circle cy="12" r="50" fill="#cfd6f2"/><circle cx="-4" cy="8" r="43" '
    f'fill="#f1f0ff"/><g transform="translate(0 16)">{CHEEKS}'
    f"{_line('M-27-6q10 9 20 0M7-6q10 9 20 0M-10 19q10 9 20 0')}</g>"
    '<path d="M-46-16Q-30-72 22-62Q58-54 64-14Q48-34 38-32L44-16Z" fill="#5a62c4"/>'
    f'{_line("M-44-15Q0-36 44-15", 13, "#fbf0d2")}<circle cx="63" cy="-8" r="10" fill="#fbf0d2"/></g>'
)
STAR = (
    f'<g transform="translate(0 7)"><g filter="url(#lift)">{_spikes(5, 76, 40, "#b9700f", blunt=22)}</g>'
    f"{_spikes(5, 76, 40, '#ffc533', blunt=12)}{_spikes(5, 56, 30, '#ffe27a')}"
    f'<g transform="scale(.62)">{_eyes(0)}{CHEEKS}{_line("M-14 16q14 16 28 0", 6)}</g></g>'
)
NO_STAR = (
    f'<g transform="translate(0 7)">{_spikes(5, 76, 40, "#cdbb8f", blunt=22)}'
    f"{_spikes(5, 76, 40, '#3a3550', blunt=10)}</g>"
)
COINS = "".join(
    f'<circle cx="{x}" cy="{y}" r="15" fill="#ffc533" stroke="#b9700f" stroke-width="3"/>'
    for x, y in ((-8, -26), (18, -24), (-28, -14), (38, -10), (-44, -4), (2, -8), (24, -2), (-20, 0))
)
CHEST = (
    '<g filter="url(#sticker)"><path d="M-62 0-54-52Q0-72 54-52L62 0Z" fill="#e8a828"/>'
    f'<path d="M-52 0-46-45Q0-61 46-45L52 0Z" fill="#5a2418"/>{COINS}'
    '<path d="M-34-34l13-9 12 9-12 17Z" fill="#e8483f"/><path d="M26-36l12-7 11 9-13 15Z" fill="#3ecf8e"/>'
    '<path d="M-64 0H64L57 60H-57Z" fill="#a85c2a"/><path d="M-60 34H60L57 60H-57Z" fill="#86461e"/>'
    '<path d="M-67-2H67V12H-67ZM-48 0h13v61h-11ZM35 0h13l-2 61H35Z" fill="#e8a828" filter="url(#cut)"/>'
    '<rect x="-13" y="4" width="26" height="30" rx="7" fill="#ffdc5e" filter="url(#cut)"/>'
    f"{_line('M0 15v9', 6)}</g>"
)
SIGNPOST = (
    '<g filter="url(#sticker)"><rect x="-7" y="-56" width="14" height="112" rx="5" fill="#7a4a26"/>'
    '<path d="M-24-50H32L50-35 32-20H-24Z" fill="#ffc533" filter="url(#cut)"/>'
    '<path d="M24-14H-32L-50 1-32 16H24Z" fill="#3fae62" filter="url(#cut)"/>'
    f'<circle cy="-35" r="3" fill="{INK}"/><circle cy="1" r="3" fill="{INK}"/></g>'
)
FLAG = (
    '<g filter="url(#sticker)"><rect x="-6" y="-56" width="10" height="112" rx="5" fill="#7a4a26"/>'
    '<path d="M4-52Q26-60 52-48L40-31 52-12Q26-22 4-14Z" fill="#e8483f"/>'
    f'<g transform="translate(22 -34)">{_spikes(5, 10, 5, "#fbf0d2", blunt=2)}</g></g>'
)
LOGS = (
    f"<g>{_line('M-84 16 80-12', 30, '#5e361a')}{_line('M84 16-80-12', 30, '#86501f')}"
    '<circle cx="84" cy="16" r="13" fill="#d9a45e"/><circle cx="-84" cy="16" r="13" fill="#c48f4c"/></g>'
)
TONGUE = (
    "M0 100C-84 100-76 24-48-14Q-42 10-30 12C-40-36-10-70 8-102"
    "C10-56 44-48 44-8Q54-14 56-30C84 20 78 100 0 100Z"
)
FLAME = "".join(
    f'<path d="{TONGUE}" transform="translate(0 {100 - 100 * size}) scale({size})" fill="{colour}"/>'
    for size, colour in ((1, "#f2552c"), (0.74, "#ff9a2e"), (0.44, "#ffe27a"))
)
MARSHMALLOW = (
    f'<g filter="url(#cut)">{_line("M-104 0H96", 6, "#b98a4e")}'
    '<rect x="56" y="-16" width="38" height="32" rx="10" fill="#fff4f4"/>'
    '<rect x="78" y="-16" width="16" height="32" rx="8" fill="#e8b072"/></g>'
)


def _night() -> str:
    """A clearing, with room in the sky for tomorrow."""
    stars = "".join(
        f'<circle cx="{n * 0.618 % 1 * 1920:.0f}" cy="{n * n * 0.377 % 1 * 600:.0f}" '
        f'r="{2 + n % 3}" fill="#fbf0d2" opacity=".6"/>'
        for n in range(70)
    )

    def bushes(y: int, size: int, colour: str) -> str:
        tops = "".join(
            f'<circle cx="{x}" cy="{y + x * 7 % 50}" r="{size}"/>' for x in range(0, 2000, size + 23)
        )
        return (
            f'<g fill="{colour}" filter="url(#lift)">{tops}<rect y="{y + 40}" width="1920" height="600"/></g>'
        )

    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1080" viewBox="0 0 1920 1080" '
        'data-zoom="1" data-format="jpg">'
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#141447"/>'
        '<stop offset=".65" stop-color="#6a4290"/></linearGradient>'
        '<rect width="1920" height="1080" fill="url(#sky)"/>'
        f'{stars}<path d="M0 600Q240 470 520 580T1100 560T1620 540T1920 520V1080H0Z" fill="#3c3478"/>'
        f"{bushes(680, 74, '#1f4560')}{bushes(750, 58, '#15403f')}"
        '<ellipse cx="960" cy="1010" rx="1300" ry="250" fill="#22523c" filter="url(#lift)"/>'
        '<ellipse cx="960" cy="900" rx="760" ry="110" fill="#3d6a3e"/></svg>'
    )


def drawings() -> dict[str, str]:
    rays = _spikes(12, 84, 58, "#ff9a2e") + _spikes(12, 72, 54, "#ffb830", turn=15)
    return {
        **{f"trek/sun-{mood}": _svg(120, 120, SUN + CHEEKS + face, 3) for mood, face in SUN_FACES.items()},
        "trek/sun-rays": _svg(192, 192, f'<g filter="url(#cut)">{rays}</g>', 3),
        "trek/sunbeam": _svg(32, 32, '<circle r="12" fill="#ffdc5e" stroke="#b9700f" stroke-width="4"/>'),
        "trek/night": _night(),
        "trek/moon": _svg(160, 160, MOON),
        "trek/star": _svg(190, 190, STAR, 3),
        "trek/no-star": _svg(190, 190, NO_STAR, 3),
        "trek/chest": _svg(160, 150, CHEST, 3),
        "trek/signpost": _svg(120, 132, SIGNPOST),
        "trek/flag": _svg(120, 132, FLAG),
        "trek/logs": _svg(220, 80, LOGS),
        "trek/flame": _svg(160, 210, FLAME),
        "trek/marshmallow": _svg(220, 44, MARSHMALLOW),
    }
