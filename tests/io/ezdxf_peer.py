"""Reads and writes DXF with ezdxf, for the tests to compare with.

lines FILE    prints the model's lines and curves as fine chords, in linepick's CSV
plotted FILE  prints those of them that show and plot; with "solid" after it, those without dashes
audit FILE    fails on any fault or repair, and prints the unit, layers and entities as JSON
curves FILE   prints the type and the numbers of each curve in the model as JSON
boxes FILE    prints the type, box, arcs' radii and pen of each entity in the model as JSON
samples       writes one drawing in every version, as text and as binary
"""

import json
import sys

import ezdxf
from ezdxf import colors, path
from ezdxf.math import BoundingBox

SHAPES = {"LINE", "LWPOLYLINE", "POLYLINE", "ARC", "CIRCLE", "ELLIPSE", "SPLINE", "3DFACE", "MLINE", "POINT"}


def shapes(entities, is_wanted=lambda chain: True, inserts=()):
    for entity in entities:
        kind = entity.dxftype()
        if kind not in SHAPES | {"INSERT"} or (kind in SHAPES and not is_wanted((entity, *inserts))):
            continue
        if kind == "INSERT":
            for copy in entity.multi_insert() if entity.mcount > 1 else [entity]:
                matrix = copy.matrix44()
                for points in shapes(copy.block(), is_wanted, (entity, *inserts)):
                    yield list(matrix.transform_vertices(points))
        elif kind == "POLYLINE" and (entity.is_polygon_mesh or entity.is_poly_face_mesh):
            continue
        elif kind == "3DFACE":
            corners = [entity[number] for number in (0, 1, 2, 3, 0)]
            yield from (corners[edge : edge + 2] for edge in range(4) if not entity.is_invisible_edge(edge))
        elif kind == "POINT":
            yield [entity.dxf.location] * 2
        elif kind == "MLINE":
            yield from shapes(entity.virtual_entities())
        elif kind == "SPLINE":
            spline = entity.construction_tool()
            # It may have a corner at a knot, so each of those in its domain gets a point.
            knots = spline.knots()[spline.degree : spline.count + 1]
            steps = (knots[0] + (knots[-1] - knots[0]) * i / (200 * spline.count) for i in range(200 * spline.count))
            yield list(spline.points(sorted({*steps, *knots})))
        elif kind in SHAPES:
            outline = path.make_path(entity, segments=16)
            if len(outline):
                size = BoundingBox(outline.control_vertices()).size.magnitude
                yield list(outline.flattening(max(size, 1e-9) / 1e5, segments=16))


def lines(name):
    print_chords(shapes(ezdxf.readfile(name).modelspace()))


def plotted(name, only=""):
    document = ezdxf.readfile(name)

    def layer_of(chain):
        """A block's entities on layer 0 are on the layer of its insert."""
        name = next((entity.dxf.layer for entity in chain if entity.dxf.layer != "0"), "0")
        return document.layers.get(name) if name in document.layers else document.layers.new(name)

    def is_solid(chain):
        linetype = chain[0].dxf.linetype.upper()
        if linetype == "BYBLOCK":
            return len(chain) == 1 or is_solid(chain[1:])
        return (layer_of(chain).dxf.linetype.upper() if linetype == "BYLAYER" else linetype) == "CONTINUOUS"

    def is_wanted(chain):
        layer = layer_of(chain)
        is_hidden = any(chain[i].dxf.invisible or layer_of(chain[i:]).is_frozen() for i in range(len(chain)))
        plots = layer.is_on() and layer.dxf.plot and layer.dxf.name.upper() != "DEFPOINTS"
        return plots and not is_hidden and (only != "solid" or is_solid(chain))

    print_chords(shapes(document.modelspace(), is_wanted))


def print_chords(outlines):
    for points in outlines:
        for a, b in zip(points, points[1:]):
            print(f"{a.x!r},{a.y!r},{b.x!r},{b.y!r}")


