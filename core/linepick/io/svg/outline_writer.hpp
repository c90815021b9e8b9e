// Writes the shape of a run of lines: an element's name, and the attributes that give its outline.
#pragma once

#include <span>

#include <linepick/io/loss_report.hpp>
#include <linepick/io/patch/placing.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick::svg {

using Ids = std::span<const SegmentId>;

std::string text_of(Point point);

// Path data twice over: in SVG's terms, and in ours.
class PathData {
 public:
  enum class Fidelity { exact, rounded, other_curves };

  std::string plain;
  std::string exact;
  Fidelity plain_is = Fidelity::exact;
  std::size_t fitted = 0;  // splines that could only be approximated

  void add(std::string_view commands);
  // As a subpath.
  void add(const Drawing& drawing, Ids run, bool closed, const Placing& placing);

 private:
  void add_curve(const Curve& curve, double tolerance);
  void add_arc(const Curve& curve);
};

struct Ellipse {
  Point centre;
  Point radii;
  Curve curve;

  // What SVG makes of those numbers: it starts at the right, and turns towards +y.
  Curve as_read() const;
};

// Absent unless the run is a whole ellipse that needs no transform.
std::optional<Ellipse> upright_ellipse(const Drawing& drawing, Ids run, bool closed,
                                       const Placing& placing);

// Leaves the tag open. Returns how many splines could only be approximated.
std::size_t write_outline(const Drawing& drawing, Ids run, bool closed, Output& out);
void note_fitted_splines(std::size_t count, LossReport& losses);

}  // namespace linepick::svg
