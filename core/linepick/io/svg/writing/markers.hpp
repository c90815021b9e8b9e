// The markers that show the caps and joints of a path of mixed styles.
//
// Such a path is written as several elements, and SVG draws no joint between two elements. A marker
// fills that gap on screen. A cutter or a plotter ignores markers, so it follows only the lines.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick::svg {

// What is drawn over one end of a shape. A butt cap with no joint needs no marker.
struct EndMarker {
  Cap cap = Cap::butt;
  std::optional<EndShape> joint{};
  SegmentId id = no_segment;  // the segment that ends at the joint
  Color color{};
};

constexpr Attribute marker_property_at(End end) {
  return end == End::a ? Attribute::marker_start : Attribute::marker_end;
}

// Collects the `marker` elements that a file needs. An id follows from what its marker draws, so
// equal markers are shared.
class MarkerTable {
 public:
  explicit MarkerTable(const Drawing& drawing) : drawing_(drawing) {}

  // Returns the value for `marker-start` or `marker-end`, which is empty if nothing need be drawn.
  // `is_mirrored` says whether the shape's user space is a mirror image of the drawing.
  std::string add(const EndMarker& marker, End end, bool is_mirrored);

  const std::map<std::string, std::string>& elements_by_id() const { return elements_by_id_; }

 private:
  std::string add_joint(const EndMarker& marker, End end, bool is_mirrored);
  std::string define(const std::string& id, std::string_view shape, Color color);

  const Drawing& drawing_;
  std::map<std::string, std::string> elements_by_id_;
};

// Returns whether the id has the form of those in a `MarkerTable`.
bool is_our_marker(std::string_view id);

}  // namespace linepick::svg
