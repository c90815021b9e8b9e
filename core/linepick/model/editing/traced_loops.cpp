#include <linepick/model/editing/traced_loops.hpp>

#include <algorithm>
#include <map>
#include <set>

#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

struct OutlinePiece {
  Point from;
  Point to;
  SharedCurve curve{};

  Point at(double t) const { return curve ? curve->at(t) : lerp(from, to, t); }
};

bool is_a_closed_path(const Drawing& drawing, SegmentIds path) {
  return drawing[path.front()].a == drawing[path.back()].b;
}

// Returns the parts laid end to end, or an empty list if they no longer make a closed loop.
std::vector<OutlinePiece> assemble_loop(const Drawing& drawing, std::span<const TracedPart> parts,
                                        double tolerance) {
  std::vector<OutlinePiece> pieces;
  for (const auto [line, from, to] : parts) {
    if (!drawing.contains(line) || !starts_line(drawing, line)) return {};
    const CurveSpan span = span_of(drawing, line);
    // Only an arc can be followed past its ends, as a part that spans a circle's start must be.
    const bool can_extend = !span.is_curved() || span.curve->arc() != nullptr;
    if (!can_extend && (std::min(from, to) < 0 || std::max(from, to) > 1)) return {};
    pieces.push_back({span.point_on_line(from), span.point_on_line(to)});
  }
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    OutlinePiece& piece = pieces[i];
    const Point next = pieces[(i + 1) % pieces.size()].from;
    if (distance(piece.to, next) > tolerance) return {};
    piece.to = next;
    const Chord* const chord = chord_of(drawing, parts[i].line);
    if (chord == nullptr) continue;
    const bool is_whole = parts[i].from == 0 && parts[i].to == 1 && chord->curve->to == next;
    piece.curve = is_whole ? chord->curve
                           : tessellate(part_between(*chord->curve, {parts[i].from, piece.from},
                                                     {parts[i].to, next}),
                                        drawing.properties().unit);
  }
  return pieces;
}

// Whether the pieces have the boundary's shape, wherever they start and whichever way they run.
bool lies_on(std::span<const OutlinePiece> pieces, const Drawing& drawing, SegmentIds boundary,
             double tolerance) {
  double total = 0;
  for (const OutlinePiece& piece : pieces)
    total += piece.curve ? piece.curve->length() : distance(piece.from, piece.to);
  if (std::abs(total - length_of(drawing, boundary)) > 1e-5 * total + 8 * tolerance) return false;
  const Region region(FilledShape{closed_edges_of(drawing, boundary)});
  return std::ranges::all_of(pieces, [&](const OutlinePiece& piece) {
    return region.is_near_boundary(piece.from, 2 * tolerance) &&
           region.is_near_boundary(piece.at(0.4), 2 * tolerance);
  });
}

// Finds the lines that end near a point, among a few that are given.
class LineEnds {
 public:
  void add(const Drawing& drawing, SegmentId line) {
    for (const double t : {0, 1}) {
      const Point place = span_of(drawing, line).point_on_line(t);
      by_x_.emplace(place.x, std::pair{place, TracedPart{line, t, 1 - t}});
    }
  }

  // Returns a line, directed away from the point, for which `is_free` is true.
  template <class IsFree>
  std::optional<TracedPart> leaving(Point point, double tolerance, IsFree is_free) const {
    for (auto end = by_x_.lower_bound(point.x - tolerance);
         end != by_x_.end() && end->first <= point.x + tolerance; ++end) {
      const auto [place, part] = end->second;
      if (distance(place, point) <= tolerance && is_free(part.line)) return part;
    }
    return std::nullopt;
  }

 private:
  std::multimap<double, std::pair<Point, TracedPart>> by_x_;
};

class OutlineFollower {
 public:
  OutlineFollower(const Drawing& before, const Drawing& after, const Edit& edit)
      : before_(before), after_(after), kept_(edit.keeps_fills_of) {
    std::ranges::sort(kept_);
  }

