// Prints the content of a layer in a fresh SVG file: its groups, shapes and paths.
//
// The layer's group states the style of its first line. Each path is the element that
// `ElementPlanner` chooses, and states only what differs from its layer.
#pragma once

#include <linepick/io/svg/writing/definitions.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/strokes/path_ruler.hpp>

namespace linepick::svg {

class ElementPrinter {
 public:
  // `hairline` is the width that is written for a line of width 0.
  ElementPrinter(const Drawing& drawing, double hairline, Definitions& definitions, Output& out);

  // Finishes the start tag of the layer's group, and prints its content. A sublayer would inherit
  // from the layer around it, so it states even SVG's defaults. `depth` is how many elements are
  // around the content, and `opacity` is what they apply to it.
  void print_layer(LayerId layer, bool is_a_sublayer, std::size_t depth, double opacity = 1);
  // Adds the last definitions, and reports what could not be kept.
  void finish(LossReport& losses);

 private:
  struct OpenGroup {
    ObjectId id;
    double opacity_outside;
  };

  // The value must need no escaping.
  template <class Value>
  void print_attribute(Attribute attribute, const Value& value) {
    out_.print(R"( {}="{}")", name_of(attribute), value);
  }
  void print_properties(const PropertyValues& properties);
  void print_opacity(Attribute attribute, std::uint8_t alpha);
  void apply_opacity(const Object& object);

  void close_groups(std::size_t count_left);
  void enter_groups_of(SegmentId id);
  void print_piece(const ShapePiece& piece);
  void print_content(const Object& shape);
  void print_filled_shape(const ShapePiece& piece);
  void print_clip(const Clip* clip);  // which may be null
  void print_fill(const ShapePiece& piece);
  void print_strokes(const ShapePiece& piece);
  void print_mixed_path(const ElementPlan& plan, const Markers* markers);

  // These leave the tag unfinished.
  void print_stroked(std::span<const Subpath> paths, const ShapePlan& shape, Color color,
                     const Object& object);
  void print_geometry(std::span<const Subpath> paths);
  void print_polyline(const Subpath& lines);
  void print_ellipse(const UprightEllipse& ellipse, const PathData& data);
  void print_taper(const Subpath& lines, Color color);
  void print_stroke_color(Color color, const Object& object);
  void print_width(double width);
  void print_caps_and_joins(const FullStyle& wanted, const CapsAndJoins& inherited);

  const Drawing& drawing_;
  double hairline_;
  Definitions& definitions_;
  Output& out_;
  FileCoordinateMapper placing_;
  ElementPlanner planner_{drawing_};
  MarkerTable markers_{drawing_};
  PathRuler ruler_{drawing_};

  FullStyle layer_style_;                // what the current layer's group states
  std::vector<ObjectId> wanted_groups_;  // a buffer for `enter_groups_of`
  std::vector<OpenGroup> open_groups_;
  std::size_t most_open_groups_ = 0;
  double opacity_ = 1;  // what the open elements apply to the next one
  std::size_t fitted_splines_ = 0;
  std::size_t lost_gradients_ = 0;
  std::size_t lost_markers_ = 0;
};

// Returns the elements of a marker's content. `opacity` is what will be applied to them.
std::string print_marker_content(const Drawing& content, double opacity, Definitions& definitions);

}  // namespace linepick::svg
