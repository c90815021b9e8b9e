#include <linepick/editor/workspace/apparent_lines.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// These are in screen points.
constexpr double min_distinguishable_length = 16;
// A line must be this long to leave room to grab it between the handles at its ends.
constexpr double min_draggable_length = 24;
// A flattened curve still looks smooth with facets this long.
constexpr double max_facet_length = 48;
// The diagonal of a path's bounding box. Lettering stays under this until it is zoomed far past
// reading size.
constexpr double max_small_shape_size = 72;
// The same diagonal for a letter together with its holes and other strokes.
constexpr double max_letter_size = 1.5 * max_small_shape_size;
// No corner shows between lines this short, and a file's rounding makes their directions erratic.
constexpr double max_negligible_length = 2;
// Ends that are this close are meant to meet.
constexpr double max_end_gap = 0.02;

// These are in degrees. A turn above the first is a corner, one above the second is too sharp to be
// between the facets of a flattened curve, and one up to the third counts as no turn at all.
constexpr double max_smooth_turn = 30;
constexpr double max_facet_turn = 12;
constexpr double max_collinear_turn = 0.01;

constexpr int max_paths_per_letter = 4;

// Returns the segment's path, followed by up to `count` paths on each side of it in the paint
// order.
std::vector<IndexRange> paths_around(const Drawing& drawing, SegmentId id, int count) {
  std::vector paths{path_of(drawing, id)};
  for (IndexRange all = paths.front(); count > 0; --count) {
    if (all.first > 0)
      all.first = paths.emplace_back(path_of(drawing, drawing.paint_order()[all.first - 1])).first;
    if (all.last < drawing.size())
      all.last = paths.emplace_back(path_of(drawing, drawing.paint_order()[all.last])).last;
  }
  return paths;
}

// Whether the boxes share more than half of the smaller one's area.
bool mostly_overlap(const Box& one, const Box& other) {
  const auto area_of = [](const Box& box) { return box.empty() ? 0 : box.size().x * box.size().y; };
  return 2 * area_of(one.overlap(other)) > std::min(area_of(one), area_of(other));
}

}  // namespace

double ApparentLines::size_on_screen(SegmentId id) const {
  const TessellatedCurve* const curve = curve_at(drawing_, id);
  return zoom_ * (curve != nullptr ? curve->size() : length(drawing_[id]));
}

std::optional<SegmentEnd> ApparentLines::next_after(SegmentEnd end) const {
  const Segment& line = drawing_[end.id];
  if (line.joined(end.end))
    return SegmentEnd{neighbour(drawing_, end.id, end.end), opposite(end.end)};

  // The end is not joined, so look for exactly one other loose end in the same place. It must have
  // the same layer and colour, which is what `pen_of` compares.
  const Point place = line.at(end.end);
  const double reach = max_end_gap / zoom_;
  std::optional<SegmentEnd> found;
  std::size_t count = 0;
  document_.index().search_box(Box{place, place}.grown(reach), [&](SegmentId id) {
    const Segment& other = drawing_[id];
    if (id == end.id || other.a == other.b || !is_editable(drawing_, id) ||
        pen_of(drawing_, other) != pen_of(drawing_, line))
      return true;
    for (const End side : both_ends) {
      if (other.joined(side) || distance(other.at(side), place) > reach) continue;
      found = {id, side};
      ++count;
    }
    return count < 2;
  });
  return count == 1 ? found : std::nullopt;
}

double ApparentLines::turn_between(SegmentEnd leaving, SegmentEnd entering) const {
  const auto outwards = [this](SegmentEnd end) {
    const CurveSpan span = span_of(drawing_, end.id);
    return end.end == End::a ? -span.heading(0) : span.heading(1);
  };
  const Point from = outwards(leaving);
  const Point to = -outwards(entering);
  // Adding 0 turns -0 into 0, so that a line with no length gives a turn of 0 and not of 180.
  return std::atan2(std::abs(cross(from, to)), dot(from, to) + 0.0) * 180 / std::numbers::pi;
}

// Collinear lines were split on purpose, so only a slight bend to a neighbour counts.
bool ApparentLines::is_a_curve_facet(SegmentId id) const {
  if (size_on_screen(id) >= max_facet_length || curve_at(drawing_, id) != nullptr) return false;
  return std::ranges::any_of(both_ends, [&](End end) {
    const auto next = next_after({id, end});
    if (!next || size_on_screen(next->id) >= max_facet_length) return false;
    const double turn = turn_between({id, end}, *next);
    return turn > max_collinear_turn && turn <= max_facet_turn;
  });
}

bool ApparentLines::is_in_a_small_shape(SegmentId id) const {
  Box box = Box::around(drawing_[id].a, drawing_[id].b);
  bool has_other_lines = false;
  bool has_fine_detail = false;
  for (const End direction : both_ends) {
    SegmentId reached = id;
    do {
      box.include(drawing_[reached].at(direction));
      if (zoom_ * length(box.size()) > max_small_shape_size) return false;
      has_other_lines = has_other_lines || first_segment_of_line(drawing_, reached) !=
                                               first_segment_of_line(drawing_, id);
      has_fine_detail = has_fine_detail || curve_at(drawing_, reached) != nullptr ||
                        size_on_screen(reached) < min_distinguishable_length;
      reached = neighbour(drawing_, reached, direction);
    } while (reached != no_segment && reached != id);
  }
  return has_other_lines && has_fine_detail;
}

bool ApparentLines::is_distinguishable(SegmentId id) const {
  return size_on_screen(id) >= min_distinguishable_length && !is_a_curve_facet(id) &&
         !is_in_a_small_shape(id);
}

