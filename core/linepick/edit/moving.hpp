// Moving lines or one end, with the neighbours that stretch to follow: those next in the path or,
// with `keep_joints`, all that end at the same point.
#pragma once

#include <functional>

#include <linepick/edit/path_edit.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/joints.hpp>

namespace linepick {

// The ends of other lines that follow these. Sorted, as are those below.
std::vector<SegmentEnd> ends_following_lines(const Document& document, const IdSet& lines,
                                             bool keep_joints);
// The end itself, the other ends of `lines` at that point, and those that follow them.
std::vector<SegmentEnd> ends_following_end(const Document& document, const IdSet& lines,
                                           SegmentEnd moving, bool keep_joints);

// The segments of these sorted ends, with each of the ends put where `moved` says.
std::vector<Piece> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                   const std::function<Point(Point)>& moved);

// Their thickness stays.
Edit transform_lines(const Document& document, const IdSet& lines, const Transform& transform,
                     bool keep_joints, std::string name);
Edit move_end(const Document& document, const IdSet& lines, SegmentEnd end, Point place,
              bool keep_joints);

}  // namespace linepick
