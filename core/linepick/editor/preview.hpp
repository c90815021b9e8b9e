// What a gesture would do if it ended now. The canvas shows it; the document knows nothing of it.
#pragma once

#include <algorithm>

#include <linepick/edit/path_edit.hpp>
#include <linepick/query/snap.hpp>

namespace linepick {

// One change, made to every selected segment alike.
struct UniformChange {
  Point offset{};
  std::optional<double> width{};
  std::optional<Color> color{};
  // A snapped end, and where it is to be: adding the offset might miss that by a bit.
  std::optional<std::pair<Point, Point>> landing{};

  Point operator()(Point point) const {
    return landing && landing->first == point ? landing->second : point + offset;
  }

  Style operator()(Style style) const {
    style.width = width.value_or(style.width);
    style.color = color.value_or(style.color);
    return style;
  }

  Segment operator()(Segment segment) const {
    segment.a = (*this)(segment.a);
    segment.b = (*this)(segment.b);
    segment.style = (*this)(segment.style);
    return segment;
  }

  friend bool operator==(const UniformChange&, const UniformChange&) = default;
};

struct Area {
  Box box;
  bool encloses = true;  // or else it takes what it touches
};

struct Preview {
  std::optional<UniformChange> uniform{};
  std::vector<Piece> reshaped{};  // segments that each change in a way of their own, or are new
  std::optional<Area> area{};
  std::optional<double> token_radius{};
  std::optional<detail::Snap> snap{};
  Chain to_be_cut{};    // what a click would cut away
  std::string label{};  // to show beside the pointer

  // The segment as `reshaped`, which must be sorted by id, has it.
  Segment reshaped_or(SegmentId id, const Segment& unchanged) const {
    const auto found = std::ranges::lower_bound(reshaped, id, {}, &Piece::id);
    return found != reshaped.end() && found->id == id ? found->segment : unchanged;
  }
};

}  // namespace linepick
