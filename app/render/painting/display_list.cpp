#include "render/painting/display_list.hpp"

#include <algorithm>

namespace linepick {

DisplaySegment PathContext::segment(SegmentId id) const {
  DisplaySegment item;
  fetch(id, item);
  return item;
}

std::optional<Color> PathContext::changed_fill_color(SegmentId id) const {
  if (!is_changed_ || !is_changed_(id)) return std::nullopt;
  if (change_.fill_color || object_of(*drawing_, id).has_stroke) return change_.fill_color;
  return change_.color;
}

StrokedSpan PathContext::stroked(const DisplaySegment& item) const {
  if (item.reshaped != nullptr) return item.reshaped->stroked(item.chord_index);
  StrokedSpan stroked = linepick::stroked(*drawing_, item.id);
  stroked.span = item.span;
  // Setting a thickness removes any taper.
  if (change_.width && is_changed_(item.id)) stroked.widths = {*change_.width, *change_.width};
  return stroked;
}

// Finds the next segment of the path beyond that end. Either segment may belong to a reshaped line.
std::optional<NextLine> PathContext::find_neighbour(const DisplaySegment& item, End end) const {
  const End its_end = opposite(end);
  SegmentId from = item.id;
  if (item.reshaped != nullptr) {
    // Before the first chord, the index wraps round to a value that fails the test.
    const std::uint32_t next = end == End::a ? item.chord_index - 1 : item.chord_index + 1;
    if (next < item.reshaped->segment_count())
      return item.reshaped->stroked(next).as_next_line(its_end);
    if (!drawing_->contains(item.id)) return std::nullopt;  // the gesture adds this line
    const auto segments = segments_of_line(*drawing_, item.id);
    from = end == End::a ? segments.front() : segments.back();
  }
  const SegmentId next = drawing_->end_shapes().next_with_length(drawing_->view(), from, end);
  if (next == no_segment) return std::nullopt;
  const SegmentId next_line = first_segment_of_line(*drawing_, next);
  const auto line = std::ranges::lower_bound(reshaped_, next_line, {}, &Line::id);
  if (line == reshaped_.end() || line->id != next_line)
    return stroked(segment(next)).as_next_line(its_end, next);
  return line->stroked(its_end == End::a ? 0 : line->segment_count() - 1)
      .as_next_line(its_end, next);
}

void PathContext::adjust_joins(const DisplaySegment& item, EndShapes& end_shapes) const {
  for (const End end : both_ends) {
    EndShape& join = end_shapes.ends[end];
    if (!join.is_shared()) continue;
    if (is_drawn_elsewhere_ && is_drawn_elsewhere_(join.next_line.id)) join.kind = EndKind::seam;
    // The tessellator may let a segment overlap its neighbour's length, which would show if their
    // colours differ. A length of 0 forbids that.
    if (segment(join.next_line.id).span.chord.style.color != item.span.chord.style.color)
      join.next_line.length = 0;
  }
}

std::optional<EndShapes> PathContext::end_shapes_of(const DisplaySegment& item) const {
  std::optional<EndShapes> end_shapes;
  // With no gesture to allow for, the drawing itself has the answer.
  if (item.reshaped == nullptr && !is_changed_ && reshaped_.empty()) {
    end_shapes = linepick::end_shapes_of(drawing_->view(), item.id);
  } else if (const StrokedSpan own = stroked(item); own.is_plain()) {
    return std::nullopt;
  } else if (!own.has_length()) {
    return end_shapes_of_dot(own, own.span.chord.path == 0);
  } else {
    end_shapes =
        end_shapes_between(own, {find_neighbour(item, End::a), find_neighbour(item, End::b)});
  }
  if (end_shapes) adjust_joins(item, *end_shapes);
  return end_shapes;
}

PathRange PathContext::path_range_of(const DisplaySegment& item) {
  if (item.reshaped == nullptr) return ruler_.path_range_of(item.id);
  // A reshaped line is taken to start at the same distance along its path as the original.
  const double start = drawing_->contains(item.id) ? ruler_.distance_to(item.id) : 0;
  const auto& curve = item.reshaped->curve;
  if (!curve) return {{start, start + length(item.span.chord)}};
  return {{start + curve->length() * curve->share_before(item.chord_index),
           start + curve->length() * curve->share_before(item.chord_index + 1)}};
}

DisplayList list_whole_drawing(const Drawing& drawing) {
  DisplayList list = list_by_id(PathContext(drawing), drawing.size(), [&drawing](std::size_t i) {
    const SegmentId id = drawing.paint_order()[i];
    return drawing.layer_of(id).visible ? id : no_segment;
  });
  list.paints_objects = true;
  return list;
}

DisplayList append_lines(DisplayList list, std::vector<Line> lines) {
  if (lines.empty()) return list;
  std::vector<std::size_t> ends;  // for each line, the index after its last segment
  ends.reserve(lines.size());
  for (const Line& line : lines)
    ends.push_back((ends.empty() ? list.count : ends.back()) + line.segment_count());

  DisplayList all{list.context, ends.back()};
  all.fetch = [list = std::move(list), lines = std::move(lines), ends = std::move(ends)](
                  std::size_t i, DisplaySegment& item) {
    if (i < list.count) return list.fetch(i, item);
    const auto end = std::ranges::upper_bound(ends, i);
    const Line& line = lines[static_cast<std::size_t>(end - ends.begin())];
    const std::uint32_t index = line.segment_count() - static_cast<std::uint32_t>(*end - i);
    item = {line.span(index), &line.stroke, line.id, &line, index};
    return true;
  };
  return all;
}

}  // namespace linepick
