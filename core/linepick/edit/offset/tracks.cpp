#include <linepick/edit/offset/tracks.hpp>

#include <utility>

#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/geometry/simplify.hpp>

namespace linepick {

Tracks::Tracks(const Chain& chain, Unit unit, double noise, double distance) {
  Point reached = chain.front().segment.a;
  double whole_length = 0;
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const Line& piece = chain[index];
    const Point end = piece.segment.b;
    const bool is_a_speck = (piece.curve ? piece.curve->size() : length(piece.segment)) <= noise;
    if (is_a_speck && linepick::distance(reached, end) <= noise) continue;
    if (piece.curve && !is_a_speck) {
      add_curve(*piece.curve, unit);
    } else {
      all.push_back({is_a_speck ? reached : piece.segment.a, end});
    }
    whole_length += linepick::distance(std::exchange(reached, end), end);
    pieces.resize(all.size(), index);
  }
  constexpr std::size_t many = 1000;
  if (all.size() > many && whole_length / static_cast<double>(all.size()) < distance / 20)
    smooth(noise);
}

void Tracks::add_curve(const TessellatedCurve& curve, Unit unit) {
  const auto arc = arc_meant_by(curve);
  const bool is_a_round_spline = arc && curve.arc() == nullptr;
  const double tolerance = chord_tolerance(curve, unit) / 10;
  if (!arc || !arc->is_circular()) stray = std::max(stray, tolerance);
  std::ranges::copy(is_a_round_spline ? fit_lines_and_arcs(curve_of(*arc), tolerance)
                                      : fit_lines_and_arcs(curve, tolerance),
                    std::back_inserter(all));
}

void Tracks::smooth(double noise) {
  std::size_t kept = 0;
  for (std::size_t first = 0; first < all.size();) {
    std::vector<Point> corners{all[first].from, all[first].to};
    for (std::size_t i = first + 1;
         i < all.size() && all[first].is_straight() && all[i].is_straight(); ++i)
      corners.push_back(all[i].to);
    const std::vector<bool> stays = douglas_peucker(corners, noise);
    for (std::size_t i = 0; i + 1 < corners.size(); ++i, ++first) {
      if (stays[i]) {
        all[kept] = all[first];
        pieces[kept++] = pieces[first];
      }
      all[kept - 1].to = corners[i + 1];
    }
  }
  all.resize(kept);
  pieces.resize(kept);
}

}  // namespace linepick
