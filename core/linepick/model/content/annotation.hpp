// An annotation is a small drawing of outlines and texts that is picked and moved as one thing, and
// is not sent to a machine: a dimension, a leader or a table.
#pragma once

#include <linepick/model/content/length_format.hpp>
#include <linepick/model/content/text_layout.hpp>

namespace linepick {

// A text in an annotation.
struct Label {
  SharedText text{};
  Transform placing{};
  std::optional<Color> color{};  // replaces the object's fill, for letters with no colour
};

// What a dimension measures. See dimensions.hpp.
struct Dimension {
  enum class Kind : std::uint8_t {
    linear,   // the distance between two points, along `direction`
    aligned,  // the whole distance between them
    other,    // a radius, an angle or the like, which is never worked out again
  };

  Kind kind = Kind::aligned;
  // The points of the drawing that it measures. The first two kinds have exactly two.
  std::vector<Point> points{};
  Point line_point{};     // any point of the dimension line, which is the one with the arrows
  Point direction{1, 0};  // a unit vector
  double factor = 1;      // the length that it states, for a distance of 1
  LengthFormat format{};
  // Its text was typed in, and is not the length. It then does not change.
  bool has_fixed_text = false;
  // What it measures has changed, and its text has not.
  bool is_stale = false;

  bool is_valid() const;
  // These two are only for the first two kinds.
  Point axis() const;
  double stated_length() const { return std::abs(dot(points[1] - points[0], axis())) * factor; }

  friend bool operator==(const Dimension&, const Dimension&) = default;
};

struct Annotation {
  std::vector<PaintedOutline> outlines{};
  std::vector<Label> labels{};  // painted over the outlines
  std::optional<Dimension> dimension{};

  Box bounds() const;
  // Makes the parts that have this colour take their shape's instead.
  void inherit(Color color);
};

}  // namespace linepick
