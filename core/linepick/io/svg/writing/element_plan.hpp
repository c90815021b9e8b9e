// Decides which SVG elements stand for a drawing's paths, and what style each must have. The writer
// of fresh files (writer.cpp) prints the plan, and the patcher (patch/paths/element_writer.cpp)
// applies it to copies of the source's elements. Neither decides the structure for itself.
//
//   a path of one style      one stroked shape, which paths of the same style may share
//   a tapered path           one filled outline (extensions/tapers.hpp)
//   a path of mixed styles   a group with one of the above for each run of lines of one style
//   a filled shape           one shape, if its lines enclose the fill and have one style; otherwise
//   a
//                            group whose first child is only the fill, and whose others are the
//                            above
//
// Planning takes time in proportion to the segments, and a path of one style allocates nothing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/io/svg/writing/markers.hpp>
#include <linepick/io/svg/writing/outline_text.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick::svg {

// Consecutive paths that are in one shape, or that are plain lines of one group. If the shape's
// boundary is among them, it comes first.
struct ShapePiece {
  SegmentIds ids;
  std::size_t boundary_size;
  const Object& object;
  const Fill* fill;  // null unless these paths enclose it

  SegmentIds boundary() const { return ids.first(boundary_size); }
  SegmentIds lines() const { return ids.subspan(boundary_size); }
  // Returns the paths that enclose the fill.
  SegmentIds outline() const { return boundary_size > 0 ? boundary() : ids; }
};

// Returns the piece that the ids start with. They must be whole paths of one layer, in paint order.
ShapePiece first_piece_of(const Drawing& drawing, SegmentIds ids);

template <class Visit>
void for_each_piece(const Drawing& drawing, SegmentIds ids, Visit visit) {
  while (!ids.empty()) {
    const ShapePiece piece = first_piece_of(drawing, ids);
    visit(piece);
    ids = ids.subspan(piece.ids.size());
  }
}

// Returns the shape's clip if that only trims the ink of these paths, or else null. Lines that a
// clip has cut are written without it.
const Clip* clip_of_strokes(const Object& shape, std::span<const Subpath> paths);

// A shape with no stroke is read as closed hairlines, or as a background
// if it covers the page. Returns whether that would be wrong, so that it needs `linepick:edge`.
bool needs_edge_attribute(const Drawing& drawing, std::span<const Subpath> outlines);

// Whether the segment would be read as a background, if its shape were one plain element.
bool would_be_read_as_background(const Drawing& drawing, SegmentId id);

struct ShapePlan {
  Subpath lines;    // the first path, if several share the shape
  FullStyle style;  // as it must be read back, so its colour includes the group's opacity
  Ends<EndMarker> markers{};

  // A tapered shape, whose width varies, is painted by its fill. Its stroke is not painted, but
  // still records its caps, joins and dashes.
  bool is_tapered() const { return style.detail.is_tapered(); }
};

struct GroupPlan {
  std::vector<std::pair<Attribute, std::string_view>> attributes;
  // An opacity that all of the shapes share belongs on the group, or the joints where they overlap
  // would be painted twice.
  std::uint8_t alpha = 255;

  // Returns what must be painted inside the group for that colour to show.
  Color color_inside(Color color) const {
    if (alpha < 255) color.alpha = 255;
    return color;
  }
};

struct ElementPlan {
  std::size_t path_count = 0;      // how many of the given paths the element holds
  std::optional<GroupPlan> group;  // if this is absent, there is exactly one shape
  std::vector<ShapePlan> shapes;
};

class ElementPlanner {
 public:
  explicit ElementPlanner(const Drawing& drawing) : drawing_(drawing) {}

  // Plans the element for the first path, and for as many of the next as can share it. The result
  // is valid until the next call.
  const ElementPlan& plan(std::span<const Subpath> paths);
  ShapePlan plan_shape(const Subpath& lines) const;

  // Returns whether one element can be both the piece's fill and its strokes. If it cannot, they
  // need the group that `plan_fill_group` gives.
  bool is_one_element(const ShapePiece& piece, std::span<const Subpath> outlines) const;
  bool have_one_style(std::span<const Subpath> paths) const;
  static GroupPlan plan_fill_group(const ShapePiece& piece);

 private:
  std::size_t count_paths_of_one_style(std::span<const Subpath> paths) const;
  void plan_mixed_path(const Subpath& path);

  const Drawing& drawing_;
  ElementPlan plan_;  // kept between calls, so that its storage is reused
};

// Returns the stroke width that stands in for a hairline, which has a width of 0. `bounds` is the
// box around all of the strokes.
double hairline_width(const Properties& properties, const Box& bounds);

// Returns `stroke-dasharray` for an element whose lengths a reader multiplies by `scale`.
std::string dash_array_text(const Dashes& dashes, double scale);

// The caps and joins that an element has before anything is declared. An absent one is unknown.
struct CapsAndJoins {
  static CapsAndJoins of(const FullStyle& style) {
    return {style.style.cap, style.style.join, style.miter_limit()};
  }

  std::optional<Cap> cap{};
  std::optional<Join> join{};
  std::optional<double> miter_limit{};
};

// Calls `declare(property, value)` for the cap, the join and the mitre limit, wherever `present`
// differs from `wanted`.
template <class Declare>
void declare_caps_and_joins(const FullStyle& wanted, const CapsAndJoins& present, Declare declare) {
  if (present.cap != wanted.style.cap)
    declare(Attribute::stroke_linecap, linepick::name_of(wanted.style.cap));
  if (present.join != wanted.style.join)
    declare(Attribute::stroke_linejoin, linepick::name_of(wanted.style.join));
  if (present.miter_limit != wanted.miter_limit())
    declare(Attribute::stroke_miterlimit, wanted.miter_limit());
}

}  // namespace linepick::svg
