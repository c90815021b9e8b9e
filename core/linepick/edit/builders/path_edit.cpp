#include <linepick/edit/builders/path_edit.hpp>

#include <functional>
#include <map>

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

bool linked(const Line& before, const Line& after) {
  return before.segment.joined_b && after.segment.joined_a && before.segment.b == after.segment.a;
}

void make_path(std::span<Line> pieces, bool closed) {
  const Style lead = pieces.front().segment.style;
  const StrokeDetail lead_stroke = pieces.front().stroke;
  for (Line& piece : pieces) {
    Segment& segment = piece.segment;
    segment.path = pieces.size() == 1 && piece.segment_count() == 1
                       ? 0
                       : path_starting_with(pieces.front().id);
    segment.joined_a = closed || &piece != &pieces.front();
    segment.joined_b = closed || &piece != &pieces.back();
    segment.style.cap = lead.cap;
    segment.style.join = lead.join;
    segment.style.miter_limit = lead.miter_limit;
    piece.stroke.miter_remainder = lead_stroke.miter_remainder;
    piece.stroke.dashes = lead_stroke.dashes;
    piece.stroke.has_unknown_dashes = lead_stroke.has_unknown_dashes;
  }
}

void part_into_paths(Chain& chain) {
  const auto next_break = [&](Chain::iterator from) {
    const auto before = std::adjacent_find(from, chain.end(), std::not_fn(linked));
    return before == chain.end() ? before : before + 1;
  };
  if ((chain.size() > 1 || chain.front().segment_count() > 1) &&
      linked(chain.back(), chain.front())) {
    const auto opening = next_break(chain.begin());
    if (opening == chain.end()) {
      make_path(chain, true);
      return;
    }
    // A ring that has been cut open now starts at the cut. Dashes begin afresh where the ring did,
    // so a dashed one is parted there too.
    if (chain.front().stroke.dashes) chain.back().segment.joined_b = false;
    std::ranges::rotate(chain, opening);
  }
  for (auto first = chain.begin(); first != chain.end();) {
    const auto last = next_break(first);
    make_path({first, last}, false);
    first = last;
  }
}

}  // namespace

Chain chain_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  Chain chain;
  if (drawing.curves() == nullptr) chain.reserve(ids.size());
  for (const SegmentId id : ids) {
    if (starts_line(drawing, id)) chain.push_back(extract_line(drawing, id));
  }
  return chain;
}

void reverse(Chain& chain, Unit unit) {
  std::ranges::reverse(chain);
  for (Line& piece : chain) piece = reversed(std::move(piece), unit);
}

PathEdit::PathEdit(const Drawing& drawing, std::string name)
    : drawing_(drawing), edit_{std::move(name)}, next_id_(drawing.id_limit()) {}

Provenance PathEdit::provenance_of(SegmentId id) const {
  if (id < drawing_.id_limit()) return linepick::provenance_of(drawing_, id);
  const auto entry =
      std::ranges::lower_bound(edit_.new_provenance, id, {}, &NewProvenance::value_type::first);
  return entry != edit_.new_provenance.end() && entry->first == id ? entry->second : Provenance{id};
}

SegmentId PathEdit::take_id(SegmentId parent) {
  if (parent != no_segment) edit_.new_provenance.emplace_back(next_id_, provenance_of(parent));
  return next_id_++;
}

SegmentId PathEdit::take_id_for_copy(SegmentId original) {
  const SegmentId id = take_id(original);
  edit_.new_provenance.back().second.copy = copy_;
  return id;
}

void PathEdit::replace(IndexRange path, Chain chain) {
  const SegmentId first = drawing_.paint_order()[path.first];
  if (chain.empty()) return remove(path);
  replacements_.push_back({add(drawing_[first].layer, chain, first), path});
}

void PathEdit::replace(std::span<const IndexRange> paths, Chain chain) {
  for (const IndexRange path : paths.subspan(1)) remove(path);
  replace(paths.front(), std::move(chain));
}

void PathEdit::replace(std::span<const IndexRange> paths, std::vector<Chain> chains) {
  const SegmentId first = drawing_.paint_order()[paths.front().first];
  const std::size_t start = edit_.segments.size();
  for (Chain& chain : chains) add(drawing_[first].layer, chain, first);
  replacements_.push_back({{start, edit_.segments.size()}, paths.front()});
  for (const IndexRange path : paths.subspan(1)) remove(path);
}

