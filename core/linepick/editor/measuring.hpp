// What a ruler between two points would say.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

// A point names the line that is within reach of it, or the hole that it is the centre of.
Measurement measure(const Workspace& space, Point from, Point to, double tolerance);

struct MeasuredValue {
  std::string_view name;
  std::string value;
};
std::vector<MeasuredValue> readings_of(const Workspace& space, const Measurement& measurement);

// These are for a label at the pointer: "40 mm   30°", "dx 12   dy -3" and "12 x 3 mm".
std::string format_length_and_angle(const Workspace& space, Point offset);
std::string format_offset(Point offset);
std::string format_size(const Workspace& space, Point size);

}  // namespace linepick
