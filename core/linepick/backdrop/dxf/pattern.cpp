#include <linepick/backdrop/dxf/pattern.hpp>

#include <algorithm>

namespace linepick::dxf::backdrop {
namespace {

struct PatternCrossing {
  double line;   // which line of the family, counted from the one through the base
  double along;  // the distance from where that line's dash pattern starts

  friend auto operator<=>(const PatternCrossing&, const PatternCrossing&) = default;
};

// Its functions return false, or nothing, once there are too many lines.
class PatternClipper {
 public:
  PatternClipper(const FlatPaths& loops, Budget& budget)
      : loops_(loops),
        budget_(budget),
        most_(std::min(most_lines_in_a_pattern, budget.pattern_lines)) {}

  FlatPaths lines;

  bool draw(const LineFamily& family) {
    const auto crossings = crossings_of(family);
    if (!crossings) return false;
    for (std::size_t i = 1; i < crossings->size(); i += 2) {
      if (!draw_dashes(family, (*crossings)[i - 1], (*crossings)[i].along)) return false;
    }
    return true;
  }

 private:
  // Returns the crossings in sorted order. An edge includes its lower end but not its upper one, so
  // each line is crossed an even number of times.
  std::optional<std::vector<PatternCrossing>> crossings_of(const LineFamily& family) {
    const Point direction = direction_at(family.degrees);
    const double spacing = cross(direction, family.offset);
    const auto place_of = [&](Point point) {
      const double line = cross(direction, point - family.base) / spacing;
      return PatternCrossing{line, dot(direction, point - family.base - family.offset * line)};
    };
    std::vector<PatternCrossing> crossings;
    for (const FlatPath& loop : loops_) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const PatternCrossing from = place_of(loop[i]);
        const PatternCrossing to = place_of(loop[(i + 1) % loop.size()]);
        // This also rejects a spacing of 0, which gives infinity or NaN.
        if (!(std::abs(from.line) + std::abs(from.along) < 1e15)) return std::nullopt;
        const double first = std::ceil(std::min(from.line, to.line));
        const double count = std::ceil(std::max(from.line, to.line)) - first;
        if (!(static_cast<double>(crossings.size()) + count <= 2 * most_)) return std::nullopt;
        budget_.charge_steps(1 + count);
        for (double step = 0; step < count; ++step) {
          const double share = (first + step - from.line) / (to.line - from.line);
          crossings.push_back({first + step, std::lerp(from.along, to.along, share)});
        }
      }
    }
    if (budget_.is_spent()) return std::nullopt;
    std::ranges::sort(crossings);
    return crossings;
  }

  bool draw_dashes(const LineFamily& family, PatternCrossing from, double to) {
    const Point start = family.base + family.offset * from.line;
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