void PathEdit::put_on_top(LayerId layer, Chain chain) {
  on_top_.push_back(add(layer, chain));
}

void PathEdit::put_at_bottom(LayerId layer, Chain chain) {
  at_bottom_.push_back(add(layer, chain));
}

IndexRange PathEdit::add(LayerId layer, Chain& chain, SegmentId parent) {
  std::map<SegmentId, SegmentId> parents;  // of the new pieces that are dashed
  for (Line& piece : chain) {
    piece.segment.layer = layer;
    if (piece.id == no_segment) piece.id = take_id(parent);
    if (piece.id < drawing_.id_limit()) parent = piece.id;
    if (piece.stroke.dashes && parent != piece.id) parents[piece.id] = parent;
  }
  part_into_paths(chain);
  for (auto first = chain.begin(); first != chain.end();) {
    const auto last = std::ranges::find_if(
        first + 1, chain.end(), [](const Line& piece) { return !piece.segment.joined_a; });
    if (first->stroke.dashes && !first->segment.joined_a)
      keep_dashes_in_place({first, last},
                           parents.contains(first->id) ? parents[first->id] : first->id);
    first = last;
  }
  const std::size_t first = edit_.segments.size();
  for (const Line& piece : chain) {
    if (piece.curve) {
      add_chords(piece);
      continue;
    }
    if (chord_of(drawing_, piece.id) != nullptr) {
      edit_.set(piece.id, piece.segment, {});
    } else {
      edit_.set(piece.id, piece.segment);
    }
    edit_.set_stroke(drawing_, piece.stroke);
  }
  return {first, edit_.segments.size()};
}

// If the path starts somewhere along the parent line, and runs the same way, its dashes are offset
// by the length of the old path before that point.
void PathEdit::keep_dashes_in_place(std::span<Line> path, SegmentId parent) {
  const Line& first = path.front();
  const SharedDashes dashes = first.stroke.dashes;
  if (parent == no_segment || !drawing_.contains(parent) ||
      !same_dashes(dashes, detail_of(drawing_, parent).dashes))
    return;

  const Line line = extract_line(drawing_, parent);
  const Point start = first.segment.a;
  const SegmentId id = start == line.segment.a ? line.id : nearest_of_line(drawing_, parent, start);
  const CurveSpan span = span_of(drawing_, id);
  const Foot foot = span.nearest(start);
  if (foot.distance > 1e-6 * dashes->period() ||
      dot(span.heading(foot.u), first.span(0).heading(0)) < 0)
    return;

  const double share = line.curve ? line.curve->share_at(span.t_at(foot.u)) : foot.u;
  const double before =
      ruler_.distance_to(line.id) + (start == line.segment.a ? 0 : share * length(line));
  if (before == 0) return;
  const auto shifted = dashes->advanced(before);
  for (Line& piece : path) piece.stroke.dashes = shifted;
}

// They take the ids that the curve's chords had, as far as those go.
void PathEdit::add_chords(const Line& piece) {
  check_segment_count(static_cast<double>(edit_.segments.size() + piece.segment_count()));
  const auto old_ids = chord_of(drawing_, piece.id) != nullptr
                           ? segments_of_line(drawing_, piece.id)
                           : std::span(&piece.id, 1);
  for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
    const SegmentId id = index < old_ids.size() ? old_ids[index] : take_id(piece.id);
    Segment chord = piece.span(index).chord;
    if (drawing_.contains(id)) chord.order = drawing_[id].order;
    edit_.set(id, chord, {piece.curve, index});
    edit_.set_stroke(drawing_, piece.stroke);
  }
}

std::uint64_t PathEdit::order_at(std::size_t position) const {
  if (renumbering_) return Drawing::first_order + position * Drawing::order_spacing;
  return drawing_[drawing_.paint_order()[position]].order;
}

// The order numbers from the replaced path's own up to those of whatever is painted next.
PathEdit::OrderRange PathEdit::room_for(const Placement& placement) const {
  const auto order = drawing_.paint_order();
  const auto [first, last] = placement.replaced;
  const bool tops_layer =
      last == order.size() || drawing_[order[last]].layer != drawing_[order[first]].layer;
  return {order_at(first),
          tops_layer ? order_at(last - 1) + Drawing::order_spacing : order_at(last)};
}

