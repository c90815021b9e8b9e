// Cuts lines where they cross a boundary, and keeps one side. A line along it counts as inside.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/region.hpp>

namespace linepick {

Edit crop_lines(const Drawing& drawing, std::span<const SegmentId> ids, const Region& region,
                Keep keep);

// What the closed outlines among these lines enclose, less their holes. It must not outlast the
// drawing. Throws an Error if one is open.
Region region_within(const Drawing& drawing, std::span<const SegmentId> ids);

// For whatever else cuts by regions. The first part keeps the line's id.
void list_spans(const Line& line, std::vector<CurveSpan>& spans);
void append_parts(const Line& line, std::span<const LinePart> parts, Unit unit, Chain& chain);

}  // namespace linepick
