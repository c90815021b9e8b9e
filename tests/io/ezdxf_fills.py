"""Makes DXF files with fills and groups, and says what ezdxf finds of them in any file.

samples          writes one sheet of fills in several versions, as text and as binary
describe FILE... prints a JSON list with the fills and the groups of each file
"""

import json
import sys

import ezdxf
from ezdxf import path
from ezdxf.math import Matrix44, Vec3


def square(x, y, side):
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


def add_hatches(document, model):
    slot = [(0, 0, 0), (30, 0, 1), (30, 12, 0), (0, 12, -0.4)]
    plate = model.add_hatch(dxfattribs={"layer": "FILLS"})
    plate.set_pattern_fill("BRICK", color=1, angle=20, scale=0.2, style=0)
    outline = model.add_lwpolyline(slot, format="xyb", close=True)
    hole = model.add_circle((15, 6), 3)
    plate.associate(plate.paths.add_polyline_path(slot), [outline])
    plate.associate(plate.paths.add_polyline_path([(15, 3, 1), (15, 9, 1)], flags=16), [hole])
    plate.set_seed_points([(5, 6)])

    for style in range(3):
        rings = model.add_hatch(color=3 + style)
        rings.dxf.hatch_style = style
        for inset, flags in enumerate([1, 16, 0]):
            rings.paths.add_polyline_path(square(50 + 20 * style + 2 * inset, 2 * inset, 15 - 4 * inset), flags=flags)

    leaf = model.add_hatch(color=5)
    leaf.transparency = 0.4
    edges = leaf.paths.add_edge_path()
    edges.add_line((0, 30), (20, 30))
    edges.add_ellipse((20, 36), (0, 6), 0.5, 180, 360)
    edges.add_spline(control_points=[(20, 42), (14, 50), (8, 36), (0, 42)], degree=3, weights=[1, 2, 1, 1])
    edges.add_arc((0, 36), 6, -90, 90, ccw=False)

    sunset = model.add_hatch()
    sunset.set_gradient((255, 128, 0), (0, 0, 128), rotation=30, name="CYLINDER")
    sunset.paths.add_edge_path().add_ellipse((50, 36), (8, 3), 0.6)

    mirrored = model.add_hatch(dxfattribs={"extrusion": (0, 0, -1), "elevation": (0, 0, 4)})
    mirrored.set_pattern_fill("ANSI33", color=6, angle=10, scale=0.5)
    mirrored.paths.add_polyline_path([(-70, 30), (-90, 30), (-85, 45)])

    parcel = model.add_mpolygon(color=1, fill_color=2)
    parcel.paths.add_polyline_path(square(100, 30, 12))

    tile = document.blocks.get("TILE").add_hatch()
    tile.set_pattern_fill("ANSI31", color=0, scale=0.3)
    tile.paths.add_polyline_path(square(0, 0, 6))
    return [plate, outline, hole], leaf


def furnish(document):
    document.layers.add("FILLS", color=4)
    tile = document.blocks.new("TILE")
    tile.add_polyline2d(square(0, 0, 6), close=True)
    tile.add_solid([(1, 1), (3, 1), (1, 2)], dxfattribs={"color": 1})
    pair = document.blocks.new("PAIR")
    pair.add_blockref("TILE", (0, 0))
    pair.add_blockref("TILE", (8, 0), dxfattribs={"rotation": 15})
    pair.add_text("pair", dxfattribs={"insert": (0, 8)})

    model = document.modelspace()
    solid = model.add_solid([(0, 60), (9, 60), (0, 66), (7, 68)], dxfattribs={"layer": "FILLS"})
    model.add_trace([(15, 60), (25, 62), (15, 61), (25, 63)])
    model.add_polyline2d(square(30, 60, 8), close=True)
    blocks = model.add_blockref("PAIR", (70, 60), {"xscale": -1, "color": 3})
    model.add_blockref("TILE", (80, 60)).grid((2, 2), (8, 8))
    if document.dxfversion > "AC1009":
        plate, leaf = add_hatches(document, model)
        label = model.add_text("plate", dxfattribs={"insert": (0, -5)})
        document.groups.new("PLATE").set_data([*plate, label])
        document.groups.new().set_data([*plate, label, leaf])
        document.groups.new("CORNER").set_data([solid, blocks])


