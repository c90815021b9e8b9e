// The parts of a stroke that do not fit in a `Style`. A `Segment` is kept to the size of one cache
// line, and few have a taper or dashes, so these are kept in a table beside the segments.
#pragma once

#include <linepick/geometry/ink/dashes.hpp>

namespace linepick {

struct StrokeDetail {
  // The widths at the two ends of the whole line or curve, of which only the ratio matters. The
  // broader end has the style's width, so scaling that width keeps the taper.
  Ends<double> taper{1, 1};
  // The members below apply to the whole path, as its cap and join do.
  //
  // `Style` has one byte for the mitre limit, which holds the nearest whole number up to 255. This
  // is the remainder, so the limit is the sum of the two. Use `miter_limit_of` and
  // `set_miter_limit`.
  double miter_remainder = 0;
  SharedDashes dashes{};
  bool has_unknown_dashes = false;  // it names a DXF linetype that is not defined

  bool is_tapered() const { return taper.a != taper.b; }
  bool is_default() const {
    return !is_tapered() && miter_remainder == 0 && !dashes && !has_unknown_dashes;
  }
  void scale_dashes(double factor) {
    if (dashes && factor != 1) dashes = dashes->scaled(factor);
  }

  friend bool operator==(const StrokeDetail& one, const StrokeDetail& other) {
    return one.taper == other.taper && one.miter_remainder == other.miter_remainder &&
           same_dashes(one.dashes, other.dashes) &&
           one.has_unknown_dashes == other.has_unknown_dashes;
  }
};

// These functions read and write values that are split between a `Style` and a `StrokeDetail`. Each
// getter returns exactly what its setter was given, with no rounding.

inline Ends<double> widths_of(const Style& style, const StrokeDetail& detail) {
  const auto [a, b] = detail.taper;
  if (a == b) return {style.width, style.width};
  if (a > b) return {style.width, b * (style.width / a)};
  return {a * (style.width / b), style.width};
}
inline void set_widths(Style& style, StrokeDetail& detail, Ends<double> widths) {
  style.width = std::max(widths.a, widths.b);
  detail.taper = widths.a == widths.b ? StrokeDetail{}.taper : widths;
}

inline double miter_limit_of(const Style& style, const StrokeDetail& detail) {
  return style.miter_limit + detail.miter_remainder;
}
// The limit must be at least 1.
inline void set_miter_limit(Style& style, StrokeDetail& detail, double limit) {
  style.miter_limit = static_cast<std::uint8_t>(std::lround(std::min(limit, 255.0)));
  detail.miter_remainder = limit - style.miter_limit;  // exact, so the sum gives `limit` back
}

// Everything that determines how a line is stroked.
struct FullStyle {
  Style style{};
  StrokeDetail detail{};

  Ends<double> widths() const { return widths_of(style, detail); }
  double miter_limit() const { return miter_limit_of(style, detail); }
  void set_widths(Ends<double> widths) { linepick::set_widths(style, detail, widths); }
  void set_miter_limit(double limit) { linepick::set_miter_limit(style, detail, limit); }
  void scale(double factor) {
    style.width *= factor;
    detail.scale_dashes(factor);
  }

  friend bool operator==(const FullStyle&, const FullStyle&) = default;
};

}  // namespace linepick
