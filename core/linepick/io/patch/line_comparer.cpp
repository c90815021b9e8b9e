#include <linepick/io/patch/line_comparer.hpp>

#include <algorithm>

#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// The values of t at which two curves are compared, besides their ends.
constexpr std::array inner_samples{0.23, 0.5, 0.81};

}  // namespace

bool LineComparer::same_shape(const LineView& one, const LineView& other,
                              const Transform& motion) const {
  if (!(*this)(motion(one.at(0)), other.at(0)) || !(*this)(motion(one.at(1)), other.at(1)))
    return false;
  if (one.curve == nullptr || other.curve == nullptr) return one.curve == other.curve;
  if (relative_tolerance_ == 0)
    return one.curve == other.curve || static_cast<const Curve&>(*one.curve) == *other.curve;

  // The tolerance is wider between the ends, because the centre of a half circle can be recovered
  // from its ends with only half of their significant digits.
  const double allowed = std::sqrt(relative_tolerance_) * other.curve->size();
  const auto is_near = [&](Point point, Point wanted) {
    return distance(motion(point), wanted) <= allowed || (*this)(motion(point), wanted);
  };
  const auto* const spline = std::get_if<Spline>(&one.curve->shape);
  const auto* const other_spline = std::get_if<Spline>(&other.curve->shape);
  if (spline != nullptr && other_spline != nullptr &&
      spline->controls.size() == other_spline->controls.size() &&
      !std::ranges::equal(spline->controls, other_spline->controls, is_near, &ControlPoint::point,
                          &ControlPoint::point))
    return false;
  return std::ranges::all_of(inner_samples,
                             [&](double t) { return is_near(one.at(t), other.at(t)); });
}

bool LineComparer::same_widths(Ends<double> one, Ends<double> other) const {
  return std::max(std::abs(one.a - other.a), std::abs(one.b - other.b)) <=
         relative_tolerance_ * std::max(one.a, one.b);
}

bool LineComparer::same_dashes(const SharedDashes& one, const SharedDashes& other) const {
  if (one == other || !one || !other) return one == other;
  const auto is_near = [&](double length, double wanted) {
    return std::abs(length - wanted) <= relative_tolerance_ * (one->period() + std::abs(length));
  };
  return is_near(one->offset(), other->offset()) &&
         std::ranges::equal(one->lengths(), other->lengths(), is_near);
}

bool LineComparer::same_style(Style style, const StrokeDetail& stroke,
                              const LineView& other) const {
  if (!same_widths(widths_of(style, stroke), widths_of(other.first_segment.style, other.stroke)))
    return false;
  style.width = other.first_segment.style.width;
  return style == other.first_segment.style &&
         stroke.miter_remainder == other.stroke.miter_remainder &&
         stroke.has_unknown_dashes == other.stroke.has_unknown_dashes &&
         same_dashes(stroke.dashes, other.stroke.dashes);
}

bool LineComparer::same_paint(const LineView& one, const LineView& other) {
  if (one.is_a_boundary != other.is_a_boundary) return false;
  if (&one.object == &other.object) return true;
  if (one.object.content || other.object.content) {
    const auto count_clips = [](const Object& shape) {
      return shape.clip ? shape.clip->areas.size() : 0;
    };
    if (!one.object.content || !other.object.content ||
        count_clips(one.object) != count_clips(other.object) ||
        !are_alike(*one.object.content, *other.object.content))
      return false;
  }
  const auto key = [](const Object& shape) {
    const Fill fill = shape.fill.value_or(Fill{.color = {.alpha = 0}});
    return std::tuple{
        fill.color,       fill.rule,         !fill.gradient, !fill.pattern, !shape.stroke_gradient,
        shape.has_stroke, shape.has_boundary};
  };
  return key(one.object) == key(other.object);
}

