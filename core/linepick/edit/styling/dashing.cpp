#include <linepick/edit/styling/dashing.hpp>

#include <utility>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Returns the visible lengths of the dashes and gaps, caps included, as multiples of the width.
std::vector<double> lengths_of(DashPattern pattern) {
  switch (pattern) {
    case DashPattern::solid: return {};
    case DashPattern::dashed: return {4, 2};
    case DashPattern::dotted: return {1, 1.5};
    case DashPattern::dash_dot: return {5, 1.5, 1, 1.5};
  }
  return {};
}

// Returns a line that draws one dot of a dash pattern. A line of no length has no direction and is
// invisible with butt caps. So a square dot becomes a short butt line, and any other gets round
// caps.
Line dot_on(Line line, PointOnLine place) {
  const double width = line.width_at(place.t);
  Point ahead = line.curve ? line.curve->heading(place.t) : line.segment.b - line.segment.a;
  Cap& cap = line.segment.style.cap;
  const bool is_a_square = cap == Cap::square && width > 0 && ahead != Point{};
  ahead = is_a_square ? ahead * (width / 2 / length(ahead)) : Point{};
  cap = is_a_square ? Cap::butt : Cap::round;
  line.curve = nullptr;
  line.set_widths({width, width});
  line.segment.a = place.point - ahead;
  line.segment.b = place.point + ahead;
  return line;
}

// Appends the dashes that fall on one line. `along_path` is the range of distances, from the start
// of its path, that the line occupies.
void add_dashes_of(const Line& line, Interval along_path, Unit unit, Chain& chain) {
  const Dashes& dashes = *line.stroke.dashes;
  const auto place_at = [&](double share) {
    const double t = line.curve ? line.curve->t_at_share(share) : share;
    return PointOnLine{t, line.at(t)};
  };
  const bool shows_dots = line.segment.style.cap != Cap::butt || dashes.has_only_dots();
  SegmentId id = line.id;
  dashes.for_each_part(along_path, line.segment.joined_b, {}, [&](const DashPart& dash) {
    const auto [from, to] = dash.shares;
    if (from == to && !shows_dots) return;
    Line part = from == to ? dot_on(line, place_at(from))
                           : part_between(line, place_at(from), place_at(to), unit);
    part.id = std::exchange(id, no_segment);
    part.stroke.dashes = nullptr;
    part.segment.joined_a = line.segment.joined_a && dash.reaches.a;
    part.segment.joined_b = line.segment.joined_b && dash.reaches.b;
    chain.push_back(std::move(part));
  });
}

}  // namespace

SharedDashes make_dashes(const DashChoice& choice, const Style& style, double min_width) {
  if (!choice.lengths.empty()) return Dashes::of(choice.lengths);
  const double caps = style.cap == Cap::butt ? 0 : style.width;
  std::vector<double> lengths = lengths_of(choice.pattern);
  for (std::size_t i = 0; i < lengths.size(); ++i)
    lengths[i] = lengths[i] * std::max(style.width, min_width) + (i % 2 == 0 ? -caps : caps);
  return Dashes::of(std::move(lengths));
}

std::optional<DashPattern> nearest_dash_pattern(const SharedDashes& dashes) {
  if (!dashes) return DashPattern::solid;
  const std::vector<double>& lengths = dashes->lengths();
  // A dash that is clearly shorter than its gap is taken for a dot.
  if (lengths.size() == 2)
    return lengths[0] < 0.7 * lengths[1] ? DashPattern::dotted : DashPattern::dashed;
  if (lengths.size() == 4 && lengths[0] != lengths[2]) return DashPattern::dash_dot;
  return std::nullopt;
}

Edit set_dashes(const Drawing& drawing, std::span<const SegmentId> ids, const DashChoice& choice,
                double min_width) {
  Edit edit{"Dashes"};
  std::optional<Style> last_style;
  SharedDashes dashes;
  for (const IndexRange path : paths_of(drawing, ids)) {
    const auto width_of = [&](SegmentId id) { return drawing[id].style.width; };
    const Style& broadest = drawing[std::ranges::max(drawing.ids_in(path), {}, width_of)].style;
    if (std::exchange(last_style, broadest) != broadest)
      dashes = make_dashes(choice, broadest, min_width);
    for (const SegmentId id : drawing.ids_in(path)) {
      StrokeDetail stroke = detail_of(drawing, id);
      stroke.dashes = dashes;
      stroke.has_unknown_dashes = false;
      edit.set(id, drawing[id]);
      edit.set_stroke(drawing, stroke);
    }
  }
  return edit;
}

Edit break_into_dashes(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<IndexRange> paths = paths_of(drawing, ids);
  const auto dashes_of = [&](IndexRange path) {
    return detail_of(drawing, drawing.ids_in(path).front()).dashes.get();
  };
  std::erase_if(paths, [&](IndexRange path) { return dashes_of(path) == nullptr; });
  auto count = static_cast<double>(drawing.size());
  for (const IndexRange path : paths)
    count += length_of(drawing, drawing.ids_in(path)) / dashes_of(path)->pitch();
  check_segment_count(count);

  PathEdit edit(drawing, "Break into Dashes");
  for (const IndexRange path : paths) {
    Chain dashes;
    double reached = 0;
    for (const Line& line : chain_of(drawing, path)) {
      const Interval along_path{reached, reached + length(line)};
      if (along_path.to > reached)
        add_dashes_of(line, along_path, drawing.properties().unit, dashes);
      reached = along_path.to;
    }
    // A path that lies wholly in a gap is left as it is.
    if (!dashes.empty()) edit.replace(path, std::move(dashes));
  }
  return std::move(edit).finish();
}

}  // namespace linepick
