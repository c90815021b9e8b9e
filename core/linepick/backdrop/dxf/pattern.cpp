#include <linepick/backdrop/dxf/pattern.hpp>

#include <algorithm>

#include <linepick/geometry/regions/rings.hpp>
#include <linepick/geometry/regions/scanlines.hpp>

namespace linepick::dxf::backdrop {
namespace {

// Collects a pattern's dashes in `lines`. Its functions return false once there are too many, or
// the budget is spent.
class PatternClipper {
 public:
  PatternClipper(const FlatPaths& loops, Budget& budget)
      : loops_(loops),
        budget_(budget),
        most_(std::min(most_lines_in_a_pattern, budget.pattern_lines)) {}

  FlatPaths lines;

  bool draw(const LineFamily& family) {
    ScanlineFill fill;
    return add_loops(family, fill) &&
           fill.for_each_interval([&](ScanPoint from, ScanPoint to, int winding) {
             return !is_filled(winding, FillRule::even_odd) || draw_dashes(family, from, to.along);
           });
  }

 private:
  // A point's height counts the family's lines from the one through the base. Its distance along a
  // line is measured from where that line's dash pattern starts.
  bool add_loops(const LineFamily& family, ScanlineFill& fill) {
    const Point direction = direction_at(family.degrees);
    const double spacing = cross(direction, family.offset);
    const auto to_scan_point = [&](Point point) {
      const double height = cross(direction, point - family.base) / spacing;
      return ScanPoint{height, dot(direction, point - family.base - family.offset * height)};
    };
    for (const FlatPath& loop : loops_) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const ScanPoint from = to_scan_point(loop[i]);
        const ScanPoint to = to_scan_point(loop[(i + 1) % loop.size()]);
        // This also rejects a spacing of 0, which gives infinity or NaN.
        if (!(std::abs(from.height) + std::abs(from.along) < 1e15)) return false;
        const double count = CrossedScanlines(from.height, to.height, IncludedEnd::lower).count();
        if (!(static_cast<double>(fill.crossing_count()) + count <= 2 * most_)) return false;
        budget_.charge_steps(1 + count);
        fill.add_edge(from, to);
      }
    }
    return !budget_.is_spent();
  }

  bool draw_dashes(const LineFamily& family, ScanPoint from, double to) {
    const Point start = family.base + family.offset * from.height;
    const Point direction = direction_at(family.degrees);
    const auto add = [&](double one, double other) {
      lines.push_back({start + direction * one, start + direction * other});
    };
    double period = 0;
    for (const double dash : family.dashes) period += std::abs(dash);
    const double first = period > 0 ? std::floor(from.along / period) : 0;
    const double repeats = period > 0 ? std::floor(to / period) - first + 1 : 0;
    if (!(repeats <= most_)) return false;
    budget_.charge_steps((repeats + 1) * static_cast<double>(family.dashes.size()));

    if (period == 0) add(from.along, to);
    for (double repeat = 0; repeat < repeats && has_room(); ++repeat) {
      double at = (first + repeat) * period;
      for (const double dash : family.dashes) {
        const double one = std::max(at, from.along);
        const double other = std::min(at + dash, to);
        if (dash == 0 ? one == other : one < other) add(one, other);
        at += std::abs(dash);
      }
    }
    return has_room();
  }

  bool has_room() const {
    return static_cast<double>(lines.size()) <= most_ && !budget_.is_spent();
  }

  const FlatPaths& loops_;
  Budget& budget_;
  double most_;
};

}  // namespace

std::optional<FlatPaths> clip_pattern(const FlatPaths& loops, std::span<const LineFamily> families,
                                      Budget& budget) {
  PatternClipper clipper(loops, budget);
  for (const LineFamily& family : families) {
    if (!clipper.draw(family)) return std::nullopt;
  }
  budget.pattern_lines -= static_cast<double>(clipper.lines.size());
  return std::move(clipper.lines);
}

}  // namespace linepick::dxf::backdrop
