// What a line's stroke has that the released `Style` cannot hold.
#pragma once

#include <linepick/geometry/dashes.hpp>

namespace linepick {

struct StrokeDetail {
  // The widths at the ends of the whole line are in this proportion, and the broader is its
  // style's. So whatever scales the style's width keeps the taper.
  Ends<double> taper{1, 1};
  // The rest belong to the whole path, as its cap and join do.
  double miter_limit = 0;  // 0 if the style's whole number is exact
  SharedDashes dashes{};
  bool has_unknown_dashes = false;  // a DXF names a linetype for it that nothing defines

  bool is_tapered() const { return taper.a != taper.b; }
  bool is_usual() const {
    return !is_tapered() && miter_limit == 0 && !dashes && !has_unknown_dashes;
  }
  void scale_dashes(double factor) {
    if (dashes && factor != 1) dashes = dashes->scaled(factor);
  }

  friend bool operator==(const StrokeDetail& one, const StrokeDetail& other) {
    return one.taper == other.taper && one.miter_limit == other.miter_limit &&
           same_dashes(one.dashes, other.dashes) &&
           one.has_unknown_dashes == other.has_unknown_dashes;
  }
};

// Each getter gives back the very bits that its setter was given.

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
  return detail.miter_limit != 0 ? detail.miter_limit : style.miter_limit;
}
// It must be 1 or more.
inline void set_miter_limit(Style& style, StrokeDetail& detail, double limit) {
  style.miter_limit = static_cast<std::uint8_t>(std::lround(std::min(limit, 255.0)));
  detail.miter_limit = limit == style.miter_limit ? 0 : limit;
}

// All that says how a line looks.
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
