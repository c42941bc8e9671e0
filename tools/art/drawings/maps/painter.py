"""Paints one map, from the sky down to the leaves in front."""

import math
from itertools import groupby, pairwise
from random import Random

from tools.art.drawings.backdrops.plants import Point, canopy, hedge, spaced
from tools.art.drawings.cast.markup import at, filtered, line, mirrored, oval, shape, use
from tools.art.drawings.maps.curves import blob, curve, distance, path
from tools.art.drawings.maps.places import Place, Thing

WIDTH, HEIGHT, HORIZON = 1920, 1080, 320
TRAIL = 62
SHADE = "#0a1420"


class Painter:
    def __init__(self, place: Place, route: list[Point], seed: int) -> None:
        self._place, self._route, self._rng = place, route, Random(seed)
        self._trail = curve(route, 7)
        self._rivers = []
        for river in place.rivers:
            points, (first, last) = curve(river.through, 12), river.widths
            self._rivers.append(
                [(point, (first + (last - first) * n / len(points)) / 2) for n, point in enumerate(points)]
            )

    def paint(self) -> str:
        place = self._place
        return "".join(
            (
                self._sky() + self._ground(),
                "".join(map(_drawn, place.behind)),
                self._water() + self._path() + self._bridges(),
                self._accents() + self._standing() + self._air(),
                "".join(map(_drawn, place.above)),
                self._foreground(),
            )
        )

    def _sky(self) -> str:
        rng, place = self._rng, self._place
        art = _gradient("sky", *place.sky) + shape(f"M0 0H{WIDTH}V{HORIZON + 20}H0Z", "url(#sky)")
        for x in range(120, WIDTH, 400):
            cloud = use("cloud", place.clouds)
            art += at(x + rng.uniform(-90, 90), rng.uniform(70, 200), cloud, rng.uniform(0.5, 1))
        for colour, top, gap in zip(place.hills, (196, 244), (150, 190), strict=True):
            ridge: list[Point] = [
                (x + rng.uniform(-40, 40), top + (n % 2) * 56 + rng.uniform(-18, 18))
                for n, x in enumerate(range(-gap, WIDTH + 2 * gap, gap))
            ]
            outline = path(ridge if place.peaks else curve(ridge))
            art += filtered("far-layer", shape(f"{outline}V400H{-gap}Z", colour))
        return art

    def _ground(self) -> str:
        rng, (far, near, patch) = self._rng, self._place.ground
        art = ""
        if leaves := self._place.leaves:
            art += canopy(rng, [(0, HORIZON - 8), (WIDTH, HORIZON - 8)], 0.36, leaves[1:], 9)
        art += _gradient("ground", far, near)
        for top in range(HORIZON, HEIGHT, 170):
            swell = curve([(x, top + rng.uniform(-1, 1) * top / 16) for x in range(-320, WIDTH + 640, 320)])
            below = f"{path(swell)}V{HEIGHT}H-320Z"
            if top == HORIZON:
                art += filtered("far-layer", shape(below, "url(#ground)"))
            else:
                art += shape(below, SHADE, 0.035) + f'<g opacity=".5">{line(path(swell), patch, 5)}</g>'
        for x, y in self._spots(34):
            art += shape(blob(rng, x, y + 40, rng.uniform(70, 190), rng.uniform(20, 44)), patch, 0.4)
        return art

    def _water(self) -> str:
        rng, (bank, body, ripple) = self._rng, self._place.water
        pools = [blob(rng, *pool) for pool in self._place.pools]

        def spread(colour: str, more: float) -> str:
            art = "".join(shape(pool, colour) + line(pool, colour, 2 * more) for pool in pools)
            for river in self._rivers:
                for (start, radius), (end, _) in pairwise(river):
                    art += line(path([start, end]), colour, 2 * (radius + more))
            return art

        art = spread(bank, 16) + f'<g opacity=".25">{spread(SHADE, 3)}</g>' + at(0, 5, spread(body, 0))
        for x, y in self._spread(62):
            if self._shore((x, y)) < -26:
                if self._place.afloat and rng.random() < 0.35:
                    art += at(x, y, use(rng.choice(self._place.afloat)), 1.5 * _nearness(y))
                else:
                    art += line(f"M{x - 22:.0f} {y:.0f}q11 7 22 0t22 0", ripple, 4)
        return art

    def _path(self) -> str:
        rng, (edge, middle) = self._rng, self._place.trail
        clearings = [blob(rng, x, y, 74, 44) for x, y in self._route[:-1] if self._shore((x, y)) > 40]
        clearings.append(blob(rng, self._route[-1][0], self._route[-1][1] - 10, 128, 62))
        dry = "".join(path(run) for run in self._runs(wet=False))
        art = line(dry, edge, TRAIL + 14) + "".join(line(each, edge, 14) for each in clearings)
        art += line(dry, middle, TRAIL) + "".join(shape(each, middle) for each in clearings)
        if self._place.paved:
            art += f'<g opacity=".45">{line(dry, edge, TRAIL, "4 44", "butt")}</g>'
        for x, y in curve(self._route, 12):
            if self._shore((x, y)) > 30:
                pebble = oval(x, y, rng.uniform(3, 7), 3, edge, 0.35)
                art += at(rng.uniform(-22, 22), rng.uniform(-22, 22), pebble)
        return art

    def _bridges(self) -> str:
        dark, light = self._place.bridge
        art = ""
        for run in self._runs(wet=True):
            span = path(run)
            art += at(0, 12, f'<g opacity=".3">{line(span, SHADE, TRAIL + 22, cap="butt")}</g>')
            art += line(span, dark, TRAIL + 10, cap="butt") + line(span, light, TRAIL + 24, "17 5", "butt")
        return art

    def _runs(self, wet: bool) -> list[list[Point]]:
        """The stretches of the trail that are on bridges, or that are not."""
        fine = curve(self._route, 40)
        runs = groupby(fine, lambda point: self._shore(point) < 26)
        return [[*run] for over_water, run in runs if over_water == wet]

    def _accents(self) -> str:
        art = ""
        for x, y in self._spread(74):
            if distance((x, y), self._trail) > TRAIL + 14 and self._is_land(x, y):
                art += at(x, y, use(self._rng.choice(self._place.accents)), 1.5 * _nearness(y))
        return art

    def _standing(self) -> str:
        rng, place = self._rng, self._place
        trees: list[Thing] = []
        # Those far from the trail are planted first, so that it runs through a glade.
        spots = sorted(self._spots(700), key=lambda spot: -distance(spot, self._trail) * rng.uniform(0.2, 1))
        for x, y in spots:
            scale = 1.35 * _nearness(y) * rng.uniform(0.8, 1.2)
            apart = all(math.hypot(x - other[1], 1.5 * (y - other[2])) > 48 * scale for other in trees)
            if len(trees) < place.tree_count and apart and self._has_room(x, y, 100 * scale):
                trees.append((rng.choice(place.trees), x, y, scale))
        shadows = "".join(oval(x, y, 34 * scale, 9 * scale, SHADE, 0.18) for _, x, y, scale in trees)
        return shadows + "".join(map(_drawn, sorted([*trees, *place.things], key=lambda thing: thing[2])))

    def _has_room(self, x: float, y: float, height: float) -> bool:
        crown = (x, y - 0.6 * height)
        if not self._is_land(x, y) or self._shore(crown) < 0.3 * height:
            return False
        if distance((x, y), self._trail) < TRAIL + 10 or distance(crown, self._trail) < 44 + 0.4 * height:
            return False
        if math.dist(crown, self._route[-1]) < 170 or distance(crown, self._route) < 120:
            return False
        return not any(
            abs(x - across) < 85 * abs(scale) + 0.3 * height and foot - 90 * abs(scale) < y < foot + height
            for _, across, foot, scale in self._place.things
        )

    def _air(self) -> str:
        rng, art = self._rng, ""
        if self._place.mist:
            art += "".join(oval(x, y, 340, 46, "url(#haze)") for x, y in self._spots(16))
        for x, y in self._spots(self._place.fireflies):
            art += at(x, y, use("firefly"), rng.uniform(0.6, 1.2))
        return art

    def _foreground(self) -> str:
        if not self._place.leaves:
            return ""
        rng, darkest = self._rng, self._place.leaves[:2]
        corners = [*spaced([(-30, 1010), (20, 1110), (260, 1130)], 30)]
        corners += [(WIDTH - x, y) for x, y in corners]
        edge = hedge(rng, spaced([(0, 1120), (WIDTH, 1120)], 34), 130, darkest, (960, -2000))
        return edge + hedge(rng, corners, 170, self._place.leaves[:3], (960, 300))

    def _spots(self, count: int) -> list[Point]:
        return [(self._rng.uniform(0, WIDTH), self._rng.uniform(HORIZON + 24, HEIGHT)) for _ in range(count)]

    def _spread(self, gap: int) -> list[Point]:
        """A shaken grid, so that no two touch."""
        shake = 0.36 * gap
        return [
            (x + self._rng.uniform(-shake, shake), y + self._rng.uniform(-shake, shake))
            for y in range(HORIZON + 50, HEIGHT, gap)
            for x in range(0, WIDTH, gap)
        ]

    def _is_land(self, x: float, y: float) -> bool:
        bare = any(left < x < right and top < y < foot for left, top, right, foot in self._place.bare)
        return not bare and self._shore((x, y)) > 24

    def _shore(self, point: Point) -> float:
        """About how far it is to the water; negative in it."""
        gaps = [math.dist(point, middle) - radius for river in self._rivers for middle, radius in river[::2]]
        for x, y, rx, ry in self._place.pools:
            gaps.append((math.hypot((point[0] - x) / rx, (point[1] - y) / ry) - 1) * ry)
        return min(gaps, default=math.inf)


def _drawn(thing: Thing) -> str:
    """A negative scale faces the other way."""
    name, x, y, scale = thing
    return at(x, y, mirrored(use(name)) if scale < 0 else use(name), abs(scale))


def _nearness(y: float) -> float:
    return 0.66 + 0.6 * (y - HORIZON) / (HEIGHT - HORIZON)


def _gradient(name: str, top: str, bottom: str) -> str:
    stops = f'<stop stop-color="{top}"/><stop offset=".9" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
