#include <linepick/io/dxf/patch/fill_rewriter.hpp>

#include <ranges>

#include <linepick/io/dxf/patch/fill_reshaping.hpp>
#include <linepick/io/dxf/patch/references.hpp>
#include <linepick/io/dxf/writing/even_odd.hpp>
#include <linepick/io/dxf/writing/hatches.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::dxf {
namespace {

// Whether the entity has the fill's kind of paint, wherever that lies.
bool has_paint_of(const FillEntity& entity, const Fill& fill) {
  const FilledArea& area = entity.area;
  if (area.pattern || fill.pattern)
    return area.pattern && fill.pattern && area.pattern->name == fill.pattern->name;
  if (area.gradient || fill.gradient) {
    return area.gradient && fill.gradient &&
           fit_gradient(*area.gradient, area.loops).stops == fill.gradient->stops;
  }
  return !entity.color || *entity.color == with_alpha(fill.color, 255);
}

// A SOLID is painted as two triangles, which make the polygon only if it is convex.
bool is_convex(const FillLoop& loop) {
  bool turns_left = false;
  bool turns_right = false;
  for (const FillEdge* last = &loop.edges.back(); const FillEdge& edge : loop.edges) {
    const double turn = cross(last->to - last->from, edge.to - edge.from);
    turns_left = turns_left || turn > 0;
    turns_right = turns_right || turn < 0;
    last = &edge;
  }
  return !(turns_left && turns_right);
}

}  // namespace

bool has_left_its_outline(const Source& source, const Drawing& drawing, SegmentId boundary) {
  const auto count_links = [boundary](const Drawing& state) {
    const auto& links = object_of(state, boundary).traced_from;
    return links ? links->size() : 0;
  };
  return count_links(drawing) < count_links(source.drawing);
}

// Whether the entity with this handle was changed, and its first line moved by the motion.
bool FillRewriter::has_moved_by(std::uint64_t handle, const Transform& motion) {
  if (!changed_parts_) {
    changed_parts_.emplace();
    for (const PartIndex part : std::views::keys(plan_.affected_parts())) {
      const EditableRecord first(file_.syntax, plan_.source().map.parts[part].begin());
      (*changed_parts_)[first.handle()] = part;
    }
  }
  const auto found = changed_parts_->find(handle);
  if (found == changed_parts_->end() || !plan_.is_whole(found->second)) return false;
  const SegmentId line = plan_.source().map.parts[found->second].first();
  const LineView before(plan_.source().drawing, line);
  const LineView after(drawing_, line);
  const LineComparer near(1e-9, distance(after.at(0), after.at(0.5)));
  return near(motion(before.at(0)), after.at(0)) && near(motion(before.at(0.5)), after.at(0.5));
}

// Whether each loop of an associative hatch is still where the entities that it lists are.
bool FillRewriter::follows_its_outline(const FillEntity& old, SegmentIds run,
                                       const FillHistory& history) {
  if (!old.is_associative || !history.is_the_original) return false;
  if (history.motion == Transform{})
    return !has_left_its_outline(plan_.source(), drawing_, run.front());
  std::vector<SegmentId> traced;
  if (const auto& links = object_of(drawing_, run.front()).traced_from)
    std::ranges::transform(*links, std::back_inserter(traced), &TracedLoop::boundary);
  std::ranges::sort(traced);

  const auto follows = [&](const FillLoop& loop, SegmentId first) {
    if (std::ranges::binary_search(traced, first)) return true;
    if (!history.motion) return false;
    return std::ranges::all_of(
        loop.outline, [&](std::uint64_t handle) { return has_moved_by(handle, *history.motion); });
  };
  std::vector<SegmentId> starts;
  for_each_path(drawing_, run, [&](SegmentIds path) { starts.push_back(path.front()); });
  return std::ranges::equal(old.area.loops, starts, follows);
}

FillPlan FillRewriter::plan_loops(SegmentIds run, const Transform& to_file) {
  FillPlan plan = planner_.plan_loops(run, to_file);
  if (plan.has_other_edges || plan.area.loops.empty()) patched_.fills_may_differ = true;
  return plan;
}

