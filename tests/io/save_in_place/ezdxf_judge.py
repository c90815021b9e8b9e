"""Makes DXF files with ezdxf, and has it judge what became of them.

samples          writes one floor plan in several versions, as text and as binary
judge OLD NEW... fails if a new file has a fault that the old one lacks
"""

import collections
import re
import sys

import ezdxf
from ezdxf.lldxf.tagger import ascii_tags_loader, binary_tags_loader
from ezdxf.lldxf.validator import is_binary_dxf_file

POINTERS = {*range(320, 370), *range(390, 400), 480, 481, 1005}


def furnish(document):
    modern = document.dxfversion > "AC1009"
    document.linetypes.add("DASHED", [0.6, 0.5, -0.1])
    document.appids.add("PLANNER")
    document.layers.add("WALLS", color=1)
    document.layers.add("LABELS", color=3)
    document.layers.add("OLD", color=5).freeze()

    knob = document.blocks.new("KNOB")
    knob.add_circle((0, 0), 1, dxfattribs={"color": 0})
    knob.add_solid([(0, 0), (1, 0), (0, 1)])
    door = document.blocks.new("DOOR", base_point=(1, 0))
    door.add_line((1, 0), (1, 9), dxfattribs={"layer": "WALLS"})
    door.add_arc((1, 0), 9, 0, 90, dxfattribs={"linetype": "DASHED"})
    door.add_blockref("KNOB", (2, 8), dxfattribs={"color": 4})
    door.add_attdef("TAG", (3, 3))

    model = document.modelspace()
    walls = {"layer": "WALLS"}
    sides = [model.add_line(a, b, walls) for a, b in [((0, 0), (80, 0)), ((80, 0), (80, 50))]]
    sides[0].set_xdata("PLANNER", [(1000, "outer"), (1005, sides[1].dxf.handle)])
    corners = [(10, 10, 0, 0, 0), (40, 10, 1, 2, 0.4), (40, 30, 0, 0, 0), (10, 30, 0, 0, 0)]
    model.add_polyline2d(corners, format="xyseb", close=True, dxfattribs=walls)
    model.add_polyline3d([(0, 60, 1), (20, 64, 5), (30, 58, 0)])
    model.add_arc((-60, 20), 6, 300, 45, dxfattribs={"extrusion": (0, 0, -1), "color": 30})
    model.add_circle((20, 70), 5, dxfattribs={"extrusion": (0.3, 0.2, 1)})
    model.add_point((70, 45))
    model.add_text("Kitchen", dxfattribs={"layer": "LABELS", "height": 3, "insert": (15, 20)})
    model.add_blockref("DOOR", (50, 5), {"rotation": 30}).add_auto_attribs({"TAG": "D1"})
    model.add_blockref("KNOB", (5, 45)).grid((2, 2), (3, 4))
    model.add_blockref("DOOR", (60, 60), {"layer": "OLD"})
    model.add_linear_dim((0, -5), (0, 0), (80, 0), dxfattribs={"layer": "LABELS"}).render()
    if not modern:
        return

    model.add_line((0, 55), (80, 55), {"invisible": 1})
    room = model.add_lwpolyline([(45, 20), (70, 20), (70, 40), (45, 40)], close=True, dxfattribs={"lineweight": 50})
    model.add_lwpolyline([(0, 80), (30, 85), (60, 80)], dxfattribs={"const_width": 0.5})
    hatch = model.add_hatch(color=8)
    hatch.associate(hatch.paths.add_polyline_path(room.get_points("xy")), [room])
    model.add_ellipse((100, 20), (7, 3), 0.4, 5, 2)
    model.add_spline([(90, 50), (96, 61), (99, 48), (111, 64)])
    document.groups.new("CORNER").set_data(sides)
    document.groups.new("ROOM").set_data([room])
    sides[1].new_extension_dict().add_xrecord("NOTE").reset([(1, "load-bearing")])
    model.set_redraw_order({sides[0].dxf.handle: "FF", room.dxf.handle: "FE"})


def samples():
    for version, kind in [("R12", "asc"), ("R12", "bin"), ("R2000", "asc"), ("R2010", "bin"), ("R2018", "asc")]:
        document = ezdxf.new(version)
        document.units = 4
        furnish(document)
        document.saveas(f"{version}-{kind}.dxf", fmt=kind)


def tags_of(name):
    if is_binary_dxf_file(name):
        return list(binary_tags_loader(open(name, "rb").read()))
    return list(ascii_tags_loader(open(name, encoding="latin-1")))


def faults_of_handles(name):
    handles, pointers, seed, kind = collections.Counter(), set(), None, None
    for code, value in tags_of(name):
        kind = value.strip() if code in (0, 9) else kind
        if not isinstance(value, str) or not re.fullmatch("[0-9A-Fa-f]+", value.strip()):
            continue
        if code == 5 and kind == "$HANDSEED":
            seed = int(value, 16)
        elif code == (105 if kind == "DIMSTYLE" else 5) and kind != "SORTENTSTABLE":
            handles[int(value, 16)] += 1
        elif code in POINTERS:
            pointers.add(int(value, 16))
    faults = [f"nothing has the handle {handle:X}" for handle in pointers - set(handles) - {0}]
    faults += [f"{count} have the handle {handle:X}" for handle, count in handles.items() if count > 1]
    return faults + (["$HANDSEED is in use"] if seed and handles and max(handles) >= seed else [])


def faults_of_subclasses(name):
    """ezdxf does without the marker of an entity's own subclass, but AutoCAD does not."""
    records = []
    for code, value in tags_of(name):
        if code == 0:
            records.append([value])
        elif code == 100:
            records[-1].append(value)
    return [f"a {kind} has no subclass" for kind, *marks in records if marks == ["AcDbEntity"] and kind != "SEQEND"]


def faults_of(name):
    auditor = ezdxf.readfile(name).audit()
    found = [f"audit {fault.code!r}" for fault in auditor.errors + auditor.fixes]
    return collections.Counter(found + faults_of_handles(name) + faults_of_subclasses(name))


def judge(old, *new):
    before = faults_of(old)
    complaints = [f"{name}: {fault}" for name in new for fault in faults_of(name) - before]
    sys.exit("\n".join(complaints) or None)


{"samples": samples, "judge": judge}[sys.argv[1]](*sys.argv[2:])
