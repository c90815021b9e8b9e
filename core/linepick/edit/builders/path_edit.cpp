#include <linepick/edit/builders/path_edit.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

bool are_joined(const Line& before, const Line& after) {
  return before.segment.joined_b && after.segment.joined_a && before.segment.b == after.segment.a;
}

// Marks the lines as one path. Caps, joins and dashes belong to a whole path, so every line takes
// those of the first.
void make_path(std::span<Line> lines, bool closed) {
  const Style first_style = lines.front().segment.style;
  const StrokeDetail first_stroke = lines.front().stroke;
  for (Line& line : lines) {
    Segment& segment = line.segment;
    segment.path =
        lines.size() == 1 && line.segment_count() == 1 ? 0 : path_starting_with(lines.front().id);
    segment.joined_a = closed || &line != &lines.front();
    segment.joined_b = closed || &line != &lines.back();
    segment.style.cap = first_style.cap;
    segment.style.join = first_style.join;
    segment.style.miter_limit = first_style.miter_limit;
    line.stroke.miter_remainder = first_stroke.miter_remainder;
    line.stroke.dashes = first_stroke.dashes;
    line.stroke.has_unknown_dashes = first_stroke.has_unknown_dashes;
  }
}

// Makes a path of each unbroken run of the chain.
void split_into_paths(Chain& chain) {
  const auto next_break = [&](Chain::iterator from) {
    const auto before = std::adjacent_find(from, chain.end(), std::not_fn(are_joined));
    return before == chain.end() ? before : before + 1;
  };
  if ((chain.size() > 1 || chain.front().segment_count() > 1) &&
      are_joined(chain.back(), chain.front())) {
    const auto opening = next_break(chain.begin());
    if (opening == chain.end()) {
      make_path(chain, true);
      return;
    }
    // A closed path that has been cut open is rotated to start at the cut. Its dash pattern
    // restarts at the old start point, so a dashed path is split there too.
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

PathEdit::PathEdit(const Drawing& drawing, std::string name)
    : drawing_(drawing),
      edit_{std::move(name)},
      next_id_(drawing.id_limit()),
      next_object_(object_id_limit(drawing)) {}

// Returns which original segment this one was cut or copied from, even if it is new in this edit.
Provenance PathEdit::provenance_of(SegmentId id) const {
  if (id < drawing_.id_limit()) return linepick::provenance_of(drawing_, id);
  const auto entry =
      std::ranges::lower_bound(edit_.new_provenance, id, {}, &NewProvenance::value_type::first);
  return entry != edit_.new_provenance.end() && entry->first == id ? entry->second : Provenance{id};
}

SegmentId PathEdit::take_id(SegmentId parent) {
  if (parent != no_segment) edit_.new_provenance.emplace_back(next_id_, provenance_of(parent));
  if (drawing_.objects() != nullptr)
    inherited_.push_back(parent != no_segment ? std::optional(membership_of(parent))
                                              : std::nullopt);
  return next_id_++;
}

SegmentId PathEdit::take_id_for_copy(SegmentId original) {
  const SegmentId id = take_id(original);
  edit_.new_provenance.back().second.copy = copy_group_;
  if (!inherited_.empty()) inherited_.back().reset();
  return id;
}

ObjectId PathEdit::add_object(Object object) {
  edit_.objects.push_back({next_object_, std::move(object)});
  return next_object_++;
}

Membership PathEdit::membership_of(SegmentId id) const {
  if (id < drawing_.id_limit()) return linepick::membership_of(drawing_, id);
  return inherited_[id - drawing_.id_limit()].value_or(Membership{});
}

// A whole path is in one object. If it joins lines of different ones, it leaves their shapes. The
// exception is a path of nothing but unstroked edges, which would otherwise start to show.
Membership PathEdit::membership_for(std::span<const Line> path) const {
  std::optional<Membership> first;
  bool is_mixed = false;
  bool is_stroked = false;
  for (const Line& line : path) {
    if (line.id >= drawing_.id_limit() && !inherited_[line.id - drawing_.id_limit()]) continue;
    const Membership own = membership_of(line.id);
    first = first.value_or(own);
    is_mixed = is_mixed || own != *first;
    is_stroked = is_stroked || object_with_id(drawing_, own.object).has_stroke;
  }
  if (!first) return {};
  const Object& object = object_with_id(drawing_, first->object);
  return is_mixed && is_stroked && object.is_a_shape() ? Membership{object.parent} : *first;
}

// The chain has been split into paths, and its segments are those at `added` in the edit's list.
void PathEdit::set_memberships(IndexRange added, std::span<const Line> chain) {
  if (!membership_ && drawing_.objects() == nullptr) return;
  for (auto first = chain.begin(); first != chain.end();) {
    const auto last = std::ranges::find_if(first + 1, chain.end(),
                                           [](const Line& line) { return !line.segment.joined_a; });
    const Membership membership = membership_ ? *membership_ : membership_for({first, last});
    for (; first != last; ++first) {
      for (std::uint32_t count = first->segment_count(); count > 0; --count) {
        const SegmentId id = edit_.segments[added.first++].id;
        if (membership != linepick::membership_of(drawing_, id))
          edit_.members.push_back({id, membership});
      }
    }
  }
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

void PathEdit::append(Chain chain) {
  if (chain.empty()) return;
  auto& [added, replaced] = replacements_.back();
  const SegmentId first = drawing_.paint_order()[replaced.first];
  const IndexRange more = add(drawing_[first].layer, chain, first);
  added = {added.size() > 0 ? added.first : more.first, more.last};
}

void PathEdit::remove_lines(std::span<const SegmentId> ids) {
  std::vector<bool> is_removed(drawing_.id_limit());
  for (const SegmentId id : ids) is_removed[id] = true;
  for (const SegmentId id : missing_chords(drawing_, ids)) is_removed[id] = true;

  std::vector<SegmentId> kept;
  for (const IndexRange path : paths_of(drawing_, ids)) {
    kept.clear();
    std::ranges::copy_if(drawing_.ids_in(path), std::back_inserter(kept),
                         [&](SegmentId id) { return !is_removed[id]; });
    replace(path, chain_of(drawing_, kept));
  }
}

void PathEdit::put_on_top(LayerId layer, Chain chain) {
  on_top_.push_back(add(layer, chain));
}

void PathEdit::put_at_bottom(LayerId layer, Chain chain) {
  at_bottom_.push_back(add(layer, chain));
}

// Appends the chain's segments to the edit, and returns where in its list they are. `finish` gives
// them their order numbers. New lines that come before any existing one count as cut from `parent`.
IndexRange PathEdit::add(LayerId layer, Chain& chain, SegmentId parent) {
  std::map<SegmentId, SegmentId> parents;  // what each new dashed line was cut from
  for (Line& line : chain) {
    line.segment.layer = layer;
    if (line.id == no_segment) line.id = take_id(parent);
    if (line.id < drawing_.id_limit()) parent = line.id;
    if (line.stroke.dashes && parent != line.id) parents[line.id] = parent;
  }
  split_into_paths(chain);
  for (auto first = chain.begin(); first != chain.end();) {
    const auto last = std::ranges::find_if(first + 1, chain.end(),
                                           [](const Line& line) { return !line.segment.joined_a; });
    if (first->stroke.dashes && !first->segment.joined_a)
      keep_dashes_in_place({first, last},
                           parents.contains(first->id) ? parents[first->id] : first->id);
    first = last;
  }
  const std::size_t first = edit_.segments.size();
  for (const Line& line : chain) {
    if (line.curve) {
      add_chords(line);
      continue;
    }
    // A straight line that takes the id of a chord must clear that id's link to its curve.
    if (chord_of(drawing_, line.id) != nullptr) {
      edit_.set(line.id, line.segment, {});
    } else {
      edit_.set(line.id, line.segment);
    }
    edit_.set_stroke(drawing_, line.stroke);
  }
  set_memberships({first, edit_.segments.size()}, chain);
  return {first, edit_.segments.size()};
}

// If the path starts somewhere along the parent line, and runs in the same direction, this advances
// its dash pattern by the length of the old path before that point.
void PathEdit::keep_dashes_in_place(std::span<Line> path, SegmentId parent) {
  const Line& first = path.front();
  const SharedDashes dashes = first.stroke.dashes;
  if (parent == no_segment || !drawing_.contains(parent) ||
      !same_dashes(dashes, detail_of(drawing_, parent).dashes))
    return;

  const Line source = extract_line(drawing_, parent);
  const Point start = first.segment.a;
  const SegmentId id =
      start == source.segment.a ? source.id : nearest_of_line(drawing_, parent, start);
  const CurveSpan span = span_of(drawing_, id);
  const Foot foot = span.nearest(start);
  const bool starts_off_the_parent = foot.distance > 1e-6 * dashes->period();
  if (starts_off_the_parent || dot(span.heading(foot.u), first.span(0).heading(0)) < 0) return;

  const double share = source.curve ? source.curve->share_at(span.t_at(foot.u)) : foot.u;
  const double before =
      ruler_.distance_to(source.id) + (start == source.segment.a ? 0 : share * length(source));
  if (before == 0) return;
  const auto shifted = dashes->advanced(before);
  for (Line& line : path) line.stroke.dashes = shifted;
}

// The chords reuse the ids of the curve's old chords, and take new ids if there are too few.
void PathEdit::add_chords(const Line& line) {
  check_segment_count(static_cast<double>(edit_.segments.size() + line.segment_count()));
  const auto old_ids = chord_of(drawing_, line.id) != nullptr ? segments_of_line(drawing_, line.id)
                                                              : std::span(&line.id, 1);
  for (std::uint32_t index = 0; index < line.segment_count(); ++index) {
    const SegmentId id = index < old_ids.size() ? old_ids[index] : take_id(line.id);
    Segment chord = line.span(index).chord;
    if (drawing_.contains(id)) chord.order = drawing_[id].order;
    edit_.set(id, chord, {line.curve, index});
    edit_.set_stroke(drawing_, line.stroke);
  }
}

// Returns the order number that the segment at this position has if the edit does not move it.
std::uint64_t PathEdit::order_at(std::size_t position) const {
  if (renumbering_) return Drawing::first_order + position * Drawing::order_spacing;
  return drawing_[drawing_.paint_order()[position]].order;
}

// Returns the numbers from the replaced path's own up to that of whatever is painted next.
PathEdit::OrderRange PathEdit::available_orders(const PathReplacement& replacement) const {
  const auto order = drawing_.paint_order();
  const auto [first, last] = replacement.replaced;
  const bool tops_layer =
      last == order.size() || drawing_[order[last]].layer != drawing_[order[first]].layer;
  return {order_at(first),
          tops_layer ? order_at(last - 1) + Drawing::order_spacing : order_at(last)};
}

// Whether the numbers that the segments already carry are available and strictly increasing.
bool PathEdit::can_keep_orders(const PathReplacement& replacement) const {
  auto [floor, ceiling] = available_orders(replacement);
  for (std::size_t i = replacement.added.first; i < replacement.added.last; ++i) {
    const std::uint64_t order = edit_.segments[i].segment.order;
    if (order < floor || order >= ceiling) return false;
    floor = order + 1;
  }
  return true;
}

void PathEdit::number_evenly(IndexRange added, std::uint64_t first, std::uint64_t step) {
  for (std::size_t i = 0; i < added.size(); ++i) {
    edit_.segments[added.first + i].segment.order = first + i * step;
  }
}

// A replacement is numbered within the room that the old path leaves. A chain on top is numbered
// above every existing segment, and one at the bottom below them all.
void PathEdit::assign_orders() {
  constexpr std::uint64_t spacing = Drawing::order_spacing;
  for (const PathReplacement& replacement : replacements_) {
    if (can_keep_orders(replacement)) continue;
    const OrderRange room = available_orders(replacement);
    number_evenly(replacement.added, room.first, room.size() / replacement.added.size());
  }

  std::uint64_t next =
      std::max(drawing_.highest_order(), Drawing::first_order + drawing_.size() * spacing) +
      spacing;
  for (const IndexRange added : on_top_) {
    number_evenly(added, next, spacing);
    next += added.size() * spacing;
  }

  if (at_bottom_.empty()) return;
  std::uint64_t lowest = Drawing::first_order;
  for (std::size_t layer = 0; layer < drawing_.properties().layers.size(); ++layer) {
    const IndexRange range = drawing_.layer_range(static_cast<LayerId>(layer));
    if (range.size() > 0) lowest = std::min(lowest, order_at(range.first));
  }
  for (const IndexRange added : std::views::reverse(at_bottom_)) {
    lowest -= added.size() * spacing;
    number_evenly(added, lowest, spacing);
  }
}

Edit PathEdit::finish() && {
  renumbering_ = std::ranges::any_of(replacements_, [this](const PathReplacement& replacement) {
    return available_orders(replacement).size() < replacement.added.size();
  });
  assign_orders();

  // Every segment of a replaced path that has not been put anywhere is removed.
  std::vector<bool> is_listed(next_id_);
  for (const auto& [id, segment] : edit_.segments) is_listed[id] = true;
  for (const PathReplacement& replacement : replacements_) {
    for (const SegmentId id : drawing_.ids_in(replacement.replaced)) {
      if (!is_listed[id]) edit_.set(id, absent_segment);
      is_listed[id] = true;
    }
  }

  for (std::size_t position = 0; renumbering_ && position < drawing_.size(); ++position) {
    const SegmentId id = drawing_.paint_order()[position];
    if (is_listed[id]) continue;
    edit_.set(id, drawing_[id]).order = order_at(position);
  }
  // An id that was taken but never used may be given out again, so it must have no provenance.
  std::erase_if(edit_.new_provenance, [&](const auto& entry) { return !is_listed[entry.first]; });
  return std::move(edit_);
}

Edit remove_segments(const Drawing& drawing, std::span<const SegmentId> ids, std::string name) {
  PathEdit edit(drawing, std::move(name));
  edit.remove_lines(ids);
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
