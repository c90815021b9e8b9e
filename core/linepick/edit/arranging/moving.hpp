// Moving and transforming lines, or one end, while their neighbours stretch to stay connected.
//
// An end of another line *follows* a moving line if it is joined to it in a path or, with
// `keep_joints`, if it lies anywhere on it. `transform_lines` and `move_end` do the whole job. The
// functions before them are its steps, which a drag calls separately: it finds the following ends
// once, and recomputes their lines whenever the pointer moves.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

// Returns the ends of other lines that follow these lines, sorted.
std::vector<SegmentEnd> ends_following_lines(const Document& document, const IdSet& lines,
                                             bool keep_joints);
// Returns all the ends of `lines` that are at the same point as `moving`, and the ends that follow
// those, sorted.
std::vector<SegmentEnd> ends_following_end(const Document& document, const IdSet& lines,
                                           SegmentEnd moving, bool keep_joints);

// A transform that can also take one point exactly to another.
struct Motion {
  Transform transform{};
  // A point, and the snap target that it must land on. The transform might miss it by rounding.
  std::optional<std::pair<Point, Point>> snapped_move{};

  static Motion of_point(Point from, Point to) {
    return {Transform::translation(to - from), {{from, to}}};
  }

  // Adding zero turns -0 into 0.
  Point operator()(Point point) const {
    return snapped_move && snapped_move->first == point ? snapped_move->second
                                                        : transform(point) + Point{};
  }
  Line operator()(Line line, Unit unit) const;
};

// Returns the lines that these sorted ends belong to, with those ends moved, in order of id.
std::vector<Line> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                  const Motion& motion);

// Keeps T-junctions closed if `keep_joints` is set, and otherwise returns `stretched` as it is. A
// line that ended on the middle of a stretched straight line, and would be left off it, is moved to
// end at the same fraction of its length, unless it is among the `moved`. Returns those lines
// together with `stretched`, in order of id.
std::vector<Line> with_t_junctions_kept(const Document& document, const IdSet& moved,
                                        std::vector<Line> stretched, bool keep_joints);

// Returns these reshaped lines, which may also be straight, together with the lines that follow
// their ends, in order of id. Where two of them meet, the earlier decides the point, and the later
// is bent to it.
std::vector<Line> with_joined_lines(const Document& document, std::vector<Line> curves,
                                    bool keep_joints);

// Returns the edit that applies the motion to `lines`, and gives `others` their new shapes.
Edit move_lines(const Drawing& drawing, std::span<const SegmentId> lines, const Motion& motion,
                std::span<const Line> others, std::string name);

// The lines keep their widths, even if the motion scales them.
Edit transform_lines(const Document& document, const IdSet& lines, const Motion& motion,
                     bool keep_joints, std::string name);
Edit move_end(const Document& document, const IdSet& lines, SegmentEnd end, Point place,
              bool keep_joints);

}  // namespace linepick