def samples():
    for version, kind in [("R12", "asc"), ("R2010", "bin"), ("R2004", "asc")]:
        document = ezdxf.new(version)
        document.units = 4
        furnish(document)
        document.saveas(f"{version}-{kind}.dxf", fmt=kind)


def points_of(outline, matrix):
    size = max((one - outline.start).magnitude for one in outline.control_vertices())
    return [point.vec2 for point in matrix.transform_vertices(outline.flattening(size * 1e-4 or 1, 8))]


def loops_of(entity, matrix):
    if entity.dxftype() in ("SOLID", "TRACE"):
        return [[point.vec2 for point in matrix.transform_vertices(entity.wcs_vertices())]]
    shown = entity.paths.rendering_paths(entity.dxf.hatch_style if entity.dxftype() == "HATCH" else 0)
    loops = [path.from_hatch_boundary_path(loop, entity.ocs(), entity.dxf.elevation.z) for loop in shown]
    return [points_of(loop, matrix) for loop in loops if len(loop) > 0]


def measure(loops):
    """Returns the length of the loops' edges, their centre, and the sum of the loops' areas."""
    length, moment, area = 0, Vec3().vec2, 0
    for loop in loops:
        edges = list(zip(loop, loop[1:] + loop[:1]))
        length += sum(a.distance(b) for a, b in edges)
        for a, b in edges:
            moment += (a + b) * (a.distance(b) / 2)
        area += abs(sum((a - loop[0]).det(b - loop[0]) for a, b in edges)) / 2
    return {"length": length, "centre": list(moment / (length or 1)), "area": area}


def first_family(entity, matrix):
    """Returns a point on the first family's line, one a period along it, and one a step away."""
    line = entity.pattern.lines[0]
    along = Vec3.from_deg_angle(line.angle).vec2 * sum(map(abs, line.dash_length_items))
    points = [line.base_point, line.base_point + along, line.base_point + line.offset]
    in_world = entity.ocs().points_to_wcs(Vec3(point.x, point.y, entity.dxf.elevation.z) for point in points)
    return [list(point.vec2) for point in matrix.transform_vertices(in_world)]


def outline_of(hatch, matrix):
    """Measures the entities that an associative hatch follows, as one loop for each of its own."""
    listed = [[hatch.doc.entitydb[handle] for handle in loop.source_boundary_objects] for loop in hatch.paths]
    paths = [[points_of(path.make_path(entity), matrix) for entity in loop] for loop in listed]
    return measure([sum(loop, []) for loop in paths])


def fills_in(layout, matrix):
    for entity in layout:
        if entity.dxftype() == "INSERT" and entity.block() is not None:
            for copy in entity.multi_insert() if entity.mcount > 1 else [entity]:
                yield from fills_in(copy.block(), copy.matrix44() @ matrix)
        elif entity.dxftype() in ("HATCH", "MPOLYGON", "SOLID", "TRACE"):
            fill = measure(loops_of(entity, matrix))
            if entity.dxftype() == "HATCH" and not entity.dxf.solid_fill and entity.pattern and entity.pattern.lines:
                fill["pattern"] = first_family(entity, matrix)
            if entity.dxftype() == "HATCH" and entity.dxf.associative:
                fill["outline"] = outline_of(entity, matrix)
            if fill["length"] > 0:
                yield fill


def describe(*names):
    files = []
    for document in map(ezdxf.readfile, names):
        groups = [sorted(entity.dxftype() for entity in group) for _, group in document.groups]
        files.append({"fills": list(fills_in(document.modelspace(), Matrix44())), "groups": sorted(groups)})
    print(json.dumps(files))


{"samples": samples, "describe": describe}[sys.argv[1]](*sys.argv[2:])
