#include <linepick/model/content/outline_ruler.hpp>

namespace linepick {

OutlineRuler::OutlineRuler(const Outline& outline) {
  constexpr int chords_of_a_curve = 64;
  for (const OutlinePath& path : outline.paths()) {
    for (const Bezier& edge : path.edges) {
      const double count = edge.degree == 1 ? 1 : chords_of_a_curve;
      for (int i = 0; i < count; ++i) {
        const double step = distance(edge.at(i / count), edge.at((i + 1) / count));
        const double end = length() + step;
        if (end > length() && std::isfinite(end))
          chords_.push_back({&edge, i / count, (i + 1) / count, end});
      }
    }
  }
}

std::optional<Transform> OutlineRuler::frame_at(double distance) const {
  const auto chord = std::ranges::lower_bound(chords_, distance, {}, &MeasuredChord::end);
  if (distance < 0 || chord == chords_.end()) return std::nullopt;
  const double start = chord == chords_.begin() ? 0 : std::prev(chord)->end;
  const double t = std::lerp(chord->from, chord->to, (distance - start) / (chord->end - start));
  Point along = chord->edge->heading(t);
  if (!std::isnormal(linepick::length(along)))
    along = chord->edge->at(chord->to) - chord->edge->at(chord->from);
  along = along / linepick::length(along);
  return Transform{along, perpendicular(along), chord->edge->at(t)};
}

}  // namespace linepick
