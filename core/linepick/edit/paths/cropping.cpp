#include <linepick/edit/paths/cropping.hpp>

#include <utility>

#include <linepick/edit/regions/fill_runs.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {
namespace {

class Cropper {
 public:
  Cropper(const Drawing& drawing, std::span<const SegmentId> ids, const ClosedArea& area, Keep keep)
      : drawing_(drawing), chosen_(ids), area_(area), keep_(keep), count_(drawing.size()) {}

  Edit crop() && {
    for (const IndexRange fill : fills_that_go_with(drawing_, chosen_.ids())) crop_fill(fill);
    std::vector<SegmentId> keeps_fills_of;
    for (const IndexRange path : paths_of(drawing_, chosen_.ids())) {
      const SegmentId first = drawing_.ids_in(path).front();
      if (is_boundary(drawing_, first) || outcome_of(first).has_cropped_lines) continue;
      std::optional<Chain> kept = what_is_left_of(path);
      if (!kept) continue;
      if (object_of(drawing_, first).is_a_shape()) keeps_fills_of.push_back(first);
      edit_.replace(path, std::move(*kept));
    }
    Edit edit = std::move(edit_).finish();
    edit.keeps_fills_of = std::move(keeps_fills_of);
    return edit;
  }

 private:
  // What `crop_fill` has done to a shape.
  struct ShapeOutcome {
    bool has_cropped_lines = false;
    bool has_lost_its_fill = false;
  };

  Unit unit() const { return drawing_.properties().unit; }
  ShapeOutcome& outcome_of(SegmentId id) { return outcomes_[membership_of(drawing_, id).object]; }

  Box loose_bounds_of(IndexRange range) const {
    Box bounds;
    for (const SegmentId id : drawing_.ids_in(range))
      bounds.include(span_of(drawing_, id).loose_bounds());
    return bounds;
  }

  // Most things are far from the boundary, and one point decides whether they are kept. This
  // returns nothing for the others.
  std::optional<bool> is_kept_whole(const Box& bounds) const {
    if (area_.region().may_meet_boundary(bounds)) return std::nullopt;
    return area_.region().contains(bounds.min) == (keep_ == Keep::inside);
  }

  // Returns nothing if the fill loses no area.
  std::optional<std::vector<Chain>> rings_left_of(IndexRange fill) const {
    const Box bounds = loose_bounds_of(fill);
    if (const auto is_kept = is_kept_whole(bounds))
      return *is_kept ? std::nullopt : std::optional(std::vector<Chain>{});
    const FilledRings subject{rings_of(drawing_, fill), shape_at(drawing_, fill).fill->rule};
    if (part_of(subject, bounds, keep_ != Keep::inside).empty()) return std::nullopt;
    return part_of(subject, bounds, keep_ == Keep::inside);
  }

  std::vector<Chain> part_of(const FilledRings& subject, const Box& bounds, bool is_inside) const {
    return combine_areas(subject, area_.rings_near(bounds.grown(length(bounds.size()) / 16)),
                         is_inside ? BooleanOperation::intersection : BooleanOperation::difference,
                         unit());
  }

  // A text or a picture cannot be cut, so it gets a clip. That reaches well past its frame, so that
  // a text may grow.
  void clip_content(IndexRange frame) {
    const Box bounds = loose_bounds_of(frame);
    const Box room = bounds.grown(2 * length(bounds.size()));
    Chain around;
    for (std::size_t i = 0; i < 4; ++i)
      around.push_back({.segment = {.a = room.corners()[i],
                                    .b = room.corners()[(i + 1) % 4],
                                    .joined_a = true,
                                    .joined_b = true}});
    Object shape = shape_at(drawing_, frame);
    Clip clip = shape.clip ? *shape.clip : Clip{};
    const Transform to_clip = clip.to_drawing.inverse().value_or(Transform{});

    FilledShape kept{{}, FillRule::even_odd};
    std::vector<SharedCurve> curves;
    for (const Chain& ring : part_of({{around}, FillRule::nonzero}, room, keep_ == Keep::inside)) {
      for (const Line& placed : ring) {
        const Line line = transformed(placed, to_clip, unit());
        list_spans(line, spans_);
        kept.edges.insert(kept.edges.end(), spans_.begin(), spans_.end());
        if (line.curve) curves.push_back(line.curve);
      }
    }
    clip.areas.push_back(
        std::make_shared<const ClipArea>(std::vector{std::move(kept)}, std::move(curves)));
    shape.clip = std::make_shared<const Clip>(std::move(clip));
    edit_.change_object(membership_of(drawing_, drawing_.ids_in(frame).front()).object,
                        std::move(shape));
  }

