#include "render/strokes/display_list.hpp"

namespace linepick {

DisplaySegment PathContext::line(SegmentId id) const {
  DisplaySegment shown;
  fetch(id, shown);
  return shown;
}

StrokedSpan PathContext::stroked(const DisplaySegment& line) const {
  if (line.piece != nullptr) return line.piece->stroked(line.index);
  StrokedSpan stroked = linepick::stroked(*drawing_, line.id);
  stroked.span = line.span;
  // A thickness that is given to all makes them even.
  if (change_.width && is_changed_(line.id)) stroked.widths = {*change_.width, *change_.width};
  return stroked;
}

std::optional<NextLine> PathContext::onward_from(const DisplaySegment& line, End end) const {
  const End near = opposite(end);
  SegmentId from = line.id;
  if (line.piece != nullptr) {
    const std::uint32_t next = end == End::a ? line.index - 1 : line.index + 1;
    if (next < line.piece->segment_count()) return line.piece->stroked(next).as_onward(near);
    if (!drawing_->contains(line.id)) return std::nullopt;
    const auto segments = segments_of_line(*drawing_, line.id);
    from = end == End::a ? segments.front() : segments.back();
  }
  const SegmentId next = drawing_->end_shapes().next_with_length(drawing_->view(), from, end);
  if (next == no_segment) return std::nullopt;
  const SegmentId next_line = first_segment_of_line(*drawing_, next);
  const auto piece = std::ranges::lower_bound(reshaped_, next_line, {}, &Line::id);
  if (piece == reshaped_.end() || piece->id != next_line)
    return stroked(this->line(next)).as_onward(near, next);
  return piece->stroked(near == End::a ? 0 : piece->segment_count() - 1).as_onward(near, next);
}

void PathContext::settle_joints(const DisplaySegment& line, EndShapes& end_shapes) const {
  for (const End end : both_ends) {
    EndShape& joint = end_shapes.ends[end];
    if (!joint.is_shared()) continue;
    if (is_elsewhere_ && is_elsewhere_(joint.onward.id)) joint.finish = EndKind::seam;
    // None of the next line's length can then be counted on to be ink like this one's.
    if (this->line(joint.onward.id).span.chord.style.color != line.span.chord.style.color)
      joint.onward.length = 0;
  }
}

std::optional<EndShapes> PathContext::end_shapes_of(const DisplaySegment& line) const {
  std::optional<EndShapes> end_shapes;
  if (line.piece == nullptr && !is_changed_ && reshaped_.empty()) {
    end_shapes = linepick::end_shapes_of(drawing_->view(), line.id);
  } else if (const StrokedSpan own = stroked(line); own.is_plain()) {
    return std::nullopt;
  } else if (!own.has_length()) {
    return end_shapes_of_dot(own, own.span.chord.path == 0);
  } else {
    end_shapes = end_shapes_between(own, {onward_from(line, End::a), onward_from(line, End::b)});
  }
  if (end_shapes) settle_joints(line, *end_shapes);
  return end_shapes;
}

// A reshaped piece starts as far along as it did.
Course PathContext::course_of(const DisplaySegment& line) {
  if (line.piece == nullptr) return ruler_.course_of(line.id);
  const double start = drawing_->contains(line.id) ? ruler_.distance_to(line.id) : 0;
  const auto& curve = line.piece->curve;
  if (!curve) return {{start, start + length(line.span.chord)}};
  return {{start + curve->length() * curve->share_before(line.index),
           start + curve->length() * curve->share_before(line.index + 1)}};
}

DisplayList followed_by(DisplayList before, std::vector<Line> pieces) {
  std::vector<std::size_t> ends;
  ends.reserve(pieces.size());
  for (const Line& piece : pieces)
    ends.push_back((ends.empty() ? before.count : ends.back()) + piece.segment_count());
  if (ends.empty()) return before;
  DisplayList all{before.context, ends.back()};
  all.fetch = [before = std::move(before), pieces = std::move(pieces), ends = std::move(ends)](
                  std::size_t i, DisplaySegment& line) {
    if (i < before.count) return before.fetch(i, line);
    const auto end = std::ranges::upper_bound(ends, i);
    const Line& piece = pieces[static_cast<std::size_t>(end - ends.begin())];
    const std::uint32_t index = piece.segment_count() - static_cast<std::uint32_t>(*end - i);
    line = {piece.span(index), &piece.stroke, piece.id, &piece, index};
    return true;
  };
  return all;
}

}  // namespace linepick
