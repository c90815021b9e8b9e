// Decides which SVG elements stand for a drawing's paths, and what style each must have. The writer
// of fresh files (writer.cpp) prints the plan, and the patcher (patch/paths/element_writer.cpp)
// applies it to copies of the source's elements. Neither decides the structure for itself.
//
//   a path of one style      one stroked shape, which paths of the same style may share
//   a tapered path           one filled outline (extensions/tapers.hpp)
//   a path of mixed styles   a group with one of the above for each run of lines of one style
//   a fill whose outline     a group whose first child is only the fill, and whose other children
//   cannot be one shape      are the above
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
#include <linepick/model/strokes/stroke_detail.hpp>

namespace linepick::svg {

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

  // Returns whether one shape can be both the fill of these paths and their stroke. If it cannot,
  // they need the group that `plan_fill_group` gives.
  bool can_share_shape_with_fill(std::span<const Subpath> paths) const;
  static GroupPlan plan_fill_group();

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