  // Replaces the fill's run by its new boundary. If that run is the shape's own lines, what is left
  // of them goes on top.
  void crop_fill(IndexRange fill) {
    std::optional<std::vector<Chain>> rings = rings_left_of(fill);
    if (!rings) return;
    if (shape_at(drawing_, fill).content && !rings->empty()) return clip_content(fill);
    const SegmentId first = drawing_.ids_in(fill).front();
    const ObjectId id = membership_of(drawing_, first).object;
    Object shape = object_of(drawing_, first);
    outcome_of(first) = {.has_cropped_lines = !shape.has_boundary,
                         .has_lost_its_fill = rings->empty()};

    edit_.remove(fill);
    edit_.put_in(Membership{id, /*bounds_the_fill=*/true});
    for (Chain& ring : *rings) {
      for (Line& line : ring) line.segment.style = {.width = 0, .color = shape.fill->color};
      edit_.append(std::move(ring));
    }
    edit_.put_in(std::nullopt);
    const bool has_lines_left = !shape.has_boundary && append_what_is_left_of(fill);
    if (rings->empty() && !has_lines_left) return;

    fix_in_place(shape.fill->gradient);
    fix_in_place(shape.stroke_gradient);
    shape.traced_from.reset();
    shape.has_boundary = !rings->empty();
    if (rings->empty()) shape.fill.reset();
    edit_.change_object(id, std::move(shape));
  }

  // Returns whether anything is left.
  bool append_what_is_left_of(IndexRange run) {
    bool is_anything_left = false;
    for_each_path(drawing_, drawing_.ids_in(run), [&](SegmentIds path) {
      std::optional<Chain> kept = what_is_left_of(positions_of(drawing_, path));
      is_anything_left = is_anything_left || !kept || !kept->empty();
      edit_.append(kept ? std::move(*kept) : chain_of(drawing_, path));
    });
    return is_anything_left;
  }

  // Returns nothing if the path is not cut.
  std::optional<Chain> what_is_left_of(IndexRange path) {
    const auto ids = drawing_.ids_in(path);
    // An edge with no stroke stands for its fill. It must not outlast that by lying along the cut.
    if (outcome_of(ids.front()).has_lost_its_fill && !is_stroked(drawing_, ids.front()))
      return Chain{};
    const auto is_chosen = [this](SegmentId id) { return chosen_.contains(id); };
    if (const auto is_kept = is_kept_whole(loose_bounds_of(path))) {
      if (*is_kept) return std::nullopt;
      if (std::ranges::all_of(ids, is_chosen)) return Chain{};
    }

    const Chain whole = chain_of(drawing_, ids);
    Chain kept;
    for (const Line& line : whole)
      is_chosen(line.id) ? add_parts(line, kept) : kept.push_back(line);
    if (kept == whole) return std::nullopt;
    if (whole.size() == 1) merge_across_seam(kept, unit());
    return kept;
  }

  void add_parts(const Line& line, Chain& kept) {
    list_spans(line, spans_);
    const auto parts = clip_line(spans_, std::array{&area_.region()}, keep_);
    if (parts.size() > 1) check_segment_count(static_cast<double>(count_ += parts.size() - 1));
    append_parts(line, parts, unit(), kept);
  }

  const Drawing& drawing_;
  IdSet chosen_;
  const ClosedArea& area_;
  Keep keep_;
  std::size_t count_;  // roughly how many segments the drawing will have, to check the limit
  std::vector<ShapeOutcome> outcomes_{object_id_limit(drawing_)};  // by object
  PathEdit edit_{drawing_, "Crop"};
  std::vector<CurveSpan> spans_;
};

}  // namespace

Edit crop_lines(const Drawing& drawing, std::span<const SegmentId> ids, const ClosedArea& area,
                Keep keep) {
  return Cropper(drawing, ids, area, keep).crop();
}

}  // namespace linepick
