#include <linepick/editor/selection.hpp>

#include <linepick/edit/dashing.hpp>
#include <linepick/model/inking.hpp>

namespace linepick {
namespace {

void include_style(SelectionSummary& summary, const Style& style) {
  const Style& first = summary.look.style;
  summary.least_width = std::min(summary.least_width, style.width);
  summary.most_width = std::max(summary.most_width, style.width);
  summary.colors_differ |= style.color != first.color;
  summary.caps_differ |= style.cap != first.cap;
  summary.joins_differ |= style.join != first.join;
}

void include_detail(SelectionSummary& summary, const Style& style,
                    const detail::StrokeDetail& stroke) {
  const auto [at_a, at_b] = widths_of(style, stroke);
  const detail::SharedDashes& first = summary.look.detail.dashes;
  summary.least_width = std::min({summary.least_width, at_a, at_b});
  summary.has_tapers |= stroke.is_tapered();
  summary.dashes_differ |=
      stroke.dashes != first && pattern_like(stroke.dashes) != pattern_like(first);
}

void find_outermost(SelectionSummary& summary, const Drawing& drawing,
                    std::span<const SegmentId> ids) {
  auto& [first, last] = summary.outermost = {ids.front(), ids.front()};
  const Segment& lead = drawing[ids.front()];
  summary.is_one_path = lead.path != 0 || ids.size() == 1;
  for (const SegmentId id : lead.path != 0 ? ids : ids.first(0)) {
    if (!same_path(lead, drawing[id])) {
      summary.is_one_path = false;
    } else if (drawing[id].order < drawing[first].order) {
      first = id;
    } else if (drawing[id].order > drawing[last].order) {
      last = id;
    }
  }
  summary.end_widths = {detail::widths_of(drawing, first).a, detail::widths_of(drawing, last).b};
}

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids) {
  SelectionSummary summary;
  if (ids.empty()) return summary;
  summary.look = detail::full_style_of(drawing, ids.front());
  find_outermost(summary, drawing, ids);
  const SegmentView view = drawing.view();
  double sag = 0;
  for (const SegmentId id : ids) {
    const Segment& segment = drawing[id];
    if (const detail::Chord* chord = detail::chord_of(drawing, id)) {
      summary.curves += chord->index == 0 ? 1 : 0;
      summary.length += detail::span_of(drawing, id).length();
      detail::include_ink(summary.bounds, view, id);
      sag = std::max(sag, chord->curve->sag());
      detail::include_centre_line(summary.ends, drawing, id);
    } else {
      ++summary.lines;
      summary.length += length(segment);
      detail::include_ink(summary.bounds, view, id);
      summary.ends.include(Box::around(segment.a, segment.b));
    }
    include_style(summary, segment.style);
    if (drawing.strokes() != nullptr)
      include_detail(summary, segment.style, detail::detail_of(drawing, id));
    if (segment.path == 0 || summary.has_corners) continue;
    for (const End end : detail::both_ends)
      summary.has_corners |= segment.joined(end) && detail::is_end_of_line(drawing, id, end);
  }
  summary.bounds = summary.bounds.grown(sag);
  summary.lines += summary.curves;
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
  lines_.set(detail::whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::add(std::vector<SegmentId> ids) {
  keep_editable(ids);
  lines_.add(detail::whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::remove(std::vector<SegmentId> ids) {
  keep_editable(ids);
  lines_.remove(detail::whole_lines(document_.drawing(), std::move(ids)));
}

void Selection::keep_editable(std::vector<SegmentId>& ids) const {
  std::erase_if(ids, [this](SegmentId id) { return !is_editable(document_.drawing(), id); });
}

void Selection::follow_document() {
  summary_.reset();
  std::vector<SegmentId> gone;
  std::ranges::copy_if(ids(), std::back_inserter(gone),
                       [this](SegmentId id) { return !is_editable(document_.drawing(), id); });
  if (!gone.empty()) lines_.remove(gone);
  // A curve that has changed may have more chords.
  const std::vector<SegmentId> more = detail::rest_of_lines(document_.drawing(), ids());
  if (!more.empty()) lines_.add(more);
}

}  // namespace linepick
