// Changes the geometry that a HATCH, an MPOLYGON, a SOLID or a TRACE states, and keeps the bytes of
// every tag whose value stays. Points and transforms are in the entity's own plane.
#pragma once

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

// Moves a hatch's loops in whatever form they have, including islands that its style ignores.
// Returns false, and changes nothing, if some point leaves out a coordinate.
bool translate_loops(EditableRecord& hatch, Point by);
void replace_loops(EditableRecord& hatch, std::span<const FillLoop> loops, AcadVersion version);
// A seed is a point that was clicked to make the hatch. With no motion, the seeds are removed.
void move_seeds(EditableRecord& hatch, const std::optional<Transform>& motion);
// `placement` maps the pattern as it was read (reading/fills.hpp) to where it now lies.
void place_pattern(EditableRecord& hatch, const Transform& placement);

// Sets the corners of a SOLID or a TRACE, in the order of its groups.
void set_corners(EditableRecord& solid, const std::array<Point, 4>& corners);

// Gives the entity this type and these groups in place of its own. It keeps its handle, its style
// and its extended data.
void replace_fill(EditableRecord& entity, std::string_view type, std::vector<Field> groups);

}  // namespace linepick::dxf