  Edit corrections;
  std::vector<std::pair<ObjectId, SegmentId>> reshaped;  // each with a segment of its boundary

  template <class IsAffected>
  void follow(ObjectId id, IsAffected is_affected) {
    Object shape = object_with_id(after_, id);
    if (!shape.traced_from) return;
    std::vector<TracedLoop> loops;
    for (TracedLoop loop : *shape.traced_from) {
      const bool has_changed = is_affected(loop);
      if (has_changed && is_a_deleted_island(loop, *shape.traced_from)) {
        for (const SegmentId edge : boundary_of(loop)) corrections.set(edge, absent_segment, {});
      } else if (!has_changed || follow(id, loop)) {
        loops.push_back(std::move(loop));
      }
    }
    if (loops == *shape.traced_from) return;
    shape.traced_from =
        loops.empty() ? nullptr : std::make_shared<const std::vector<TracedLoop>>(std::move(loops));
    corrections.objects.push_back({id, std::move(shape)});
  }

 private:
  SegmentIds boundary_of(const TracedLoop& loop) const {
    return after_.ids_in(path_of(after_, loop.boundary));
  }

  bool keeps_its_fill(const TracedLoop& loop) const {
    return std::ranges::any_of(loop.outline, [this](const TracedPart& part) {
      return std::ranges::binary_search(kept_, part.line);
    });
  }

  // Whether the edit simply deletes the loop's outline, and leaves that of a loop around it.
  bool is_a_deleted_island(const TracedLoop& loop, std::span<const TracedLoop> all) const {
    const auto is_left = [this](const TracedPart& part) { return after_.contains(part.line); };
    if (after_.id_limit() > before_.id_limit() || std::ranges::any_of(loop.outline, is_left) ||
        !after_.contains(loop.boundary) || after_.layer_of(loop.boundary).locked ||
        keeps_its_fill(loop))
      return false;
    return std::ranges::any_of(all, [&](const TracedLoop& other) {
      if (!after_.contains(other.boundary) || !std::ranges::all_of(other.outline, is_left))
        return false;
      int winding = 0;
      for (const SegmentId edge : boundary_of(other))
        winding += winding_of_span(span_of(after_, edge), after_[loop.boundary].a);
      return winding != 0;
    });
  }

  // Returns false if the link must be dropped.
  bool follow(ObjectId shape, TracedLoop& loop) {
    if (!before_.contains(loop.boundary) || !after_.contains(loop.boundary) ||
        !is_boundary(after_, loop.boundary) || membership_of(after_, loop.boundary).object != shape)
      return false;
    const SegmentIds boundary = boundary_of(loop);
    const double tolerance = tracing_tolerance(after_, boundary);
    std::vector<OutlinePiece> pieces = assemble_loop(after_, loop.outline, 2 * tolerance);
    if (pieces.empty()) {
      const std::vector<TracedPart> path = parts_of_whole_path(loop.outline);
      loop.outline = path.empty() ? walk_round(loop.outline, 2 * tolerance) : path;
      pieces = assemble_loop(after_, loop.outline, 2 * tolerance);
    }
    if (pieces.empty()) return false;
    if (lies_on(pieces, after_, boundary, tolerance)) return true;

    const auto has_moved = [this](SegmentId id) {
      return !before_.contains(id) || before_[id].a != after_[id].a ||
             curve_at(before_, id) != curve_at(after_, id);
    };
    if (std::ranges::any_of(boundary, has_moved) || after_.layer_of(loop.boundary).locked ||
        keeps_its_fill(loop) || !rebuild(boundary, pieces))
      return false;
    loop.boundary = boundary.front();
    if (reshaped.empty() || reshaped.back().first != shape)
      reshaped.emplace_back(shape, loop.boundary);
    return true;
  }