bool PathEdit::keeps_its_order(const Placement& placement) const {
  auto [floor, ceiling] = room_for(placement);
  for (std::size_t i = placement.pieces.first; i < placement.pieces.last; ++i) {
    const std::uint64_t order = edit_.segments[i].segment.order;
    if (order < floor || order >= ceiling) return false;
    floor = order + 1;
  }
  return true;
}

void PathEdit::number_evenly(IndexRange pieces, std::uint64_t first, std::uint64_t step) {
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    edit_.segments[pieces.first + i].segment.order = first + i * step;
  }
}

void PathEdit::number_pieces() {
  constexpr std::uint64_t spacing = Drawing::order_spacing;
  for (const Placement& placement : replacements_) {
    if (keeps_its_order(placement)) continue;
    const OrderRange room = room_for(placement);
    number_evenly(placement.pieces, room.first, room.size() / placement.pieces.size());
  }

  std::uint64_t next =
      std::max(drawing_.highest_order(), Drawing::first_order + drawing_.size() * spacing) +
      spacing;
  for (const IndexRange pieces : on_top_) {
    number_evenly(pieces, next, spacing);
    next += pieces.size() * spacing;
  }

  if (at_bottom_.empty()) return;
  std::uint64_t lowest = Drawing::first_order;
  for (std::size_t layer = 0; layer < drawing_.properties().layers.size(); ++layer) {
    const IndexRange stretch = drawing_.layer_range(static_cast<LayerId>(layer));
    if (stretch.size() > 0) lowest = std::min(lowest, order_at(stretch.first));
  }
  for (const IndexRange pieces : std::views::reverse(at_bottom_)) {
    lowest -= pieces.size() * spacing;
    number_evenly(pieces, lowest, spacing);
  }
}

Edit PathEdit::finish() && {
  renumbering_ = std::ranges::any_of(replacements_, [this](const Placement& placement) {
    return room_for(placement).size() < placement.pieces.size();
  });
  number_pieces();

  std::vector<bool> settled(next_id_);
  for (const auto& [id, segment] : edit_.segments) settled[id] = true;
  for (const Placement& placement : replacements_) {
    for (const SegmentId id : drawing_.ids_in(placement.replaced)) {
      if (!settled[id]) edit_.set(id, absent_segment);
      settled[id] = true;
    }
  }

  for (std::size_t position = 0; renumbering_ && position < drawing_.size(); ++position) {
    const SegmentId id = drawing_.paint_order()[position];
    if (settled[id]) continue;
    edit_.set(id, drawing_[id]).order = order_at(position);
  }
  // An id that was taken and not used may be given out again.
  std::erase_if(edit_.new_provenance, [&](const auto& entry) { return !settled[entry.first]; });
  return std::move(edit_);
}

std::vector<Chain> chains_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<SegmentId> sorted(ids.begin(), ids.end());
  drawing.sort_by_paint_order(sorted);
  std::vector<Chain> chains;
  for_each_path(drawing, sorted, [&](std::span<const SegmentId> part) {
    chains.push_back(chain_of(drawing, part));
  });
  return chains;
}

void take_out(PathEdit& edit, const Drawing& drawing, std::span<const SegmentId> ids) {
  std::vector<bool> doomed(drawing.id_limit());
  for (const SegmentId id : ids) doomed[id] = true;
  for (const SegmentId id : rest_of_lines(drawing, ids)) doomed[id] = true;
  std::vector<SegmentId> kept;

  for (const IndexRange path : paths_of(drawing, ids)) {
    kept.clear();
    std::ranges::copy_if(drawing.ids_in(path), std::back_inserter(kept),
                         [&](SegmentId id) { return !doomed[id]; });
    edit.replace(path, chain_of(drawing, kept));
  }
}

Edit remove_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name) {
  PathEdit edit(drawing, std::move(name));
  take_out(edit, drawing, ids);
  return std::move(edit).finish();
}

Edit delete_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name) {
  Edit edit = remove_segments(drawing, ids, std::move(name));
  for (auto& [id, segment] : edit.segments) {
    if (segment == absent_segment) segment = deleted_segment;
  }
  return edit;
}

}  // namespace linepick
