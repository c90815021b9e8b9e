// Moving lines or one end, with the neighbours that stretch to follow: those next in the path or,
// with `keep_joints`, all that end on them.
#pragma once

#include <functional>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

// The ends of other lines that follow these. Sorted, as are those below.
std::vector<SegmentEnd> ends_following_lines(const Document& document, const IdSet& lines,
                                             bool keep_joints);
// The end itself, the other ends of `lines` at that point, and those that follow them.
std::vector<SegmentEnd> ends_following_end(const Document& document, const IdSet& lines,
                                           SegmentEnd moving, bool keep_joints);

// What happens to whatever moves.
struct Motion {
  Transform transform{};
  // A snapped point, and where it is to be: the transform might miss that by a bit.
  std::optional<std::pair<Point, Point>> landing{};

  static Motion of_point(Point from, Point to) {
    return {Transform::translation(to - from), {{from, to}}};
  }

  // Adding nothing turns -0 into 0.
  Point operator()(Point point) const {
    return landing && landing->first == point ? landing->second : transform(point) + Point{};
  }
  Line operator()(Line piece, Unit unit) const;
};

// The lines of these ends, with the ends moved, in the order of their ids.
std::vector<Line> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                  const Motion& motion);

// These lines in their new shapes, and with `keep_joints`, those that rested on a straight one and
// would have been left behind. They end at the same share of it. All are in the order of their ids.
std::vector<Line> with_resting_lines(const Document& document, const IdSet& moved,
                                     std::vector<Line> stretched, bool keep_joints);

// Moves `lines`, and gives `others` their shapes.
Edit move_lines(const Drawing& drawing, std::span<const SegmentId> lines, const Motion& motion,
                std::span<const Line> others, std::string name);

// These curves in their new shapes, and the lines that follow their ends, in the order of their
// ids. Where two of them meet, the first says where, and the other is bent to suit.
std::vector<Line> with_followers(const Document& document, std::vector<Line> curves,
                                 bool keep_joints);

// Their thickness stays.
Edit transform_lines(const Document& document, const IdSet& lines, const Motion& motion,
                     bool keep_joints, std::string name);
Edit move_end(const Document& document, const IdSet& lines, SegmentEnd end, Point place,
              bool keep_joints);

}  // namespace linepick
