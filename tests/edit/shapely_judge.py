"""Judges what Fix did with Shapely, which shares no code with us.

Takes a JSON file with a list of cases. Each has a `name`, the lines `before` and `after` as
[x1, y1, x2, y2, width, pen], and two distances: ink may be `lost` by no more than the first, and
have `moved` by no more than the second. Prints each case that breaks a rule.
"""

import json
import sys
from collections.abc import Iterator

import numpy
from shapely.geometry import LineString, Point
from shapely.geometry.base import BaseGeometry

Line = tuple[float, float, float, float, float, str]

# A buffer's round ends are polygons, a little inside the circle.
SLACK = 1.002


def shape_of(line: Line) -> BaseGeometry:
    start, end = line[0:2], line[2:4]
    return Point(start) if start == end else LineString([start, end])


def either_way(line: Line) -> Line:
    start, end = sorted([line[0:2], line[2:4]])
    return (*start, *end, *line[4:])


class Pen:
    """One pen's lines. This only suggests which to try, so a fault in it cannot excuse Fix."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        table = numpy.array([line[:5] for line in lines]).reshape(-1, 5)
        self.starts = table[:, 0] + 1j * table[:, 1]
        self.steps = table[:, 2] + 1j * table[:, 3] - self.starts
        self.widths = table[:, 4]

    def nearest(self, x: float, y: float, width: float) -> tuple[Line | None, float]:
        """Among those at least so broad, and how far it is."""
        if not self.lines:
            return None, numpy.inf
        offsets = complex(x, y) - self.starts
        along = (offsets / numpy.where(self.steps == 0, 1, self.steps)).real.clip(0, 1)
        distances = abs(offsets - along * self.steps)
        distances[self.widths < width * (1 - 1e-6)] = numpy.inf
        return self.lines[distances.argmin()], distances.min()


def is_covered(line: Line, pen: Pen, reach: float) -> bool:
    rest = shape_of(line)
    while not rest.is_empty:
        piece = rest.geoms[0] if hasattr(rest, "geoms") else rest
        other, distance = pen.nearest(*numpy.mean(piece.coords[:2], axis=0), line[4])
        if other is None or distance > reach * (1 + SLACK) / 2:
            return False
        rest = rest.difference(shape_of(other).buffer(reach * SLACK, 32))
    return True


def uncovered(lines: set[Line], others: set[Line], reach: float) -> Iterator[Line]:
    """Those with a part that no other line of their pen, at least as broad, comes within reach of."""
    changed = sorted(lines - others)
    for name in sorted({line[5] for line in changed}):
        pen = Pen([other for other in others if other[5] == name])
        yield from (line for line in changed if line[5] == name and not is_covered(line, pen, reach))


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        cases = json.load(file)
    for case in cases:
        before, after = ({either_way(line) for line in case[key]} for key in ("before", "after"))
        for line in uncovered(before, after, case["lost"]):
            print(case["name"], "lost", line)
        for line in uncovered(after, before, case["moved"]):
            print(case["name"], "moved", line)


if __name__ == "__main__":
    main()