  // If the parts were all of one closed path, and that is still closed, this returns its lines as
  // they now are. Otherwise it returns an empty list.
  std::vector<TracedPart> parts_of_whole_path(std::span<const TracedPart> old) const {
    const auto was_in_the_path = [&](const TracedPart& part) {
      return before_.contains(part.line) &&
             first_of_path(before_[part.line], part.line) ==
                 first_of_path(before_[old.front().line], old.front().line);
    };
    const auto survivor = std::ranges::find_if(
        old, [this](const TracedPart& one) { return after_.contains(one.line); });
    if (survivor == old.end() || !std::ranges::all_of(old, was_in_the_path)) return {};

    const SegmentIds old_path = before_.ids_in(path_of(before_, old.front().line));
    double uncovered = 0;
    for (const SegmentId id : old_path) {
      if (starts_line(before_, id) && span_of(before_, id).length() > 0) ++uncovered;
    }
    for (const TracedPart& part : old) uncovered -= std::abs(part.to - part.from);
    const SegmentIds path = after_.ids_in(path_of(after_, survivor->line));
    if (uncovered > 1e-3 || !is_a_closed_path(after_, path)) return {};

    std::vector<TracedPart> parts;
    for (const SegmentId id : path) {
      if (starts_line(after_, id)) parts.push_back({id});
    }
    return parts;
  }

  // Walks from end to end along the old parts' lines and those that the edit has added, such as a
  // fillet between two of them. Returns an empty list unless the walk takes in all the old lines.
  std::vector<TracedPart> walk_round(std::span<const TracedPart> old, double tolerance) {
    const auto is_a_whole_line = [this](const TracedPart& part) {
      return std::abs(part.to - part.from) == 1 && after_.contains(part.line) &&
             starts_line(after_, part.line);
    };
    if (!std::ranges::all_of(old, is_a_whole_line)) return {};
    if (!added_lines_) {
      added_lines_.emplace();
      for (SegmentId id = before_.id_limit(); id < after_.id_limit(); ++id) {
        if (after_.contains(id) && starts_line(after_, id) && !is_boundary(after_, id))
          added_lines_->add(after_, id);
      }
    }
    LineEnds old_lines;
    for (const TracedPart& part : old) old_lines.add(after_, part.line);

    std::vector<TracedPart> parts;
    std::set<SegmentId> taken;
    const auto is_free = [&](SegmentId line) { return !taken.contains(line); };
    const Point start = span_of(after_, old.front().line).point_on_line(0);
    for (std::optional next = TracedPart{old.front().line}; next;) {
      parts.push_back(*next);
      taken.insert(next->line);
      const Point reached = span_of(after_, next->line).point_on_line(next->to);
      if (distance(reached, start) <= tolerance) break;
      next = old_lines.leaving(reached, tolerance, is_free);
      if (!next) next = added_lines_->leaving(reached, tolerance, is_free);
    }
    if (std::ranges::any_of(old, is_free, &TracedPart::line)) return {};
    return parts;
  }

  // Replaces the boundary's loop, reusing its ids in turn. Returns false if the paint order has no
  // room for the new segments.
  bool rebuild(SegmentIds old, std::span<const OutlinePiece> pieces) {
    std::size_t count = 0;
    for (const OutlinePiece& piece : pieces) count += piece.curve ? piece.curve->chords() : 1;
    Segment segment = after_[old.front()];
    const std::size_t next = after_.position_of(old.back()) + 1;
    const std::uint64_t limit = next < after_.layer_range(segment.layer).last
                                    ? after_[after_.paint_order()[next]].order
                                    : after_[old.back()].order + 1;
    const std::uint64_t step = (limit - segment.order) / count;
    if (step == 0 || count < 2) return false;
    segment.path = path_starting_with(old.front());
    segment.joined_a = segment.joined_b = true;

    std::size_t index = 0;
    const auto add = [&](Point from, Point to, Chord chord) {
      const SegmentId id = index < old.size() ? old[index] : take_id(old.front());
      segment.a = from;
      segment.b = to;
      if (count == old.size()) segment.order = after_[id].order;
      corrections.set(id, segment, std::move(chord));
      segment.order += step;
      ++index;
    };
    for (const auto& [from, to, curve] : pieces) {
      if (!curve) add(from, to, {});
      for (std::uint32_t i = 0; curve && i < curve->chords(); ++i)
        add(curve->span(i).chord.a, curve->span(i).chord.b, {curve, i});
    }
    for (; index < old.size(); ++index) corrections.set(old[index], absent_segment, {});
    return true;
  }

