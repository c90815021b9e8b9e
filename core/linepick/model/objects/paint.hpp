// What an area is painted with: a colour, a gradient or a pattern of lines, and the clip that
// limits where the paint shows.
//
// Gradients, patterns and clips keep their own coordinates, with a transform into the drawing. So
// moving a shape changes only that transform, and its copies share the rest.
#pragma once

#include <memory>
#include <vector>

#include <linepick/geometry/regions/region.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/model/curves/tessellated_curve.hpp>

namespace linepick {

struct GradientStop {
  double offset = 0;
  Color color{};

  friend bool operator==(const GradientStop&, const GradientStop&) = default;
};

// A gradient as SVG defines it, in a space of its own. A linear one runs from x = 0 to x = 1. A
// radial one runs from its focal circle to the unit circle about the origin.
struct Gradient {
  enum class Kind : std::uint8_t { linear, radial };
  // What is painted beyond the two ends: their colours, or the gradient again and again.
  enum class Spread : std::uint8_t { pad, reflect, repeat };

  Kind kind = Kind::linear;
  Spread spread = Spread::pad;
  // There are at least two, with offsets that rise from 0 to 1 and may repeat.
  std::vector<GradientStop> stops{};
  Point focus{};
  double focus_radius = 0;

  // The gradient's space is mapped into a frame, and the frame into the drawing.
  Transform to_frame{};
  Transform frame_to_drawing{};
  // If this is set, the frame's unit square is the shape's bounding box, and follows that box when
  // the shape is reshaped.
  bool fits_bounds = false;

  Transform to_drawing() const { return frame_to_drawing * to_frame; }
  // Returns the colour at a point of the drawing. This is the reference for the shaders.
  Color color_at(Point point) const;

  friend bool operator==(const Gradient&, const Gradient&) = default;
};

// One family of parallel lines in a hatch pattern, as DXF defines it.
struct PatternLines {
  Point base{};           // where one line's dashes start
  Point direction{1, 0};  // a unit vector
  Point step{};           // from one line's base to the next line's
  // A positive length is drawn, a negative one is a gap, and 0 is a dot. With none, it is solid.
  std::vector<double> dashes{};

  friend bool operator==(const PatternLines&, const PatternLines&) = default;
};

// A pattern is drawn in hairlines, with nothing between them.
struct HatchPattern {
  std::string name{};
  std::vector<PatternLines> families{};
  Transform to_drawing{};

  friend bool operator==(const HatchPattern&, const HatchPattern&) = default;
};

// At most one of `gradient` and `pattern` is set.
struct Fill {
  // With a gradient, the alpha multiplies the gradient's own, and the rest is the colour of its
  // first stop, which stands in for it wherever one colour is needed. Like a line's, the alpha
  // includes the opacity of the shape and its groups.
  Color color{};
  FillRule rule = FillRule::nonzero;
  std::shared_ptr<const Gradient> gradient{};
  std::shared_ptr<const HatchPattern> pattern{};

  // Whether nothing that lies under the fill shows through it.
  bool is_opaque() const;

  friend bool operator==(const Fill&, const Fill&) = default;
};

// The area of one clip path, mask or viewport.
class ClipArea {
 public:
  // The shapes' edges point into the curves, which are kept for that reason.
  ClipArea(std::vector<FilledShape> shapes, std::vector<SharedCurve> curves);

  std::span<const FilledShape> shapes() const { return shapes_; }
  const Region& region() const { return region_; }
  // Unlike the region's own, this box fits curved edges exactly.
  const Box& bounds() const { return bounds_; }
  bool has_several_rings() const { return has_several_rings_; }

 private:
  std::vector<FilledShape> shapes_;
  std::vector<SharedCurve> curves_;
  Region region_;
  Box bounds_;
  bool has_several_rings_;
};

// A shape shows only where it is inside all of the areas.
struct Clip {
  std::vector<std::shared_ptr<const ClipArea>> areas{};
  Transform to_drawing{};

  bool contains(Point point) const;
  // Returns a box, in the drawing's coordinates, outside which nothing shows.
  Box bounds() const;

  friend bool operator==(const Clip&, const Clip&) = default;
};

}  // namespace linepick