// Returns false, and leaves the entity as it was, if its type cannot hold the new shape.
bool FillRewriter::update(EditableRecord& entity, const FillEntity& old, SegmentIds run,
                          const std::optional<Transform>& motion, bool is_associative) {
  const Transform to_drawing = (Transform3::scaling(scale_) * old.plane).xy_plane();
  const Transform to_file = to_drawing.inverse().value_or(Transform{});
  const std::string type = entity.type();
  const Object& shape = object_of(drawing_, run.front());

  const Point by = motion ? to_file.of_vector(motion->origin) : Point{};
  if (motion && is_translation(*motion) && !is_a_solid(type) && translate_loops(entity, by)) {
    move_seeds(entity, Transform::translation(by));
  } else if (motion != Transform{}) {
    std::vector<FillLoop> loops = plan_loops(run, to_file).area.loops;
    if (is_a_solid(type)) {
      const auto corners = corners_of_solid(loops);
      if (corners) set_corners(entity, *corners);
      return corners.has_value();
    }
    if (type == "mpolygon" || loops.empty()) return false;
    is_associative = is_associative && loops.size() == old.area.loops.size();
    for (std::size_t i = 0; loops.size() == old.area.loops.size() && i < loops.size(); ++i) {
      loops[i].flags = old.area.loops[i].flags;
      if (is_associative) loops[i].outline = old.area.loops[i].outline;
    }
    replace_loops(entity, loops, file_.contents.version());
    move_seeds(entity, motion ? std::optional(to_file * *motion * to_drawing) : std::nullopt);
  }

  if (shape.fill->pattern) place_pattern(entity, to_file * shape.fill->pattern->to_drawing);
  if (shape.fill->gradient) {
    Gradient gradient = *shape.fill->gradient;
    gradient.frame_to_drawing = to_file * gradient.frame_to_drawing;
    const double degrees = wrap_degrees(degrees_of_gradient(gradient));
    if (distance(direction_at(degrees), direction_at(old.area.gradient->degrees)) > 1e-9)
      entity.set(460, degrees * std::numbers::pi / 180, /*after=*/450);
  }
  if (type == "hatch" && old.is_associative && !is_associative) detach_hatch(entity);
  return true;
}

// `associative` is the hatch that this replaces, if the new one is to follow the same entities.
std::optional<RewrittenFill> FillRewriter::write_afresh(EditableRecord& entity, SegmentIds run,
                                                        const FillEntity* associative) {
  const Fill& fill = *fill_inside(drawing_, run.front());
  const Transform to_file = Transform::scaling(1 / scale_, 1 / scale_);
  FillPlan plan = plan_loops(run, to_file);
  std::vector<FillLoop>& loops = plan.area.loops;
  if (loops.empty()) return std::nullopt;
  planner_.plan_paint(fill, to_file, plan);

  // A file that has a hatch can hold another, whatever version it states.
  if (!file_.is_at_least(AcadVersion::r14) && !entity.has(92)) {
    const auto corners = corners_of_solid(loops);
    if (!corners || fill.pattern || !is_convex(loops.front())) {
      patched_.losses.add(Loss::fills);
      return std::nullopt;
    }
    replace_fill(entity, "SOLID", {});
    file_.add_subclass(entity, "AcDbTrace");
    set_corners(entity, *corners);
    return RewrittenFill{plan.color};
  }

  if (associative != nullptr && associative->area.loops.size() == loops.size()) {
    for (std::size_t i = 0; i < loops.size(); ++i)
      loops[i].outline = associative->area.loops[i].outline;
    plan.outline.clear();
  }
  replace_fill(entity, "HATCH", file_.syntax.fields([&](Output& out) {
    write_hatch(plan.area, file_.contents.version(), out);
  }));
  if (entity.handle() == 0) plan.outline.clear();
  if (!plan.outline.empty()) file_.set_own_data(entity, plan.own);
  return RewrittenFill{plan.color, false, std::move(plan.outline)};
}

std::optional<RewrittenFill> FillRewriter::rewrite(EditableRecord& entity, SegmentIds run,
                                                   const FillHistory& history) {
  const Object& shape = object_of(drawing_, run.front());
  const std::optional<FillEntity> old = read_fill(entity.record());
  // An entity has the even-odd rule and no clip. If the area needs other loops for that, the old
  // ones are of no use, and nor is the outline that they follow.
  const bool has_its_own_loops =
      old && find_even_odd_loops(drawing_, run).result == EvenOddLoops::Result::unchanged;
  const bool is_associative = has_its_own_loops && follows_its_outline(*old, run, history);
  if (OwnData own = own_data_of(entity.record()); own.owns_outline) {
    own.hides_outline = !shape.has_stroke;
    file_.set_own_data(entity, own);
  }
  if (!has_its_own_loops || !has_paint_of(*old, *shape.fill) ||
      !update(entity, *old, run, history.motion, is_associative))
    return write_afresh(entity, run, is_associative ? &*old : nullptr);

  // A copy of a hatch that owns its outline is to follow the copy of that outline.
  const bool needs_an_outline =
      !history.is_the_original && own_data_of(entity.record()).owns_outline && entity.handle() != 0;
  return RewrittenFill{shape.fill->color, old->color.has_value(),
                       needs_an_outline ? plan_loops(run, {}).outline : std::vector<SegmentIds>()};
}

}  // namespace linepick::dxf
