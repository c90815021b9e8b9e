#include <linepick/edit/regions/covers.hpp>

#include <linepick/edit/regions/fill_runs.hpp>

namespace linepick {
namespace {

// The index holds only segments. So this returns one along the box's longer axis, wide enough for
// its stroke to cover the box.
Segment segment_covering(const Box& box) {
  const Point size = box.size();
  const Point half = size.x > size.y ? Point{size.x / 2, 0} : Point{0, size.y / 2};
  return {box.centre() - half, box.centre() + half, {.width = std::min(size.x, size.y)}};
}

std::vector<LinePart> other_parts_of(const Line& line, std::span<const LinePart> parts) {
  std::vector<LinePart> others;
  PointOnLine reached{0, line.segment.a};
  for (const auto& [from, to] : parts) {
    if (from.t > reached.t) others.push_back({reached, from});
    reached = to;
  }
  if (reached.t < 1) others.push_back({reached, {1, line.segment.b}});
  return others;
}

}  // namespace

Covers::Covers(const Drawing& drawing, std::span<const IndexRange> outlines, Kind kind)
    : drawing_(drawing), kind_(kind) {
  for (const IndexRange outline : outlines) {
    Box box;
    for (const SegmentId id : drawing.ids_in(outline))
      box.include(span_of(drawing, id).loose_bounds());
    covers_.push_back({outline, box.grown(1e-6 * length(box.size()))});
    box_segments_.push_back(segment_covering(covers_.back().box));
  }
  index_ = SpatialIndex(box_segments_);
}

void Covers::advance_to(IndexRange path) {
  path_start_ = drawing_.paint_order()[path.first];
  for (; passed_ < covers_.size() && covers_[passed_].outline.first <= path.first; ++passed_) {
    covers_[passed_].region.reset();
    index_.update(box_segments_, {}, std::array{passed_});
  }
}

const Region& Covers::region_of(Cover& cover) const {
  if (!cover.region) {
    const FillRule rule =
        kind_ == Kind::fills ? shape_at(drawing_, cover.outline).fill->rule : FillRule::nonzero;
    cover.region = std::make_unique<Region>(
        FilledShape{closed_edges_of(drawing_, drawing_.ids_in(cover.outline)), rule});
  }
  return *cover.region;
}

bool Covers::search(const Line& line, const std::function<bool(Cover&)>& visit) {
  list_spans(line, spans_);
  Box box;
  for (const CurveSpan& span : spans_) box.include(span.loose_bounds());
  const auto visit_if_near = [&](SegmentId index) {
    Cover& cover = covers_[index];
    const bool is_own_fill =
        kind_ == Kind::fills &&
        membership_of(drawing_, drawing_.ids_in(cover.outline).front()).object ==
            membership_of(drawing_, path_start_).object;
    return is_own_fill || box.overlap(cover.box).empty() || visit(cover);
  };
  return line.curve
             ? index_.search_box(box, std::cref(visit_if_near))
             : index_.search_along(line.segment.a, line.segment.b, 0, std::cref(visit_if_near));
}

std::vector<LinePart> Covers::parts_under(Cover& cover, const Line& line) const {
  std::vector<LinePart> parts = clip_line(spans_, std::array{&region_of(cover)}, Keep::inside);
  const Clip* const clip =
      kind_ == Kind::fills ? shape_at(drawing_, cover.outline).clip.get() : nullptr;
  if (clip == nullptr || parts.empty()) return parts;
  return intersect_parts(parts, parts_inside(*clip, line, drawing_.properties().unit));
}

std::vector<LinePart> Covers::visible_parts_of(const Line& line) {
  std::vector<LinePart> visible = other_parts_of(line, {});
  search(line, [&](Cover& cover) {
    const std::vector<LinePart> hidden = parts_under(cover, line);
    if (!hidden.empty()) visible = intersect_parts(visible, other_parts_of(line, hidden));
    return !visible.empty();
  });
  return visible;
}

// Two overlaps do not count. One is a line that goes under the fill no farther than its own cap
// reaches. The other is a line along the fill's edge, if the fill's own stroke is there too.
bool Covers::shows_over(Cover& cover, const Line& line) const {
  const Region& region = region_of(cover);
  const Object& shape = shape_at(drawing_, cover.outline);
  const double least = std::max(line.segment.style.width / 2, 100 * region.tolerance());
  return std::ranges::any_of(parts_under(cover, line), [&](const LinePart& part) {
    const Point middle = line.at(std::lerp(part.from.t, part.to.t, 0.4375));
    const bool is_whole = part.from.t == 0 && part.to.t == 1;
    if (!is_whole && distance(part.from.point, middle) + distance(middle, part.to.point) <= least)
      return false;
    return !shape.has_stroke || shape.has_boundary ||
           !region.is_near_boundary(middle, region.tolerance());
  });
}

std::optional<std::size_t> Covers::find_cover(IndexRange path, std::size_t position_limit,
                                              bool wants_lowest) {
  // A line may use what earlier lines have left over, so only a lasting crowd ends the search.
  constexpr std::size_t visits_a_line = 16;
  advance_to(path);
  std::optional<std::size_t> found;
  if (!is_stroked(drawing_, path_start_)) return found;
  for (const Line& line : chain_of(drawing_, path)) {
    visits_left_ += visits_a_line;
    const bool is_complete = search(line, [&](Cover& cover) {
      if (cover.outline.first < found.value_or(position_limit) && shows_over(cover, line))
        found = cover.outline.first;
      if (--visits_left_ == 0) found = path.last;
      return !found || (wants_lowest && found > path.last);
    });
    if (!is_complete) break;
  }
  return found;
}

bool Covers::hides_some_of(IndexRange path, std::size_t position_limit) {
  return find_cover(path, position_limit, /*wants_lowest=*/false).has_value();
}

std::optional<std::size_t> Covers::lowest_cover_over(IndexRange path) {
  return find_cover(path, drawing_.size(), /*wants_lowest=*/true);
}

}  // namespace linepick
