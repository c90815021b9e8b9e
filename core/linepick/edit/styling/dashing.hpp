// Choosing dashes, and making real lines of them.
#pragma once

#include <array>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

enum class DashPattern { solid, dashed, dotted, dash_dot };
inline constexpr std::array<std::string_view, 4> dash_pattern_names{"solid", "dashed", "dotted",
                                                                    "dash-dot"};

// One of those, or else lengths of dashes and gaps by turns.
struct DashChoice {
  DashPattern pattern = DashPattern::solid;
  std::vector<double> lengths{};
};

// A pattern is sized to the style's width, or to `least_width` if that is more, and allows for its
// caps.
SharedDashes dashes_for(const DashChoice& choice, const Style& style, double least_width);
// The one that they are most like. Absent if there is none.
std::optional<DashPattern> pattern_like(const SharedDashes& dashes);

// Both are for the whole paths of these lines.
Edit set_dashes(const Drawing& drawing, std::span<const SegmentId> ids, const DashChoice& choice,
                double least_width);
// Throws an Error if that would make too many lines.
Edit break_into_dashes(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick
