// Fillets and chamfers. A corner is a point at which exactly two straight lines or circular arcs
// end at an angle, whether or not they are joined in a path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

struct LineCorner {
  // The two ends that meet. For an arc, the id is that of its first chord.
  SegmentEnd one;
  SegmentEnd other;
  Point place;
  // Lines of negligible length that lie between the two in their path. Cutting removes them.
  std::vector<SegmentId> tiny_lines{};
};

// Returns the corners whose two lines are both among `ids`, which must be in ascending order.
std::vector<LineCorner> find_corners(const Document& document, std::span<const SegmentId> ids);
// Returns the nearest corner within `reach` on an editable layer.
std::optional<LineCorner> find_nearest_corner(const Document& document, Point point, double reach);

struct CornerCut {
  enum class Kind { fillet, chamfer };

  Kind kind = Kind::fillet;
  double size = 0;  // a fillet's radius, or how far back along each line a chamfer begins
};

struct CornerCutResult {
  Edit edit;
  std::vector<Point> too_tight{};  // the corners that are left alone because the cut does not fit
};
// Cuts the corners in the order given. A line that the cuts use up entirely is removed.
CornerCutResult cut_corners(const Drawing& drawing, std::span<const LineCorner> corners,
                            CornerCut cut);

// Returns the arc or the straight line that would replace the corner, if the cut fits.
std::optional<Line> preview_corner_cut(const Drawing& drawing, const LineCorner& corner,
                                       CornerCut cut);

}  // namespace linepick
