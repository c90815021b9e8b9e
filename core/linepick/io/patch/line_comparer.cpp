#include <linepick/io/patch/line_comparer.hpp>

#include <algorithm>

#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

constexpr std::array inner_samples{0.23, 0.5, 0.81};

}  // namespace

bool LineComparer::same_shape(const LineView& one, const LineView& other,
                              const Transform& motion) const {
  if (!(*this)(motion(one.at(0)), other.at(0)) || !(*this)(motion(one.at(1)), other.at(1)))
    return false;
  if (one.curve == nullptr || other.curve == nullptr) return one.curve == other.curve;
  if (share_ == 0)
    return one.curve == other.curve || static_cast<const Curve&>(*one.curve) == *other.curve;

  // The centre of a half circle follows from its ends with only half of their digits.
  const double allowed = std::sqrt(share_) * other.curve->size();
  const auto is_near = [&](Point point, Point wanted) {
    return distance(motion(point), wanted) <= allowed || (*this)(motion(point), wanted);
  };
  const auto* const spline = std::get_if<Spline>(&one.curve->shape);
  const auto* const other_spline = std::get_if<Spline>(&other.curve->shape);
  if (spline != nullptr && other_spline != nullptr &&
      spline->controls.size() == other_spline->controls.size() &&
      !std::ranges::equal(spline->controls, other_spline->controls, is_near, &Control::point,
                          &Control::point))
    return false;
  return std::ranges::all_of(inner_samples,
                             [&](double t) { return is_near(one.at(t), other.at(t)); });
}

bool LineComparer::same_widths(Ends<double> one, Ends<double> other) const {
  return std::max(std::abs(one.a - other.a), std::abs(one.b - other.b)) <=
         share_ * std::max(one.a, one.b);
}

bool LineComparer::same_dashes(const SharedDashes& one, const SharedDashes& other) const {
  if (one == other || !one || !other) return one == other;
  const auto is_near = [&](double length, double wanted) {
    return std::abs(length - wanted) <= share_ * (one->period() + std::abs(length));
  };
  return is_near(one->offset(), other->offset()) &&
         std::ranges::equal(one->lengths(), other->lengths(), is_near);
}

bool LineComparer::same_style(Style style, const StrokeDetail& stroke,
                              const LineView& other) const {
  if (!same_widths(widths_of(style, stroke), widths_of(other.first.style, other.stroke)))
    return false;
  style.width = other.first.style.width;
  return style == other.first.style && stroke.miter_remainder == other.stroke.miter_remainder &&
         stroke.has_unknown_dashes == other.stroke.has_unknown_dashes &&
         same_dashes(stroke.dashes, other.stroke.dashes);
}

bool LineComparer::same_underlay(const std::optional<Underlay>& one,
                                 const std::optional<Underlay>& other, double share) {
  if (!one || !other) return !one && !other;
  const LineComparer near(share, length(one->place.size));
  return near(one->place.corner, other->place.corner) && near(one->place.size, other->place.size) &&
         one->has_the_picture_of(*other);
}

double extent_of(const Drawing& drawing) {
  Box bounds = Box::around({}, {});
  for (const SegmentId id : drawing.paint_order())
    bounds.include(Box::around(drawing[id].a, drawing[id].b));
  return length(bounds.size());
}

bool same_joints(const Drawing& drawing, SegmentId id, const Drawing& other, SegmentId other_id) {
  return starts_path(drawing[id], id) == starts_path(other[other_id], other_id) &&
         drawing[id].joined_a == other[other_id].joined_a;
}

Transform motion_of_most(std::span<const std::pair<LineView, LineView>> lines) {
  if (lines.empty()) return {};
  Box before;
  Box after;
  for (const auto& [was, is] : lines) {
    for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      before.include(was.at(t));
      after.include(is.at(t));
    }
  }
  const LineComparer alike(1e-11,
                           length(before.size()) + length(before.min) + length(after.size()));
  const auto count_fitting = [&](const Transform& motion) {
    return static_cast<std::size_t>(std::ranges::count_if(lines, [&](const auto& pair) {
      // Join may have turned a line round.
      return alike.same_shape(pair.first, pair.second, motion) ||
             (alike(motion(pair.first.at(0)), pair.second.at(1)) &&
              alike(motion(pair.first.at(1)), pair.second.at(0)) &&
              alike(motion(pair.first.at(0.5)), pair.second.at(0.5)));
    }));
  };

  // The candidates come from a few lines, and pairs of lines, that are spread through the list.
  constexpr std::size_t samples = 8;
  Transform best;
  std::size_t most = count_fitting(best);
  const bool some_have_stayed = most > 0;
  for (std::size_t first = 0; first < lines.size(); first += 1 + lines.size() / samples) {
    for (const std::size_t count :
         {std::min<std::size_t>(lines.size() - first, 2), std::size_t{1}}) {
      const auto motion = motion_between(lines.subspan(first, count));
      const std::size_t fitting = motion ? count_fitting(*motion) : 0;
      // One line that has been stretched fits some scaling, but says nothing of the whole.
      if (fitting > most && (fitting > 1 || std::abs(motion->mean_scale() - 1) < 1e-9))
        std::tie(best, most) = std::pair{*motion, fitting};
    }
  }
  if (2 * most > lines.size()) return best;

  // Every line has been reshaped, as by kerf. A shape of much the same size has been moved as a
  // whole.
  const double leeway = length(before.size()) / 10;
  const Point shift = after.centre() - before.centre();
  const bool has_moved =
      !some_have_stayed && distance(before.size(), after.size()) < leeway && length(shift) > leeway;
  return has_moved ? Transform::translation(shift) : Transform{};
}

std::optional<Transform> motion_between(std::span<const std::pair<LineView, LineView>> lines) {
  const Point from = lines.front().first.at(0);
  const Point to = lines.front().second.at(0);
  Point spoke;
  Point moved_spoke;
  for (const auto& [before, after] : lines) {
    for (const double t : {0.0, 0.5, 1.0}) {
      if (distance(before.at(t), from) <= length(spoke)) continue;
      spoke = before.at(t) - from;
      moved_spoke = after.at(t) - to;
    }
  }

  std::vector<Transform> candidates{{}};
  if (const double square = dot(spoke, spoke); square > 0 && moved_spoke != Point{}) {
    const Transform along{Point{spoke.x, -spoke.y} / square, Point{spoke.y, spoke.x} / square};
    for (const double side : {1, -1})
      candidates.push_back(Transform{moved_spoke, perpendicular(moved_spoke) * side} * along);
  }
  const LineComparer alike(1e-12, length(from) + length(moved_spoke));
  for (Transform motion : candidates) {
    motion.origin = to - motion.of_vector(from);
    const auto fits = [&](const auto& pair) {
      return alike.same_shape(pair.first, pair.second, motion);
    };
    if (std::ranges::all_of(lines, fits)) return motion;
  }
  return std::nullopt;
}

}  // namespace linepick
