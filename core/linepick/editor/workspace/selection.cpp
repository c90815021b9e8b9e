#include <linepick/editor/workspace/selection.hpp>

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick {
namespace {

void include_style(SelectionSummary& summary, const Style& style) {
  const Style& first = summary.full_style.style;
  summary.min_width = std::min(summary.min_width, style.width);
  summary.max_width = std::max(summary.max_width, style.width);
  summary.colors_differ |= style.color != first.color;
  summary.caps_differ |= style.cap != first.cap;
  summary.joins_differ |= style.join != first.join;
}

void include_detail(SelectionSummary& summary, const Style& style, const StrokeDetail& stroke) {
  const auto [at_a, at_b] = widths_of(style, stroke);
  const SharedDashes& first = summary.full_style.detail.dashes;
  summary.min_width = std::min({summary.min_width, at_a, at_b});
  summary.has_tapers |= stroke.is_tapered();
  summary.dashes_differ |=
      stroke.dashes != first && nearest_dash_pattern(stroke.dashes) != nearest_dash_pattern(first);
}

// Updates the members that depend on a segment's neighbours, including the bounds of its mitres.
// The segment must be part of a path.
void include_joints(SelectionSummary& summary, const Drawing& drawing, SegmentId id) {
  const Segment& segment = drawing[id];
  auto& [first, last] = summary.outermost;
  if (!same_path(segment, drawing[first])) {
    summary.is_one_path = false;
  } else if (segment.order < drawing[first].order) {
    first = id;
  } else if (segment.order > drawing[last].order) {
    last = id;
  }
  if (may_be_mitred(drawing.view(), segment)) include_ink(summary.bounds, drawing.view(), id);
  for (const End end : both_ends) {
    summary.has_corners =
        summary.has_corners || (segment.joined(end) && is_end_of_line(drawing, id, end));
  }
}

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids) {
  SelectionSummary summary;
  if (ids.empty()) return summary;
  summary.full_style = full_style_of(drawing, ids.front());
  summary.outermost = {ids.front(), ids.front()};
  summary.layer = drawing[ids.front()].layer;
  // These are kept outside the summary, so that they can stay in registers during the loop.
  Box bounds;
  Box ends;
  double total_length = 0;
  double sag = 0;  // the furthest that any curve strays from its chords
  for (const SegmentId id : ids) {
    const Segment& segment = drawing[id];
    bounds.include(ink_bounds(segment));
    include_style(summary, segment.style);
    summary.layers_differ |= segment.layer != summary.layer;
    if (const Chord* chord = chord_of(drawing, id)) {
      summary.curves += chord->index == 0 ? 1 : 0;
      total_length += span_of(drawing, id).length();
      sag = std::max(sag, chord->curve->sag());
      include_centre_line(summary.centre_line_bounds, drawing, id);
    } else {
      ++summary.lines;
      total_length += length(segment);
      ends.include(Box::around(segment.a, segment.b));
    }
    if (drawing.strokes() != nullptr)
      include_detail(summary, segment.style, detail_of(drawing, id));
    if (segment.path != 0) {
      include_joints(summary, drawing, id);
    } else {
      summary.is_one_path = ids.size() == 1;
    }
  }
  summary.bounds.include(bounds);
  summary.bounds = summary.bounds.grown(sag);
  summary.centre_line_bounds.include(ends);
  summary.length = total_length;
  summary.lines += summary.curves;
  summary.end_widths = {widths_of(drawing, summary.outermost.a).a,
                        widths_of(drawing, summary.outermost.b).b};
  return summary;
}

}  // namespace

const SelectionSummary& Selection::summary() const {
  if (std::exchange(summarised_revision_, lines_.revision()) != lines_.revision() || !summary_)
    summary_ = summarise(document_.drawing(), ids());
  return *summary_;
}

void Selection::set(std::vector<SegmentId> ids) {
  keep_editable(ids);
  lines_.set(whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::add(std::vector<SegmentId> ids) {
  keep_editable(ids);
  lines_.add(whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::remove(std::vector<SegmentId> ids) {
  keep_editable(ids);
  lines_.remove(whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::keep_editable(std::vector<SegmentId>& ids) const {
  std::erase_if(ids, [this](SegmentId id) { return !is_editable(document_.drawing(), id); });
}

void Selection::on_document_changed() {
  summary_.reset();
  std::vector<SegmentId> gone;
  std::ranges::copy_if(ids(), std::back_inserter(gone),
                       [this](SegmentId id) { return !is_editable(document_.drawing(), id); });
  if (!gone.empty()) lines_.remove(gone);
  // A curve that has changed may have gained chords, which must be selected too.
  const std::vector<SegmentId> more = missing_chords(document_.drawing(), ids());
  if (!more.empty()) lines_.add(more);
}

}  // namespace linepick