bool ApparentLines::are_mostly_small(std::span<const SegmentId> ids) const {
  double surplus = 0;  // the length of the small lines, less that of the others
  for (const SegmentId id : ids) {
    const bool is_small = size_on_screen(id) < min_draggable_length || is_a_curve_facet(id);
    surplus += length(drawing_[id]) * (is_small ? 1 : -1);
  }
  return surplus > 0;
}

std::vector<SegmentId> ApparentLines::follow_from_both_ends(SegmentId id, Corners corners) const {
  const auto is_smooth = [this](SegmentEnd leaving, SegmentEnd entering) {
    return !is_end_of_line(drawing_, leaving.id, leaving.end) ||
           std::max(size_on_screen(leaving.id), size_on_screen(entering.id)) <=
               max_negligible_length ||
           turn_between(leaving, entering) <= max_smooth_turn;
  };
  std::vector<SegmentId> ids{id};
  for (const End direction : both_ends) {
    SegmentEnd reached{id, direction};
    SegmentEnd last_with_length = reached;
    while (const auto next = next_after(reached)) {
      // The second test stops a walk that has entered a loop which `id` is not on.
      if (next->id == id || ids.size() == drawing_.size()) return ids;
      if (corners == Corners::stop && !is_smooth(last_with_length, *next)) break;
      ids.push_back(next->id);
      reached = {next->id, opposite(next->end)};
      if (length(drawing_[reached.id]) > 0) last_with_length = reached;
    }
  }
  return ids;
}

bool ApparentLines::cross_each_other(std::span<const SegmentId> ids,
                                     std::vector<SegmentId> others) const {
  std::ranges::sort(others);
  return std::ranges::any_of(ids, [&](SegmentId id) {
    const CurveSpan span = span_of(drawing_, id);
    const auto misses = [&](SegmentId other) {
      return !std::ranges::binary_search(others, other) ||
             find_intersections(span, span_of(drawing_, other)).empty();
    };
    // The search stops, and returns false, at the first segment that does not miss.
    return !document_.index().search_box(Box::around(span.chord.a, span.chord.b), misses);
  });
}

std::vector<SegmentId> ApparentLines::letter_of(SegmentId id) const {
  std::vector<IndexRange> near = paths_around(drawing_, id, max_paths_per_letter - 1);
  std::vector<SegmentId> letter;
  Box bounds = bounds_of_centre_lines(drawing_, drawing_.ids_in(near.front()));
  const auto add_if_it_belongs = [&](IndexRange path) {
    const auto ids = drawing_.ids_in(path);
    const Box box = bounds_of_centre_lines(drawing_, ids);
    Box both = bounds;
    both.include(box);
    const bool is_closed =
        zoom_ * distance(drawing_[ids.front()].a, drawing_[ids.back()].b) <= max_end_gap;
    if (!is_closed || is_boundary(drawing_, ids.front()) ||
        drawing_[ids.front()].layer != drawing_[id].layer ||
        drawing_[ids.front()].style != drawing_[id].style ||
        zoom_ * length(both.size()) > max_letter_size ||
        !(mostly_overlap(box, bounds) || cross_each_other(ids, letter)))
      return false;
    letter.insert(letter.end(), ids.begin(), ids.end());
    bounds = both;
    return true;
  };
  // A path may belong only by way of another, as two holes do by way of their outline. So the
  // search repeats until it finds no more.
  while (std::erase_if(near, add_if_it_belongs) > 0) continue;
  return letter;
}

std::vector<SegmentId> ApparentLines::smooth_run_of(SegmentId id) const {
  return whole_lines(drawing_, is_distinguishable(id) ? std::vector{id}
                                                      : follow_from_both_ends(id, Corners::stop));
}

std::vector<SegmentId> ApparentLines::rest_of_shapes(const IdSet& selected,
                                                     SegmentId dragged) const {
  const auto is_selected = [&](SegmentId id) { return selected.contains(id); };
  std::vector<SegmentId> rest;
  const auto take = [&](std::span<const SegmentId> shape) {
    std::ranges::remove_copy_if(shape, std::back_inserter(rest), is_selected);
  };

  // First, a partly selected path is taken whole if it is too fine or too small to edit in parts.
  std::vector<SegmentId> part;
  for (const IndexRange path : paths_of(drawing_, selected.ids())) {
    const auto ids = drawing_.ids_in(path);
    if (std::ranges::all_of(ids, is_selected)) continue;
    part.clear();
    std::ranges::copy_if(ids, std::back_inserter(part), is_selected);
    const bool is_one_line = part.size() == segments_of_line(drawing_, part.front()).size();
    const bool is_too_fine = is_one_line
                                 ? !is_distinguishable(part.front()) && are_mostly_small(ids)
                                 : are_mostly_small(part) || are_mostly_small(ids);
    if (is_too_fine || is_in_a_small_shape(part.front())) take(ids);
  }

  // Other paths are taken along only if the selection is what a click on the dragged line selects.
  // A selection by area may be meant to separate them.
  if (is_distinguishable(dragged)) return rest;
  const std::vector<SegmentId> run = smooth_run_of(dragged);
  if (run.size() != selected.size() || !std::ranges::all_of(run, is_selected)) return rest;
  if (is_in_a_small_shape(dragged)) take(letter_of(dragged));
  if (const std::vector<SegmentId> shape = follow_from_both_ends(dragged, Corners::pass);
      are_mostly_small(shape))
    take(shape);
  return rest;
}

}  // namespace linepick
