// Measures between two points, and formats measurements for the sidebar and the pointer's label.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// If each point identifies a different line or outline, the result includes the clear gap between
// their ink, which is the area that their strokes paint. A point that has been snapped to the
// centre of an arc or of a small closed outline, such as a hole, identifies that. Any other
// identifies the line within `tolerance` of it.
Measurement measure(const Workspace& workspace, Point from, Point to, double tolerance);

struct MeasuredValue {
  std::string_view name;
  std::string value;
};
// Returns the distance, dx, dy, the angle and any clear gap, formatted for display.
std::vector<MeasuredValue> readings_of(const Workspace& workspace, const Measurement& measurement);

// These return labels for the pointer: "40 mm   30°", "dx 12   dy -3" and "12 x 3 mm".
std::string format_length_and_angle(const Workspace& workspace, Point offset);
std::string format_offset(Point offset);
std::string format_size(const Workspace& workspace, Point size);

}  // namespace linepick
