#include <linepick/editor/selection.hpp>

#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids) {
  SelectionSummary summary;
  if (!ids.empty()) summary.style = drawing[ids.front()].style;
  for (const SegmentId id : ids) {
    const Segment& segment = drawing[id];
    if (const detail::Chord* chord = detail::chord_of(drawing, id)) {
      summary.curves += chord->index == 0 ? 1 : 0;
      summary.length += detail::span_of(drawing, id).length();
      summary.bounds.include(detail::true_ink_bounds(drawing, id));
      detail::include_centre_line(summary.ends, drawing, id);
    } else {
      ++summary.lines;
      summary.length += length(segment);
      summary.bounds.include(ink_bounds(segment));
      summary.ends.include(Box::around(segment.a, segment.b));
    }
    summary.least_width = std::min(summary.least_width, segment.style.width);
    summary.most_width = std::max(summary.most_width, segment.style.width);
    summary.colors_differ |= segment.style.color != summary.style.color;
    summary.caps_differ |= segment.style.cap != summary.style.cap;
  }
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
