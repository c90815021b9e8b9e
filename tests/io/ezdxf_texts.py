"""Prints, as JSON, the texts and dimensions that ezdxf finds in each DXF file."""

import json
import sys

import ezdxf


def describe_text(entity):
    if entity.dxftype() == "MTEXT":
        return {"words": entity.plain_text(fast=False), "at": list(entity.dxf.insert.vec2)}
    words = entity.dxf.tag if entity.dxftype() == "ATTDEF" else entity.plain_text()
    return {"words": words, "at": list(entity.ocs().to_wcs(entity.get_placement()[1]).vec2)}


def describe_dimension(entity):
    block = entity.get_geometry_block() or []
    labels = [describe_text(part)["words"] for part in block if part.dxftype() in ("TEXT", "MTEXT")]
    length = entity.get_measurement() if entity.dimtype == 0 else entity.dxf.defpoint2.distance(entity.dxf.defpoint3)
    return {"words": "".join(labels), "length": length * entity.override().get("dimlfac", 1)}


def texts_among(entities):
    for entity in entities:
        if entity.dxftype() in ("TEXT", "MTEXT", "ATTRIB", "ATTDEF"):
            yield describe_text(entity)
        elif entity.dxftype() == "INSERT":
            for copy in entity.multi_insert() if entity.mcount > 1 else [entity]:
                yield from texts_among([*copy.virtual_entities(), *copy.attribs])


def describe(document):
    # A dimension in a block states the same length however the block is scaled.
    dimensions = [describe_dimension(one) for block in document.blocks for one in block.query("DIMENSION") if one.dimtype <= 1]
    return {"texts": list(texts_among(document.modelspace())), "dimensions": dimensions}


json.dump([describe(ezdxf.readfile(name)) for name in sys.argv[1:]], sys.stdout)