bool LineComparer::same_underlay(const std::optional<Underlay>& one,
                                 const std::optional<Underlay>& other, double relative_tolerance) {
  if (!one || !other) return !one && !other;
  const LineComparer near(relative_tolerance, length(one->place.size));
  return near(one->place.corner, other->place.corner) && near(one->place.size, other->place.size) &&
         one->has_same_picture(*other);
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

// This is a consensus search, like RANSAC but deterministic: it fits motions to a few samples, and
// keeps the one that the most pairs agree with.
Transform fit_majority_motion(std::span<const std::pair<LineView, LineView>> lines) {
  if (lines.empty()) return {};
  Box before;
  Box after;
  for (const auto& [old_line, new_line] : lines) {
    for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      before.include(old_line.at(t));
      after.include(new_line.at(t));
    }
  }
  const LineComparer comparer(1e-11,
                              length(before.size()) + length(before.min) + length(after.size()));
  const auto count_fitting = [&](const Transform& motion) {
    return static_cast<std::size_t>(std::ranges::count_if(lines, [&](const auto& pair) {
      // The Join command may have reversed a line.
      return comparer.same_shape(pair.first, pair.second, motion) ||
             (comparer(motion(pair.first.at(0)), pair.second.at(1)) &&
              comparer(motion(pair.first.at(1)), pair.second.at(0)) &&
              comparer(motion(pair.first.at(0.5)), pair.second.at(0.5)));
    }));
  };

  // The samples are single lines and pairs of lines, evenly spaced through the list.
  constexpr std::size_t samples = 8;
  Transform best;
  std::size_t best_count = count_fitting(best);
  const bool some_are_unmoved = best_count > 0;
  for (std::size_t first = 0; first < lines.size(); first += 1 + lines.size() / samples) {
    for (const std::size_t count :
         {std::min<std::size_t>(lines.size() - first, 2), std::size_t{1}}) {
      const auto motion = fit_motion(lines.subspan(first, count));
      const std::size_t fitting = motion ? count_fitting(*motion) : 0;
      // Any one stretched line fits some scaling, so a scaling needs at least two lines to agree.
      if (fitting > best_count && (fitting > 1 || std::abs(motion->mean_scale() - 1) < 1e-9)) {
        best = *motion;
        best_count = fitting;
      }
    }
  }
  if (2 * best_count > lines.size()) return best;

  // No motion fits most lines, so they were reshaped, as they are when a path is offset for the
  // width of a laser's cut. If their bounding box has kept about the same size but has clearly
  // moved, that counts as a translation.
  const double tolerance = length(before.size()) / 10;
  const Point shift = after.centre() - before.centre();
  const bool has_moved = !some_are_unmoved && distance(before.size(), after.size()) < tolerance &&
                         length(shift) > tolerance;
  return has_moved ? Transform::translation(shift) : Transform{};
}

// Two points and their images fix a similarity transform, up to reflection. This takes the first
// line's start and the sampled point farthest from it, for accuracy. It then tests three candidates
// against all lines: a translation, and the similarity without and with a reflection.
std::optional<Transform> fit_motion(std::span<const std::pair<LineView, LineView>> lines) {
  const Point from = lines.front().first.at(0);
  const Point to = lines.front().second.at(0);
  // `arm` runs from that start to the farthest point, and `moved_arm` is its image.
  Point arm;
  Point moved_arm;
  for (const auto& [before, after] : lines) {
    for (const double t : {0.0, 0.5, 1.0}) {
      if (distance(before.at(t), from) <= length(arm)) continue;
      arm = before.at(t) - from;
      moved_arm = after.at(t) - to;
    }
  }

  // The candidates are only the linear parts. Each gets its translation in the loop below.
  std::vector<Transform> candidates{Transform{}};
  if (const double squared_length = dot(arm, arm); squared_length > 0 && moved_arm != Point{}) {
    // This maps `arm` to (1, 0), which each candidate then maps to `moved_arm`.
    const Transform onto_x_axis{Point{arm.x, -arm.y} / squared_length,
                                Point{arm.y, arm.x} / squared_length};
    for (const double side : {1, -1})
      candidates.push_back(Transform{moved_arm, perpendicular(moved_arm) * side} * onto_x_axis);
  }
  const LineComparer comparer(1e-12, length(from) + length(moved_arm));
  for (Transform motion : candidates) {
    motion.origin = to - motion.of_vector(from);
    const auto fits = [&](const auto& pair) {
      return comparer.same_shape(pair.first, pair.second, motion);
    };
    if (std::ranges::all_of(lines, fits)) return motion;
  }
  return std::nullopt;
}

}  // namespace linepick
