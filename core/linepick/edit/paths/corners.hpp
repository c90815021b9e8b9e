// Fillets and chamfers. A corner is where two straight lines or arcs end at an angle, joined or
// not.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

// Each end goes by its line's id.
struct Corner {
  SegmentEnd one;
  SegmentEnd other;
  Point place;
  std::vector<SegmentId> specks{};  // lines of next to no length, between the two
};

// Those where both lines are among these, which must be in rising order.
std::vector<Corner> corners_among(const Document& document, std::span<const SegmentId> ids);
// The nearest within reach, on layers that can be edited.
std::optional<Corner> corner_near(const Document& document, Point point, double reach);

struct CornerCut {
  enum class Kind { fillet, chamfer };

  Kind kind = Kind::fillet;
  double size = 0;  // a fillet's radius, or how far back along each line a chamfer begins
};

struct CutCorners {
  Edit edit;
  std::vector<Point> too_tight{};  // the corners that there was no room in, which stay
};
// A line that is used up goes.
CutCorners cut_corners(const Drawing& drawing, std::span<const Corner> corners, CornerCut cut);

// What would take one corner's place. Absent if there is no room.
std::optional<Line> corner_piece(const Drawing& drawing, const Corner& corner, CornerCut cut);

}  // namespace linepick
