// Prints the group codes that state a filled area, as a HATCH or a SOLID.
#pragma once

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/syntax/codes.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

// Prints all that is particular to a HATCH. It is associative if its first loop has an outline.
void write_hatch(const FilledArea& area, AcadVersion version, Output& out);

// These print parts of a HATCH: its loops, from group 91 on, and the lines of a pattern's family
// after a transform, from group 53 on.
void write_loops(std::span<const FillLoop> loops, AcadVersion version, Output& out);
void write_family(const PatternLines& family, const Transform& transform, Output& out);

// Returns the angle (group 52) and the scale (41) that come nearest to a pattern's placement.
std::pair<double, double> angle_and_scale_of(const Transform& placement);

// Returns the corners in the order of a SOLID's groups 10 to 13, or nothing unless the loops are
// one polygon with three or four.
std::optional<std::array<Point, 4>> corners_of_solid(std::span<const FillLoop> loops);

}  // namespace linepick::dxf