def audit(name):
    document = ezdxf.readfile(name)
    auditor = document.audit()
    if auditor.errors or auditor.fixes:
        sys.exit("\n".join(fault.message for fault in auditor.errors + auditor.fixes))
    entities = [
        {
            "type": entity.dxftype(),
            "layer": entity.dxf.layer,
            "lineweight": entity.dxf.lineweight,
            "closed": getattr(entity, "closed", False),
            "points": entity.get_points("xy") if entity.dxftype() == "LWPOLYLINE" else None,
        }
        for entity in document.modelspace()
    ]
    layers = [layer.dxf.name for layer in document.layers]
    print(json.dumps({"unit": document.units, "layers": layers, "entities": entities}))


def numbers_of(entity):
    kind, dxf = entity.dxftype(), entity.dxf
    if kind == "SPLINE":
        points = [number for point in entity.control_points for number in point]
        return [dxf.degree, *entity.knots, *entity.weights, *points]
    if kind == "ELLIPSE":
        return [*dxf.center, *dxf.major_axis, dxf.ratio, dxf.start_param, dxf.end_param]
    angles = [dxf.start_angle, dxf.end_angle] if kind == "ARC" else []
    return [dxf.center.x, dxf.center.y, dxf.radius, *angles]


def curves(name):
    found = ezdxf.readfile(name).modelspace().query("CIRCLE ARC ELLIPSE SPLINE")
    print(json.dumps([[entity.dxftype(), *numbers_of(entity)] for entity in found]))


def boxes(name):
    def facts(entity):
        box = BoundingBox(path.make_path(entity).flattening(1e-4))
        parts = entity.virtual_entities() if entity.dxftype() == "LWPOLYLINE" else [entity]
        color = entity.rgb or colors.aci2rgb(entity.dxf.color % 256 or 7)
        return {
            "type": entity.dxftype(),
            "box": [*box.extmin.vec2, *box.extmax.vec2],
            "radii": [part.dxf.radius for part in parts if part.dxf.is_supported("radius")],
            "pen": [entity.dxf.layer, entity.dxf.lineweight, list(color)],
        }

    print(json.dumps([facts(entity) for entity in ezdxf.readfile(name).modelspace()]))


def samples():
    for version in ["R12", "R2000", "R2004", "R2007", "R2010", "R2013", "R2018"]:
        document = ezdxf.new(version)
        inner = document.blocks.new("inner", base_point=(1, 2))
        inner.add_circle((3, 3, 2), 2, dxfattribs={"extrusion": (0.3, 0.5, -1)})
        inner.add_polyline2d([(0, 0, 0.7), (5, 1, -2), (4, 6, 0)], format="xyb", close=True)
        outer = document.blocks.new("outer")
        outer.add_blockref("inner", (9, 1), dxfattribs={"xscale": -2, "rotation": 25})

        model = document.modelspace()
        tilted = {"yscale": 0.5, "rotation": 70, "extrusion": (1, 1, 2)}
        model.add_blockref("outer", (20, 5, 3), dxfattribs=tilted).grid((2, 3), (11, 17))
        model.add_polyline3d([(0, 0, 1), (-9, 4, 5), (-3, 8, 0)])
        model.add_arc((-20, 0), 6, 300, 45)
        if version != "R12":
            model.add_ellipse((0, -20), (7, 3), 0.4, 5, 2)
            wave = [(0, 30), (6, 41), (9, 28), (21, 44), (26, 30), (33, 35)]
            model.add_rational_spline(wave, [1, 3, 0.5, 2, 1, 1], degree=4)
            model.add_spline().set_closed([(x - 40, y, 0) for x, y in wave])
            tangents = {"start_tangent": (0, 1, 0), "end_tangent": (1, 0, 0)}
            model.add_spline([(x, -y) for x, y in wave], dxfattribs=tangents)
        for kind in ["asc", "bin"]:
            document.saveas(f"{version}-{kind}.dxf", fmt=kind)


{"lines": lines, "plotted": plotted, "audit": audit, "curves": curves, "boxes": boxes, "samples": samples}[sys.argv[1]](*sys.argv[2:])
