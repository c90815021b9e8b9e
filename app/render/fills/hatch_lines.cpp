#include "render/fills/hatch_lines.hpp"

#include <linepick/geometry/regions/scanlines.hpp>

namespace linepick {
namespace {

// A pattern whose hairlines would cover more than this fraction of the area is only a tint, of
// this strength.
constexpr double max_hatch_density = 0.6;
// However sparse their dashes, lines that are fewer pixels apart than this are too many to follow.
constexpr double min_hatch_spacing = 0.05;
// Dashes that repeat within fewer pixels than this merge into a solid line.
constexpr double min_hatch_period = 2;

// One family of lines as it appears in pixels. A point's *height* counts the lines from the one
// through the base, and its distance along a line is measured from where that line's dashes start.
class HatchFamily {
 public:
  HatchFamily(const PatternLines& lines, const PixelMapping& mapping)
      : lines_(lines),
        base_(mapping.point(lines.base)),
        direction_(mapping.vector(lines.direction)),
        step_(mapping.vector(lines.step)) {
    for (const double dash : lines.dashes) period_ += std::abs(dash);
  }

  // Returns the distance between neighbouring lines, in pixels.
  double spacing() const { return std::abs(cross(direction_, step_)) / length(direction_); }

  // Returns the fraction of the area that the lines cover. Every dash takes at least a pixel.
  double density() const {
    if (!(spacing() > 0)) return 1;
    if (is_solid()) return 1 / spacing();
    double inked = 0;
    for (const double dash : lines_.dashes)
      inked += dash < 0 ? 0 : std::max(dash * length(direction_), 1.0);
    return inked / (period_ * length(direction_)) / spacing();
  }

  // `visible` is in pixels.
  void for_each_dash(const FillOutline& outline, FillRule rule, const Box& visible,
                     const std::function<void(Point, Point)>& visit) const {
    Box range;  // of distances along the lines, and of heights
    for (const Point corner : visible.corners()) {
      const ScanPoint point = to_scan_point(corner);
      range.include(Point{point.along, point.height});
    }
    // Beyond this, a double cannot count the lines or the repeats one by one.
    const double farthest = length(range.min) + length(range.max);
    if (!(farthest < 1e14) || (!is_solid() && farthest > 1e14 * period_)) return;

    ScanlineFill fill;
    for (const FillOutline::Edge& edge : outline.edges()) {
      const ScanPoint from = to_scan_point(edge.from);
      const ScanPoint to = to_scan_point(edge.to);
      if (!std::isfinite(from.height + from.along + to.height + to.along)) return;
      const CrossedScanlines crossed(std::clamp(from.height, range.min.y, range.max.y),
                                     std::clamp(to.height, range.min.y, range.max.y),
                                     IncludedEnd::lower);
      crossed.for_each([&](double height) {
        const double t = (height - from.height) / (to.height - from.height);
        fill.add_crossing({height, std::lerp(from.along, to.along, t)}, crossed.direction());
      });
    }
    fill.for_each_interval([&](ScanPoint from, ScanPoint to, int winding) {
      const Interval part{std::max(from.along, range.min.x), std::min(to.along, range.max.x)};
      if (is_filled(winding, rule) && part.from < part.to) cut_dashes(from.height, part, visit);
      return true;
    });
  }

 private:
  bool is_solid() const { return period_ * length(direction_) < min_hatch_period; }

  ScanPoint to_scan_point(Point pixel) const {
    const double determinant = cross(direction_, step_);
    return {cross(direction_, pixel - base_) / determinant,
            cross(pixel - base_, step_) / determinant};
  }

  void cut_dashes(double height, Interval part,
                  const std::function<void(Point, Point)>& visit) const {
    const Point start = lines_.base + lines_.step * height;
    const auto add = [&](double from, double to) {
      visit(start + lines_.direction * from, start + lines_.direction * to);
    };
    if (is_solid()) return add(part.from, part.to);
    for (double repeat = std::floor(part.from / period_); repeat * period_ < part.to; ++repeat) {
      double at = repeat * period_;
      for (const double dash : lines_.dashes) {
        const double from = std::max(at, part.from);
        const double to = std::min(at + dash, part.to);
        if (dash == 0 ? from == to : from < to) add(from, to);
        at += std::abs(dash);
      }
    }
  }

  const PatternLines& lines_;
  Point base_;
  Point direction_;
  Point step_;
  double period_ = 0;  // of the dashes, in the pattern's own unit
};

}  // namespace

double for_each_hatch_line(const HatchPattern& pattern, const FillOutline& outline, FillRule rule,
                           const PixelMapping& mapping, const Box& region,
                           const std::function<void(Point, Point)>& visit) {
  const Box visible = outline.bounds().overlap(region).grown(2);
  if (visible.empty()) return 0;
  double density = 0;
  for (const PatternLines& lines : pattern.families)
    density += HatchFamily(lines, mapping).density();
  if (!(density <= max_hatch_density)) return max_hatch_density;

  double tint = 0;
  for (const PatternLines& lines : pattern.families) {
    const HatchFamily family(lines, mapping);
    if (family.spacing() < min_hatch_spacing) {
      tint += family.density();
    } else if (family.density() > 0) {
      family.for_each_dash(outline, rule, visible, visit);
    }
  }
  return tint;
}

}  // namespace linepick
