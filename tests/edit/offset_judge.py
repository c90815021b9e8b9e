"""Judges offsets and crops with Shapely, which shares no code with us.

Takes a JSON file with a list of cases. Each has a `name`, a `kind`, the paths `before` and `after`
as lists of points, and the `precision` to which those follow their curves. Prints each case that
is wrong.
"""

import json
import sys
from functools import reduce
from typing import Any

from shapely.geometry import JOIN_STYLE, LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union

Case = dict[str, Any]
Paths = list[list[list[float]]]

JOINS = {"miter": JOIN_STYLE.mitre, "bevel": JOIN_STYLE.bevel}


def filled(paths: Paths) -> BaseGeometry:
    """By the even-odd rule."""
    shapes = (Polygon(path).buffer(0) for path in paths)
    return reduce(lambda area, shape: area.symmetric_difference(shape), shapes, Polygon())


def deviations(lines: BaseGeometry, others: BaseGeometry, allowed: float) -> bool:
    return lines.difference(others.buffer(allowed, 2)).length > allowed


def within(paths: Paths, distance: float) -> BaseGeometry:
    """Line by line: the buffer of a whole path first smooths it, and may lose a part of it."""
    lines = [LineString(path[i : i + 2]) for path in paths for i in range(len(path) - 1)]
    return unary_union([line.buffer(distance, 32) for line in lines])


def offset_is_wrong(case: Case) -> bool:
    distance, before = case["distance"], filled(case["before"])
    if case["corner"] == "round":
        band = within(case["before"], abs(distance))
        wanted = before.union(band) if distance > 0 else before.difference(band)
    else:
        wanted = before.buffer(distance, join_style=JOINS[case["corner"]], mitre_limit=4)
    allowed = 4 * case["precision"] + abs(distance) / 2000
    return not wanted.symmetric_difference(filled(case["after"])).buffer(-allowed / 2).is_empty


def parallel_is_wrong(case: Case) -> bool:
    """All of it is at the distance, on the one side, and none that could be there is missing."""
    path, got = LineString(case["before"][0]), MultiLineString(case["after"])
    distance, allowed = abs(case["distance"]), 4 * case["precision"] + abs(case["distance"]) / 100
    side = "left" if case["distance"] > 0 else "right"
    wanted = path.parallel_offset(distance, side, 64)
    too_far = got.difference(path.buffer(distance + allowed, 64)).length > 0
    return too_far or deviations(wanted, got, allowed)


def crop_is_wrong(case: Case) -> bool:
    region, allowed = filled(case["boundary"]), 8 * case["precision"]
    inner, outer = region.buffer(-allowed), region.buffer(allowed)
    lines, got = MultiLineString(case["before"]), MultiLineString(case["after"])
    if case["kind"] == "inside":
        surely, at_most = lines.intersection(inner), lines.intersection(outer)
    else:
        surely, at_most = lines.difference(outer), lines.difference(inner)
    return deviations(surely, got, allowed) or deviations(got, at_most, allowed)


def main() -> None:
    judges = {"offset": offset_is_wrong, "parallel": parallel_is_wrong}
    with open(sys.argv[1], encoding="utf-8") as file:
        for case in json.load(file):
            if judges.get(case["kind"], crop_is_wrong)(case):
                print(case["name"])


main()
