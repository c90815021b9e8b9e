// An object is a shape or a group. Objects hold no geometry: that is all in the drawing's segments,
// each of which may belong to one object. So whatever moves, copies, restacks or deletes segments
// does the same to their objects, and a line that belongs to none costs nothing.
//
// A *shape* is some paths that are painted together: their fill, their strokes, and then their
// markers. The fill normally lies inside the shape's own lines, each path being closed by a
// straight edge if it is open. Those paths are consecutive in the paint order.
//
// A fill that its lines do not enclose has a *boundary* instead. That is a run of segments like any
// other, except that they are not lines: they are never stroked, counted, snapped to or plotted. A
// DXF hatch has a boundary and no lines. A shape that has been cropped or clipped has both, and its
// lines may then be anywhere in the paint order.
//
// A text, a picture or a dimension is a shape whose boundary is a frame around its `content`.
//
// A *group* holds lines, shapes and other groups that are picked and moved together.
#pragma once

#include <array>

#include <linepick/model/content/content.hpp>
#include <linepick/model/objects/paint.hpp>

namespace linepick {

class Drawing;

// An object's id is never reused. An object that has no segments left no longer shows anywhere.
using ObjectId = std::uint32_t;
inline constexpr ObjectId no_object = 0;

// A small drawing that is repeated at a path's vertices, such as an arrowhead.
struct Marker {
  // Its origin goes on the vertex, and its x axis along the path.
  std::shared_ptr<const Drawing> content;
  Box bounds{};                           // around all that the content paints
  std::optional<double> fixed_degrees{};  // if this is set, it does not turn with the path
  bool reverses_at_start = false;
  // The size of one unit of the content. If this is absent, that is the width of the stroke.
  std::optional<double> fixed_scale{};
};

struct Markers {
  // These go on the shape's first vertex, on its last, and on all those between. Any may be null.
  std::shared_ptr<const Marker> start{};
  std::shared_ptr<const Marker> middle{};
  std::shared_ptr<const Marker> end{};
  // The scale, turn and reflection of the space that the markers are placed in. Its origin is 0.
  Transform axes{};

  friend bool operator==(const Markers&, const Markers&) = default;
};

// The part of a line from one value of its parameter to another. It runs backwards if `to` is less.
struct TracedPart {
  SegmentId line = no_segment;
  double from = 0;
  double to = 1;

  friend bool operator==(const TracedPart&, const TracedPart&) = default;
};

// Links a loop of a boundary to the lines that it lies along. See editing/traced_loops.hpp.
struct TracedLoop {
  SegmentId boundary = no_segment;    // the loop's first segment
  std::vector<TracedPart> outline{};  // in order round the loop

  friend bool operator==(const TracedLoop&, const TracedLoop&) = default;
};

struct Object {
  enum class Kind : std::uint8_t {
    shape,
    group,
    // This only applies an opacity to its content, as a translucent layer does, and is never
    // picked. A group that has been ungrouped is one too.
    transparent_group,
  };

  Kind kind = Kind::shape;
  ObjectId parent = no_object;  // the group that it is in
  // If this is below 1, the object is painted by itself, and the result is blended in. Its
  // content's colours already include this factor, so that they stay right wherever the content is
  // taken. A painter must divide it out again.
  float opacity = 1;
  bool is_a_layer = false;  // the group was read from an element that is a layer too
  // For a group whose lines were set in a single-stroke font: what they say, so that it can be
  // changed. It has one span, of which only the letters, the font and the alignment count.
  std::shared_ptr<const Text> lettering{};

  // The members below are for shapes.
  std::optional<Fill> fill{};
  bool has_boundary = false;
  // The lines of a shape with no stroke are hairlines in the colour of its fill. They are picked,
  // counted and plotted, but not painted.
  bool has_stroke = true;
  bool strokes_under_fill = false;
  // A fill that stands for the paper. It is painted, but cannot be selected.
  bool is_background = false;
  // Whether the clip applies to the strokes as well as the fill. Lines are cut to their clips when
  // they are read, so this only trims their ink, and is cleared once they have been reshaped.
  bool clips_strokes = false;
  std::shared_ptr<const Clip> clip{};
  std::shared_ptr<const Gradient>
      stroke_gradient{};  // it replaces the lines' colours but not alpha
  std::shared_ptr<const Markers> markers{};
  // For a hatch that follows its outline: reshaping one of those lines reshapes the boundary.
  std::shared_ptr<const std::vector<TracedLoop>> traced_from{};
  // If this is set, the shape has a fill and a boundary, and no lines. See content/content.hpp.
  std::shared_ptr<const Content> content{};

  bool is_a_shape() const { return kind == Kind::shape; }
  // Whether it has a fill that is painted inside its edges, which that of a frame is not.
  bool is_filled_shape() const { return fill && !content; }
  // `winding` is the winding number of the fill's edges about the point. There must be a fill.
  bool fill_shows_at(Point point, int winding) const {
    return is_filled(winding, fill->rule) && (!clip || clip->contains(point));
  }
  // Whether nothing that lies under its fill shows through it. There must be a fill.
  bool is_opaque() const {
    return fill->is_opaque() && (!content || (content->picture && content->picture->is_opaque));
  }
  // Whether it has anything that must be moved along with its segments.
  bool has_placed_paint() const {
    return clip || content || stroke_gradient || markers ||
           (fill && (fill->gradient || fill->pattern));
  }

  friend bool operator==(const Object&, const Object&) = default;
};

// Returns the object with its gradients, pattern, clip and content transformed. Markers are like
// the width of a stroke, and change only by `of_strokes`, which is for a new unit or a reversed y
// axis.
Object transformed(Object object, const Transform& transform, const Transform& of_strokes = {});
// Stops a gradient, which may be null, from following bounds that a cut is about to change.
void fix_in_place(std::shared_ptr<const Gradient>& gradient);

// Says which object a segment is directly in, and whether it is part of that shape's boundary.
struct Membership {
  constexpr Membership() = default;
  // There are never nearly 2^31 objects, so the mask only tells the compiler that the id fits.
  constexpr Membership(ObjectId id, bool bounds_the_fill = false)
      : object(id & 0x7FFF'FFFFU), is_boundary(bounds_the_fill) {}

  ObjectId object : 31 = no_object;
  bool is_boundary : 1 = false;

  friend bool operator==(const Membership&, const Membership&) = default;
};

}  // namespace linepick
