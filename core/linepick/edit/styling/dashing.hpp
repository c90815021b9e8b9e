// Giving paths a dash pattern, and breaking dashed paths into a separate line for each dash.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

enum class DashPattern { solid, dashed, dotted, dash_dot };
inline constexpr std::array<std::string_view, 4> dash_pattern_names{"solid", "dashed", "dotted",
                                                                    "dash-dot"};

struct DashChoice {
  DashPattern pattern = DashPattern::solid;
  // Alternate lengths of dashes and gaps. If there are any, `pattern` is ignored.
  std::vector<double> lengths{};
};

// A named pattern is scaled to the style's width, or to `min_width` if that is more. Its dashes are
// shortened by the length of their caps, so that the pattern looks the same with any cap.
SharedDashes make_dashes(const DashChoice& choice, const Style& style, double min_width);
// Returns the named pattern that these dashes resemble, if any.
std::optional<DashPattern> nearest_dash_pattern(const SharedDashes& dashes);

// These two change the whole paths that hold the given lines.
Edit set_dashes(const Drawing& drawing, std::span<const SegmentId> ids, const DashChoice& choice,
                double min_width);
// Throws an Error if the drawing would have too many segments.
Edit break_into_dashes(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
