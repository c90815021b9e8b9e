#include "render/content/outline_flattener.hpp"

#include <linepick/geometry/simplify.hpp>

namespace linepick {
namespace {

constexpr double max_chord_error = 0.1;       // in pixels
constexpr double max_cached_diagonal = 2000;  // in pixels
constexpr std::size_t max_cached_points = 500'000;
// A curve that needs more chords than this is halved, up to so many times.
constexpr double max_equal_chords = 16;
constexpr int max_curve_halvings = 30;

struct Refinement {
  double tolerance;
  Box area;  // outside this, a curve may be replaced by its chord
  // A small glyph has more curves than it needs chords, so it then loses most of its points.
  bool simplifies = false;
};

// Appends all points but the first.
void append_flattened(const Bezier& curve, const Refinement& refinement, int halvings,
                      std::vector<Point>& points) {
  const std::span<const Point> controls = curve.controls();
  double bend = 0;
  for (std::size_t i = 2; i < controls.size(); ++i)
    bend = std::max(bend, length(controls[i - 2] - controls[i - 1] * 2 + controls[i]));
  const auto degree = static_cast<double>(curve.degree);
  const double chords =
      std::ceil(std::sqrt(degree * (degree - 1) / 8 * bend / refinement.tolerance));
  if (chords <= max_equal_chords) {
    for (int i = 1; i < chords; ++i) points.push_back(curve.at(i / chords));
    return points.push_back(controls.back());
  }
  Box hull;
  for (const Point control : controls) hull.include(control);
  if (!std::isfinite(chords) || halvings == max_curve_halvings ||
      hull.overlap(refinement.area).empty())
    return points.push_back(controls.back());
  append_flattened(part_of(curve, 0, 0.5), refinement, halvings + 1, points);
  append_flattened(part_of(curve, 0.5, 1), refinement, halvings + 1, points);
}

FlatOutline flattened(const Outline& outline, const Refinement& refinement) {
  FlatOutline flat;
  std::vector<Point> all;
  for (const OutlinePath& path : outline.paths()) {
    all.assign(1, path.edges.front().points[0]);
    for (const Bezier& edge : path.edges) append_flattened(edge, refinement, 0, all);
    const std::vector<bool> stays = refinement.simplifies
                                        ? douglas_peucker(all, refinement.tolerance / 2)
                                        : std::vector<bool>(all.size(), true);
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (stays[i]) flat.points.push_back(all[i]);
    }
    flat.paths.push_back({flat.points.size(), path.is_closed});
  }
  flat.for_each_path([&](std::span<const Point> points, bool /*is_closed*/) {
    for (std::size_t i = 2; i < points.size(); ++i)
      flat.signed_area += cross(points[i - 1] - points[0], points[i] - points[0]) / 2;
  });
  return flat;
}

}  // namespace

const FlatOutline& OutlineFlattener::flatten(const Outline& outline, const PixelMapping& mapping,
                                             const Box& region) {
  const double scale = mapping.largest_scale();
  if (!(scale * length(outline.bounds().size()) <= max_cached_diagonal)) {
    const auto from_pixels = mapping.inverse();
    const Box area = from_pixels ? from_pixels->bounds_of(region) : Box{};
    return uncached_ = flattened(outline, {max_chord_error / scale, area});
  }

  Key key{&outline, 0};
  std::frexp(scale, &key.scale_exponent);  // the scale is less than 2 to this power
  if (const auto found = cache_.find(key); found != cache_.end()) return found->second;
  if (cached_points_ > max_cached_points) *this = {};
  FlatOutline& flat = cache_[key];
  flat = flattened(outline, {std::ldexp(max_chord_error, -key.scale_exponent), outline.bounds(),
                             /*simplifies=*/true});
  cached_points_ += flat.points.size();
  return flat;
}

}  // namespace linepick
