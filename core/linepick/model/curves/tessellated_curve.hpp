// A curve together with its division into chords. The spatial index, the collision tests and the
// shaders work only on the chords; exact answers come from the curve.
//
// Arcs and Béziers are divided into equal steps of the parameter t, enough to keep the chords
// within a tolerance. Splines get steps of varying size. The division depends only on the curve and
// the drawing's unit, so a curve that is saved and read back has exactly the same chords.
//
// A "share" below is a fraction of the curve's arc length, which in general is not proportional to
// t.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/model/unit.hpp>

namespace linepick {

// Returns how far the chords of this curve may deviate from it.
double chord_tolerance(const Curve& curve, Unit unit);
// Throws an Error as soon as the count exceeds `max_segments` (model/limits.hpp).
double count_chords(const Curve& curve, double tolerance);

class TessellatedCurve : public Curve {
 public:
  // Throws an Error if the curve needs more chords than the limit on segments.
  TessellatedCurve(Curve curve, double tolerance);

  std::uint32_t chords() const { return chords_; }
  // Returns the tolerance, which bounds the distance between the curve and its chords.
  double sag() const { return sag_; }
  // Returns the t at which a chord starts. For the index `chords()` it returns 1.
  double vertex_t(std::uint32_t index) const {
    return vertex_ts_.empty() ? static_cast<double>(index) / chords_ : vertex_ts_[index];
  }
  // Returns the index of the chord that covers this t.
  std::uint32_t index_at(double t) const;
  // Returns the part of the curve that a chord approximates. `chord` must be the segment at
  // `index`.
  CurveSpan span(std::uint32_t index, const Segment& chord) const {
    return {chord, this, vertex_t(index), vertex_t(index + 1), sag_};
  }
  CurveSpan span(std::uint32_t index) const {
    return span(index, {at(vertex_t(index)), at(vertex_t(index + 1))});
  }
  // Returns the arc length of the exact curve.
  double length() const;
  // Returns the share of the curve that lies before a chord's start.
  double share_before(std::uint32_t index) const;
  // Returns the widths at a chord's ends, given those at the ends of the tapered curve.
  Ends<double> widths_of_chord(Ends<double> of_curve, std::uint32_t index) const {
    return {std::lerp(of_curve.a, of_curve.b, share_before(index)),
            std::lerp(of_curve.a, of_curve.b, share_before(index + 1))};
  }
  // These two convert between t and the share of the curve that lies before it.
  double share_at(double t) const;
  double t_at_share(double share) const;
  // Estimates the memory that the curve holds.
  std::size_t bytes() const;

 private:
  // Returns the arc length from the start to each vertex. Most curves are never asked, so it is
  // measured on first use, which is safe on any thread.
  const std::vector<double>& arc_lengths() const;

  mutable std::vector<double> arc_lengths_;
  mutable std::once_flag measured_;
  std::vector<double> vertex_ts_;  // the t of each vertex; empty if they are evenly spaced
  std::uint32_t chords_ = 0;
  double sag_;
};

using SharedCurve = std::shared_ptr<const TessellatedCurve>;

// Returns null if the curve is straight. Throws an Error if its coordinates or its number of chords
// exceed the limits in model/limits.hpp.
SharedCurve tessellate(Curve curve, Unit unit);

// Returns the smallest box around the whole curve.
Box bounds_of(const Curve& curve);

// Says which chord of which curve a segment is. With no curve, the segment is a straight line.
struct Chord {
  SharedCurve curve{};
  std::uint32_t index = 0;

  friend bool operator==(const Chord&, const Chord&) = default;
};

}  // namespace linepick
