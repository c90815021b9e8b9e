// Turns the outlines of glyphs and annotations (model/content/outline.hpp) into polylines.
//
// Wang's formula gives the number of equal steps that bring a Bézier within a tolerance of its
// chords. A glyph is flattened once for each power of two of its size on the screen, in its own
// coordinates, and all of its uses share the result. An outline that is very large on the screen is
// flattened for each use instead, and its curves are halved so that only what is in sight is
// refined.
#pragma once

#include <unordered_map>

#include <linepick/model/content/outline.hpp>

#include "render/painting/pixel_mapping.hpp"

namespace linepick {

struct FlatOutline {
  struct Path {
    std::size_t end;  // the index after its last point
    bool is_closed;
  };

  std::vector<Point> points{};
  std::vector<Path> paths{};
  double signed_area = 0;  // its sign says which way the outer contours run

  // Calls `visit(points, is_closed)` for each path.
  template <class Visit>
  void for_each_path(Visit visit) const {
    std::size_t first = 0;
    for (const auto& [end, is_closed] : paths) {
      visit(std::span(points).subspan(first, end - first), is_closed);
      first = end;
    }
  }
};

class OutlineFlattener {
 public:
  // The result is in the outline's coordinates, and is valid until the next call. It is accurate
  // where `mapping` puts it within `region`. The outline must outlive the flattener.
  const FlatOutline& flatten(const Outline& outline, const PixelMapping& mapping,
                             const Box& region);

 private:
  struct Key {
    const Outline* outline;
    int scale_exponent;

    friend bool operator==(const Key&, const Key&) = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return std::hash<const Outline*>()(key.outline) +
             static_cast<std::size_t>(key.scale_exponent);
    }
  };

  std::unordered_map<Key, FlatOutline, KeyHash> cache_;
  std::size_t cached_points_ = 0;
  FlatOutline uncached_;
};

}  // namespace linepick
