#include <linepick/editor/workspace/selection.hpp>

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/query/picking/whole_objects.hpp>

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
  summary.has_closed_path |= segment.joined_a && starts_path(segment, id);
  if (may_be_mitred(drawing.view(), segment)) include_ink(summary.bounds, drawing.view(), id);
  for (const End end : both_ends) {
    summary.has_corners =
        summary.has_corners || (segment.joined(end) && is_end_of_line(drawing, id, end));
  }
}

SelectionSummary summarise(const Drawing& drawing, std::span<const SegmentId> ids) {
  SelectionSummary summary;
  if (ids.empty()) return summary;
  const auto stroked =
      std::ranges::find_if(ids, [&](SegmentId id) { return is_stroked(drawing, id); });
  const bool skips_unstroked = stroked != ids.end() && has_shapes(drawing);
  summary.full_style = full_style_of(drawing, skips_unstroked ? *stroked : ids.front());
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
    const bool has_a_style = !skips_unstroked || is_stroked(drawing, id);
    if (has_a_style) include_style(summary, segment.style);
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
    if (has_a_style && drawing.strokes() != nullptr)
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

void include_boundaries(SelectionSummary& summary, const Drawing& drawing,
                        std::span<const SegmentId> ids) {
  if (summary.lines == 0) summary.layer = drawing[ids.front()].layer;
  summary.is_one_path = false;
  for_each_run(drawing, ids, [&](std::span<const SegmentId> run) {
    if (!is_boundary(drawing, run.front())) return;
    summary.centre_line_bounds.include(clipped_bounds_of(drawing, run));
    summary.layers_differ |= drawing[run.front()].layer != summary.layer;
  });
  summary.bounds.include(summary.centre_line_bounds);
}

FillSummary summarise_fills(const Drawing& drawing, std::span<const SegmentId> ids,
                            std::span<const SegmentId> lines) {
  FillSummary fills;
  for (const ObjectId shape : shapes_of(drawing, ids)) {
    const std::optional<Fill>& fill = object_with_id(drawing, shape).fill;
    if (!object_with_id(drawing, shape).is_filled_shape()) continue;
    if (fills.count++ == 0) fills.first = *fill;
    fills.colors_differ |= fill->color != fills.first.color;
    fills.has_gradient |= fill->gradient != nullptr;
    fills.has_pattern |= fill->pattern != nullptr;
  }
  fills.has_stroked_lines =
      std::ranges::any_of(lines, [&](SegmentId id) { return is_stroked(drawing, id); });
  return fills;
}

void include_content(SelectionSummary& summary, const Drawing& drawing,
                     std::span<const SegmentId> ids) {
  summary.content = count_content(drawing, ids);
  for (const SegmentId frame : frames_among(drawing, ids)) {
    const Object& shape = object_of(drawing, frame);
    if (shape.content->picture) continue;
    if (shape.content->dimension() != nullptr) ++summary.dimensions;
    const auto include = [&](Color color) {
      summary.text_color = summary.text_color.value_or(color);
      summary.text_colors_differ |= color != *summary.text_color;
    };
    if (!shape.content->text) {
      include(shape.fill->color);
      continue;
    }
    for (const TextSpan& span : shape.content->text->text.spans)
      include(span.style.color.value_or(shape.fill->color));
  }
}

}  // namespace

void Selection::drop_stale_caches() const {
  if (std::exchange(cached_revision_, segments_.revision()) == segments_.revision()) return;
  summary_.reset();
  line_ids_.reset();
  texts_.reset();
}

std::span<const SegmentId> Selection::line_ids() const {
  if (!has_boundaries(document_.drawing())) return ids();
  drop_stale_caches();
  if (!line_ids_) line_ids_ = lines_among(document_.drawing(), ids());
  return *line_ids_;
}

std::vector<SegmentId> Selection::stroke_ids() const {
  std::vector<SegmentId> ids(line_ids().begin(), line_ids().end());
  if (has_shapes(document_.drawing()) && summary().fills.has_stroked_lines)
    std::erase_if(ids, [this](SegmentId id) { return !is_stroked(document_.drawing(), id); });
  return ids;
}

const SelectionSummary& Selection::summary() const {
  drop_stale_caches();
  if (summary_) return *summary_;
  const Drawing& drawing = document_.drawing();
  SelectionSummary summary = summarise(drawing, line_ids());
  if (line_ids().size() < size()) include_boundaries(summary, drawing, ids());
  summary.fills = summarise_fills(drawing, ids(), line_ids());
  include_content(summary, drawing, ids());
  const auto is_in_a_group = [&](SegmentId id) { return group_around(drawing, id) != no_object; };
  if (drawing.objects() != nullptr && std::ranges::any_of(ids(), is_in_a_group)) {
    const auto groups = WholeObjects(drawing, document_.members(), segments_).outermost_groups();
    summary.has_whole_group = !groups.empty();
    summary.is_one_group =
        groups.size() == 1 && segments_of_object(document_, groups.front()).size() == size();
  }
  return summary_.emplace(std::move(summary));
}

std::span<const PlacedText> Selection::texts() const {
  drop_stale_caches();
  if (!texts_) texts_ = texts_among(document_, ids());
  return *texts_;
}

void Selection::set(std::vector<SegmentId> ids) {
  segments_.set(completed(std::move(ids)));
}

void Selection::add(std::vector<SegmentId> ids) {
  segments_.add(completed(std::move(ids)));
}

void Selection::remove(std::vector<SegmentId> ids) {
  segments_.remove(completed(std::move(ids)));
}

void Selection::set_all() {
  segments_.set(editable_segments(document_.drawing()));
}

std::vector<SegmentId> Selection::completed(std::vector<SegmentId> ids) const {
  const Drawing& drawing = document_.drawing();
  std::erase_if(ids, [&](SegmentId id) { return !is_editable(drawing, id); });
  std::ranges::copy(whole_boundaries(drawing, ids), std::back_inserter(ids));
  return whole_lines(drawing, std::move(ids));
}

void Selection::add_new_boundaries(std::span<const ObjectId> shapes, SegmentId first_new) {
  const Drawing& drawing = document_.drawing();
  if (first_new == drawing.id_limit() || !has_boundaries(drawing)) return;
  const auto is_new_or_selected = [&](SegmentId id) { return id >= first_new || contains(id); };
  std::vector<SegmentId> boundaries;
  for (const ObjectId shape : shapes) {
    const auto members = document_.members().of(shape);
    if (!std::ranges::all_of(members, is_new_or_selected)) continue;
    std::ranges::copy_if(members, std::back_inserter(boundaries),
                         [&](SegmentId id) { return is_boundary(drawing, id); });
  }
  if (!boundaries.empty()) add(std::move(boundaries));
}

void Selection::on_document_changed() {
  const Drawing& drawing = document_.drawing();
  summary_.reset();
  line_ids_.reset();
  texts_.reset();
  std::vector<SegmentId> gone;
  std::ranges::copy_if(ids(), std::back_inserter(gone),
                       [&](SegmentId id) { return !is_editable(drawing, id); });
  if (!gone.empty()) segments_.remove(gone);
  // A curve or a boundary that has changed may have gained segments, which must be selected too.
  std::vector<SegmentId> more = missing_chords(drawing, ids());
  std::ranges::copy(whole_boundaries(drawing, ids()), std::back_inserter(more));
  if (!more.empty()) segments_.add(more);
}

}  // namespace linepick