  SegmentId take_id(SegmentId sibling) {
    corrections.members.push_back({next_id_, membership_of(after_, sibling)});
    corrections.new_provenance.emplace_back(next_id_, provenance_of(after_, sibling));
    return next_id_++;
  }

  const Drawing& before_;
  const Drawing& after_;
  std::vector<SegmentId> kept_;
  std::optional<LineEnds> added_lines_;  // made on first use
  SegmentId next_id_ = after_.id_limit();
};

// Marks, by id, the first segment of each line that the edit moves, reshapes or deletes, and of
// each path that holds one.
std::vector<bool> find_reshaped_lines(const Drawing& drawing, const Edit& edit) {
  std::vector<bool> is_reshaped(drawing.id_limit());
  edit.for_each_change([&](SegmentId id, const Segment& segment, const Chord* chord,
                           const StrokeDetail* /*stroke*/) {
    if (!drawing.contains(id)) return;
    const Segment& old = drawing[id];
    if (is_present(segment) && old.a == segment.a && old.b == segment.b &&
        (chord == nullptr || chord->curve.get() == curve_at(drawing, id)))
      return;
    is_reshaped[id] = is_reshaped[first_of_path(old, id)] = true;
  });
  return is_reshaped;
}

}  // namespace

double tracing_tolerance(const Drawing& drawing, std::span<const SegmentId> loop) {
  Box box;
  for (const SegmentId id : loop) box.include(drawing[id].a);
  return 1e-6 * length(box.size()) + 1e-14 * length(box.min);
}

void follow_traced_outlines(const Drawing& drawing, Edit& edit) {
  if (!has_boundaries(drawing) || edit.segments.empty()) return;
  const std::vector<bool> is_reshaped = find_reshaped_lines(drawing, edit);
  const auto has_changed = [&](SegmentId id) { return id < is_reshaped.size() && is_reshaped[id]; };
  const auto is_affected = [&](const TracedLoop& loop) {
    return has_changed(loop.boundary) ||
           std::ranges::any_of(loop.outline, has_changed, &TracedPart::line);
  };
  std::vector<ObjectId> affected;
  for (ObjectId id = 1; id < object_id_limit(drawing); ++id) {
    const auto& loops = object_with_id(drawing, id).traced_from;
    if (loops && std::ranges::any_of(*loops, is_affected)) affected.push_back(id);
  }
  if (affected.empty()) return;

  Drawing after = drawing;
  Edit applied = edit;
  after.exchange(applied);
  OutlineFollower follower(drawing, after, edit);
  for (const ObjectId id : affected) follower.follow(id, is_affected);
  if (follower.corrections.segments.empty()) {
    std::ranges::move(follower.corrections.objects, std::back_inserter(edit.objects));
    return;
  }
  after.exchange(follower.corrections);

  Edit refitting;
  for (const auto& [id, boundary] : follower.reshaped) {
    Object shape = object_with_id(after, id);
    if (!shape.fill || !shape.fill->gradient) continue;
    refit_gradient(shape.fill->gradient, after, run_of(after, boundary));
    refitting.objects.push_back({id, std::move(shape)});
  }
  after.exchange(refitting);
  extend_edit(edit, drawing, after);
}

}  // namespace linepick
