#include <linepick/io/dxf/writing/fill_planner.hpp>

#include <linepick/io/dxf/writing/even_odd.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::dxf {
namespace {

// An open path is closed by a straight edge, as it is when it is painted.
FillLoop loop_of_path(const Drawing& drawing, SegmentIds path) {
  FillLoop loop;
  const auto add_straight = [&](Point from, Point to) {
    if (from != to) loop.edges.push_back({from, to});
  };
  for (const SegmentId id : path) {
    if (const Curve* const curve = curve_at(drawing, id); curve == nullptr) {
      add_straight(drawing[id].a, drawing[id].b);
    } else if (starts_line(drawing, id)) {
      loop.edges.push_back({curve->from, curve->to, curve->shape});
    }
  }
  add_straight(drawing[path.back()].b, drawing[path.front()].a);
  return loop;
}

}  // namespace

// A shape with a boundary has an outline only if its lines come next, and are just like it.
std::vector<SegmentIds> FillPlanner::outline_of(SegmentIds run) const {
  SegmentIds lines = run;
  if (is_boundary(drawing_, run.front())) {
    const std::size_t next = drawing_.position_of(run.back()) + 1;
    if (next == drawing_.size()) return {};
    const SegmentId first = drawing_.paint_order()[next];
    if (membership_of(drawing_, first) != Membership{membership_of(drawing_, run.front()).object})
      return {};
    lines = run_of(drawing_, first);
    if (!std::ranges::equal(run, lines, [this](SegmentId one, SegmentId other) {
          return distance(drawing_[one].a, drawing_[other].a) <= 1e-6 * length(drawing_[one]);
        }))
      return {};
  }
  std::vector<SegmentIds> paths;
  for_each_path(drawing_, lines, [&](SegmentIds path) { paths.push_back(path); });
  return paths;
}

FillPlan FillPlanner::plan_loops(SegmentIds run, const Transform& to_file) {
  using enum EvenOddLoops::Result;
  const Object& shape = object_of(drawing_, run.front());
  EvenOddLoops found = find_even_odd_loops(drawing_, run);
  FillPlan plan{{std::move(found.polygons)}, shape.fill->color};
  plan.has_other_edges = found.result == fewer_paths || found.result == polygons;
  if (found.result == too_intricate)
    shape.clip ? losses_.add(Loss::clips) : void(++intricate_fills_);
  if (found.result == polygons) {
    double sag = 0;
    for (const SegmentId id : run) sag = std::max(sag, span_of(drawing_, id).sag);
    if (sag > 0) losses_.add_curve(sag);
  }

  std::vector<FillLoop>& loops = plan.area.loops;
  for (const SegmentIds path : found.paths) loops.push_back(loop_of_path(drawing_, path));
  std::erase_if(loops, [](const FillLoop& loop) { return loop.edges.empty(); });
  for (FillLoop& loop : loops) {
    for (FillEdge& edge : loop.edges) edge = transformed(edge, to_file);
  }

  // CAD programs work an associative hatch out again from its outline, which must be closed.
  if (!plan.has_other_edges) plan.outline = outline_of(run);
  const auto is_open = [this](SegmentIds path) {
    return drawing_[path.front()].a != drawing_[path.back()].b;
  };
  if (plan.outline.size() != loops.size() || std::ranges::any_of(plan.outline, is_open))
    plan.outline.clear();
  plan.own.owns_outline = !plan.outline.empty();
  plan.own.hides_outline = plan.own.owns_outline && !shape.has_stroke;
  return plan;
}

void FillPlanner::plan_paint(const Fill& fill, const Transform& to_file, FillPlan& plan) const {
  if (fill.pattern) {
    plan.area.pattern = *fill.pattern;
    plan.area.pattern->to_drawing = to_file * fill.pattern->to_drawing;
  }
  if (!fill.gradient || plan.area.loops.empty()) return;
  if (version_ < AcadVersion::r2004) return losses_.add(Loss::colors);
  Gradient gradient = *fill.gradient;
  gradient.frame_to_drawing = to_file * gradient.frame_to_drawing;
  const GradientMatch match = match_gradient(gradient, plan.area.loops);
  plan.area.gradient = match.gradient;
  plan.color.alpha = static_cast<std::uint8_t>((fill.color.alpha * match.alpha + 254) / 255);
  if (!match.is_exact) losses_.add(Loss::gradients);
}

void FillPlanner::finish() const {
  if (intricate_fills_ == 0) return;
  losses_.add_notice(
      fmt::format("Intricate fills that will have gaps wherever they overlap themselves: {}",
                  intricate_fills_));
}

}  // namespace linepick::dxf
