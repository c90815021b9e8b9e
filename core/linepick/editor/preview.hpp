// What a gesture would do if it ended now. The canvas shows it; the document knows nothing of it.
#pragma once

#include <algorithm>

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/query/picking/snap.hpp>

namespace linepick {

// One change, made to every selected segment alike.
struct UniformChange {
  Point offset{};
  std::optional<double> width{};
  std::optional<Color> color{};
  std::optional<std::pair<Point, Point>> landing{};  // as in a Motion

  Motion motion() const { return {Transform::translation(offset), landing}; }
  Style operator()(Style style) const {
    style.width = width.value_or(style.width);
    style.color = color.value_or(style.color);
    return style;
  }

  friend bool operator==(const UniformChange&, const UniformChange&) = default;
};

struct AreaPreview {
  Box box;
  bool encloses = true;  // or else it takes what it touches
  std::optional<Keep> crop{};
};

struct Measurement {
  Point from;
  Point to;
  std::optional<Gap> gap{};  // between the ink of the lines that those name
};

struct Preview {
  std::optional<UniformChange> uniform{};
  std::vector<Line> reshaped{};  // lines that each change in a way of their own, or are new
  std::optional<AreaPreview> area{};
  std::optional<double> token_radius{};
  std::optional<Snap> snap{};
  Chain to_be_cut{};                       // what a click would cut away
  std::string label{};                     // to show beside the pointer
  std::optional<Ends<double>> taper{};     // what the selection is to be given
  Chain to_be_added{};                     // what a click would add, in no style
  std::optional<Point> reference_point{};  // that the gesture is measured from
  std::optional<Measurement> measurement{};
  std::string complaint{};  // to show beside the pointer, too

  bool is_under_a_sketch = false;  // of what a form would do

  // Then nothing may lie over the lines.
  bool changes_the_look() const { return taper || (uniform && (uniform->width || uniform->color)); }

  // Null unless the line is among `reshaped`, which must be sorted by id.
  const Line* reshaped_line(SegmentId id) const {
    const auto found = std::ranges::lower_bound(reshaped, id, {}, &Line::id);
    return found != reshaped.end() && found->id == id ? &*found : nullptr;
  }
};

}  // namespace linepick
