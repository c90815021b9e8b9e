// A curve with the chords that stand for it. The index, the token and the shaders know only those.
//
// The chords follow from the curve and the drawing's unit alone, so a saved curve comes back with
// the very same ones.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

// How far the chords of a curve may stray from it.
double chord_tolerance(const Curve& curve, Unit unit);
// It stops counting, with an Error, at the limit on segments.
double count_chords(const Curve& curve, double tolerance);

class TessellatedCurve : public Curve {
 public:
  // Throws an Error if it passes a limit.
  TessellatedCurve(Curve curve, double tolerance);

  std::uint32_t chords() const { return chords_; }
  double sag() const { return sag_; }
  // The t at which a chord starts. The last stop, `chords()`, is 1.
  double stop(std::uint32_t index) const {
    return stops_.empty() ? static_cast<double>(index) / chords_ : stops_[index];
  }
  // Of the chord that holds this t.
  std::uint32_t index_at(double t) const;
  // `chord` must be that one.
  CurveSpan span(std::uint32_t index, const Segment& chord) const {
    return {chord, this, stop(index), stop(index + 1), sag_};
  }
  // Of the true curve, and the share of that which comes before a chord.
  double length() const;
  double share_before(std::uint32_t index) const;
  Ends<double> widths_of_chord(Ends<double> of_curve, std::uint32_t index) const {
    return {std::lerp(of_curve.a, of_curve.b, share_before(index)),
            std::lerp(of_curve.a, of_curve.b, share_before(index + 1))};
  }
  // The share before any t, and the way back.
  double share_at(double t) const;
  double t_at_share(double share) const;
  std::size_t bytes() const;

 private:
  CurveSpan span(std::uint32_t index) const {
    return span(index, {at(stop(index)), at(stop(index + 1))});
  }
  // How far along it each stop is. Only tapers and dashes ask, so it is measured when they do.
  const std::vector<double>& stations() const;

  mutable std::vector<double> stations_;
  mutable std::once_flag measured_;
  std::vector<double> stops_;  // empty where they are even
  std::uint32_t chords_ = 0;
  double sag_;
};

using SharedCurve = std::shared_ptr<const TessellatedCurve>;

// Null if the curve is straight.
SharedCurve tessellate(Curve curve, Unit unit);

// Which chord of which curve a segment is. With no curve, it is a straight line.
struct Chord {
  SharedCurve curve{};
  std::uint32_t index = 0;

  friend bool operator==(const Chord&, const Chord&) = default;
};

}  // namespace linepick
