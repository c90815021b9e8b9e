// What a click takes in a drawing that has fills and markers as well as lines.
//
// A line whose visible ink is within the tolerance comes first, by the rule in pick_rule.hpp. Ink
// is not visible where an opaque fill or marker is painted over it, or where it is clipped. With no
// such line, the click takes the topmost fill or marker at the point itself. So with no tolerance,
// the answer is the object whose colour is on the screen there.
//
// `PickOptions::accept` is asked about a fill's first segment. What it refuses is not taken, but
// still hides what is under it. A page's background is never taken. Where only centre lines are
// shown, nothing is hidden, there are no fills to take, and a picture is taken only by its frame.
#pragma once

#include <linepick/query/picking/true_lines.hpp>

namespace linepick {

struct ObjectHit {
  // A segment of the line or, for a fill or a marker, the first one of its run (objects.hpp).
  SegmentId id = no_segment;
  bool is_fill = false;  // a fill or a marker was hit, which stands for its whole shape

  friend bool operator==(const ObjectHit&, const ObjectHit&) = default;
};

// Works as `pick_line` does, but passes over the lines that are hidden at that place.
std::optional<Hit> pick_visible_line(const Document& document, Point point,
                                     const PickOptions& options, Shown shown = Shown::ink);

std::optional<ObjectHit> pick_object(const Document& document, Point point,
                                     const PickOptions& options, Shown shown = Shown::ink);

// Returns all that is at the point, whether hidden or not. What `pick_object` takes comes first,
// then the lines, nearest first, and then the fills, topmost first. A curve may be listed more than
// once, by several of its chords.
std::vector<ObjectHit> pick_all_objects(const Document& document, Point point,
                                        const PickOptions& options, Shown shown = Shown::ink);

}  // namespace linepick
