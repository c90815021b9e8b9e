// Questions about a drawing's shapes and groups, which are described in object.hpp.
//
// A *run* is a longest range of the paint order whose segments are on one layer and have the same
// membership. A fill is painted inside one run, just before that run's strokes.
#pragma once

#include <linepick/model/objects/object_table.hpp>

namespace linepick {

inline bool are_in_one_run(const Drawing& drawing, SegmentId id, SegmentId other) {
  return membership_of(drawing, id) == membership_of(drawing, other) &&
         drawing[id].layer == drawing[other].layer;
}

// Returns the run that holds the segment. This takes time in proportion to the run's length.
std::span<const SegmentId> run_of(const Drawing& drawing, SegmentId id);

// Calls `visit` with each run of the ids, which must be in paint order.
template <class Visit>
void for_each_run(const Drawing& drawing, std::span<const SegmentId> ids, Visit visit) {
  while (!ids.empty()) {
    std::size_t count = 1;
    while (count < ids.size() && are_in_one_run(drawing, ids[0], ids[count])) ++count;
    visit(ids.first(count));
    ids = ids.subspan(count);
  }
}

// Returns the fill that the segment helps to enclose, or null if it encloses none.
inline const Fill* fill_inside(const Drawing& drawing, SegmentId id) {
  const Object& object = object_of(drawing, id);
  return object.fill && object.has_boundary == is_boundary(drawing, id) ? &*object.fill : nullptr;
}

// Whether the segment has a stroke that is painted. An edge whose fill is in some other object is,
// as a hairline, since nothing else may show where it is.
inline bool is_stroked(const Drawing& drawing, SegmentId id) {
  const Object& object = object_of(drawing, id);
  return !is_boundary(drawing, id) && (object.has_stroke || !object.fill);
}

// Whether the segment is in a fill with no stroke and few edges that covers the page. An SVG's
// reader takes such a shape for the paper, if it is a rectangle and has others over it.
bool is_in_a_page_fill(const Drawing& drawing, SegmentId id);

// Returns the innermost group around the segment, or `no_object`. It may be a transparent one.
ObjectId group_around(const Drawing& drawing, SegmentId id);
// Returns the groups around the segment that can be picked, innermost first.
std::vector<ObjectId> groups_around(const Drawing& drawing, SegmentId id);
// Whether the segment is in the object, either directly or by way of others.
bool is_within(const Drawing& drawing, SegmentId id, ObjectId object);
// Returns the product of the opacities of the object and of the groups around it.
double total_opacity(const Drawing& drawing, ObjectId object);

// Returns the edges of the run's paths, with a straight one added to close each that is open. They
// point into the drawing's curves, and so must not outlive them.
std::vector<CurveSpan> closed_edges_of(const Drawing& drawing, std::span<const SegmentId> run);
// Whether the run's fill, which it must have, covers the point. This allows for its clip.
bool fill_contains(const Drawing& drawing, std::span<const SegmentId> run, Point point);

struct PlacedMarker {
  const Marker* marker;
  Transform to_drawing;  // from the marker's content
};

// Returns the markers on the run's vertices, in the order that they are painted.
std::vector<PlacedMarker> place_markers(const Drawing& drawing, std::span<const SegmentId> run);

// Returns a box that holds the run's fill and markers, and is empty if it has neither.
Box bounds_of_fill_and_markers(const Drawing& drawing, std::span<const SegmentId> run);
// Works as `bounds_of_centre_lines` does, but leaves out what a clip hides of a boundary.
Box clipped_bounds_of(const Drawing& drawing, std::span<const SegmentId> ids);
// Returns the box around all that shows on visible layers, apart from a page's background.
Box painted_bounds(const Drawing& drawing);

// Returns the ids without those of boundary segments.
std::vector<SegmentId> lines_among(const Drawing& drawing, std::span<const SegmentId> ids);
// The frames of texts, pictures and annotations do not count.
std::size_t count_fills(const Drawing& drawing);
// Counts the groups that can be picked, and have any segments left.
std::size_t count_groups(const Drawing& drawing);
// Returns the drawing with no objects. Its lines keep their ids, and its boundaries are gone. This
// is what a machine is given, and a format that holds only lines.
Drawing lines_only(Drawing drawing);

// Lists the segments of each object. Making the lists takes a pass over the whole drawing.
class ObjectMembers {
 public:
  explicit ObjectMembers(const Drawing& drawing);

  // Returns the segments that are directly in the object, in paint order, and then those of each of
  // its descendants.
  std::span<const SegmentId> of(ObjectId id) const {
    return id < ranges_.size() ? std::span(ids_).subspan(ranges_[id].first, ranges_[id].size())
                               : std::span<const SegmentId>();
  }

 private:
  std::vector<SegmentId> ids_;
  std::vector<IndexRange> ranges_;  // by object
};

}  // namespace linepick
