// Formats the geometry of lines as SVG, for both the writer of fresh files and the patcher.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/contour.hpp>
#include <linepick/geometry/regions/rings.hpp>
#include <linepick/io/loss_report.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::svg {

// Consecutive segments that touch end to end: a path of the drawing, or a run of lines in one.
struct Subpath {
  SegmentIds ids;
  bool closed = false;

  static Subpath of_whole_path(const Drawing& drawing, SegmentIds path) {
    return {path, drawing[path.front()].joined_a};
  }
};

// `ids` must consist of whole paths, in paint order.
std::vector<Subpath> subpaths_of(const Drawing& drawing, SegmentIds ids);

std::string text_of(Point point);
constexpr std::string_view name_of(FillRule rule) {
  return rule == FillRule::nonzero ? "nonzero" : "evenodd";
}

// Returns the segments that need a command. Z draws the last one, if that is straight and has a
// length.
SegmentIds drawn_before_closing(const Drawing& drawing, const Subpath& lines);
bool has_curves(const Drawing& drawing, SegmentIds ids);

// Builds the same path data in two forms: `plain` for `d`, and `exact` for `linepick:exact`, which
// lets curves be read back to the bit (extensions/exact_curves.hpp).
class PathData {
 public:
  std::string plain;
  std::string exact;
  std::size_t fitted = 0;  // splines that could only be approximated

  void add(std::string_view commands);
  // Appends one subpath, in the user space that `placing` maps to.
  void add(const Drawing& drawing, const Subpath& lines, const FileCoordinateMapper& placing);

  // Appends closed loops of edges, in which each curve has all of its chords.
  void add_loops(std::span<const CurveSpan> edges);
  // Returns whether the element needs `linepick:exact` as well. A file of linepick's own must read
  // back to the bit, but in another program's file an arc's centre may be rounded.
  bool needs_exact(bool is_native) const {
    return fidelity_ > (is_native ? Fidelity::exact : Fidelity::rounded);
  }

 private:
  // `plain` reads back as the same curves, as the same but for an arc's rounding, or as other
  // curves that stand in for them.
  enum class Fidelity { exact, rounded, other_curves };

  void add_curve(const Curve& curve, double tolerance);
  void add_arc(const Curve& curve);

  Fidelity fidelity_ = Fidelity::exact;  // of `plain`
};

struct UprightEllipse {
  Point centre;
  Point radii;
  Curve curve;

  // Returns whether the element needs `linepick:exact`, as for `PathData`. SVG's ellipse starts at
  // the right and turns towards +y, which this one may not.
  bool needs_exact(bool is_native) const;
};

// Returns nothing unless the lines are one whole ellipse whose axes are those of the user space.
std::optional<UprightEllipse> find_upright_ellipse(const Drawing& drawing, const Subpath& lines,
                                                   const FileCoordinateMapper& placing);

// Returns path data for the outline of a stroke, with no more digits than are needed to be within
// the distance `precision`.
std::string path_data_of(Contour contour, const Transform& transform, double precision);

// Tells the user how many splines other programs will see only approximately.
void note_fitted_splines(std::size_t count, LossReport& losses);

}  // namespace linepick::svg
