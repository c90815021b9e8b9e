#include <linepick/io/dxf/writing/entity_planner.hpp>

#include <algorithm>

#include <linepick/io/dxf/syntax/joined_beziers.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::dxf {
namespace {

EntityType entity_type_of(const Curve& curve) {
  if (curve.arc() == nullptr) return EntityType::spline;
  if (!curve.arc()->is_circular()) return EntityType::ellipse;
  return curve.arc()->is_whole() ? EntityType::circle : EntityType::arc;
}

bool is_a_polyline(const EntityBasis& basis) {
  return basis.type == EntityType::lwpolyline || basis.type == EntityType::polyline;
}

// Returns the lineweight with ByLayer resolved. The other negative codes, Default and ByBlock, give
// 0, which is a hairline.
int resolved_lineweight(const EntityBasis& basis) {
  const bool is_by_layer = basis.layer_pen && basis.pen.lineweight == CadPen::lineweight_by_layer;
  return std::max(is_by_layer ? basis.layer_pen->lineweight : basis.pen.lineweight, 0);
}

// Whether the curve is a spline whose knots and control points give exactly its ends.
bool implies_its_ends(const Curve& curve) {
  if (curve.arc() != nullptr) return false;
  const Curve as_read = curve_of(curve.shape);
  return as_read.from == curve.from && as_read.to == curve.to;
}

}  // namespace

CadPen imported_pen_of(const Drawing& drawing, SegmentId line) {
  CadPen pen = drawing.imported().pens[provenance_of(drawing, line).ancestor];
  pen.lineweight = standard_lineweight(pen.lineweight);
  return pen;
}

bool has_constant_width(const Drawing& drawing, SegmentIds ids) {
  const double width = drawing[ids.front()].style.width;
  return std::ranges::all_of(
      ids, [&](SegmentId id) { return widths_of(drawing, id) == Ends<double>{width, width}; });
}

EntityPlanner::PathSummary EntityPlanner::summarise(SegmentIds ids) const {
  PathSummary path{.ids = ids, .has_taper = any_is_tapered(drawing_, ids)};
  const Color color = drawing_[ids.front()].style.color;
  for (const SegmentId id : ids) {
    const Style& style = drawing_[id].style;
    path.has_one_color = path.has_one_color && style.color == color;
    path.is_hairline = path.is_hairline && style.width == 0;
  }
  return path;
}

bool EntityPlanner::is_too_wide_for_lineweight(const Style& style) const {
  if (!target_.has_lineweights) return style.width > 0;
  return !lineweight_for(target_.coordinates(style.width), style.cap, target_.coordinates.unit);
}

// Whether the segment is part of a curve that must not go into a polyline.
bool EntityPlanner::needs_own_entity(SegmentId id, const EntityBasis& basis) const {
  const Curve* const curve = curve_at(drawing_, id);
  if (curve == nullptr) return false;
  // A polyline holds a nearly full circle as two halves, which would read back as two lines.
  if (const Arc* const arc = curve->circular_arc())
    return target_.mode == WritingMode::patch && !fits_one_bulge(*arc);
  // Ellipses and splines came with R13. An older file gets chords, unless the entity is one.
  return target_.version >= AcadVersion::r13 || basis.type == EntityType::ellipse ||
         basis.type == EntityType::spline;
}

// Returns the longest prefix of `rest` that one polyline can hold. A new file starts another entity
// where the lineweight changes. A patched file does not, because an outline that was one entity
// must stay one for a cutting machine to follow.
SegmentIds EntityPlanner::longest_polyline(const PathSummary& path, SegmentIds rest,
                                           const EntityBasis& basis) const {
  const Style& first = drawing_[rest.front()].style;
  const bool splits_at_lineweights = target_.mode == WritingMode::fresh && !path.has_taper;
  const auto starts_another_entity = [&](SegmentId id) {
    const Style& style = drawing_[id].style;
    if (style.color != first.color || needs_own_entity(id, basis)) return true;
    return splits_at_lineweights && style.width != first.width &&
           !(is_too_wide_for_lineweight(first) && is_too_wide_for_lineweight(style));
  };
  return {rest.begin(), std::find_if(rest.begin() + 1, rest.end(), starts_another_entity)};
}

bool EntityPlanner::needs_vertex_widths(const PathSummary& path, SegmentIds ids,
                                        const EntityBasis& basis) const {
  const Style& style = drawing_[ids.front()].style;
  if (target_.mode == WritingMode::centre_lines) return false;
  if (target_.mode == WritingMode::fresh)
    return path.has_taper || is_too_wide_for_lineweight(style);

  // An existing entity goes on stating its width in the same way, if that still works.
  if (!has_constant_width(drawing_, ids)) return true;
  if (basis.has_vertex_widths && style.cap == Cap::butt && style.width > 0) return true;
  return is_too_wide_for_lineweight(style) &&
         style.width != width_of_lineweight(resolved_lineweight(basis), target_.coordinates.unit);
}

// Whether segments that would fit a polyline can be a CIRCLE or an ARC instead.
bool EntityPlanner::can_be_arc_entity(const EntityPlan& plan, const EntityBasis& basis) const {
  const TessellatedCurve* const curve = curve_at(drawing_, plan.ids.front());
  const Arc* const arc = curve != nullptr ? curve->circular_arc() : nullptr;
  if (arc == nullptr || curve->chords() != plan.ids.size()) return false;
  if (arc->is_whole()) return true;
  // An ARC runs counter-clockwise. Without own data, only a bulge keeps the other direction.
  const bool is_clockwise = (arc->sweep_degrees < 0) != target_.coordinates.negates_y;
  if (is_clockwise && target_.mode == WritingMode::centre_lines) return false;
  return !plan.has_vertex_widths && !is_a_polyline(basis);
}

// Chooses among POINT, LINE and the two kinds of polyline.
EntityType EntityPlanner::choose_line_type(const PathSummary& path, const EntityPlan& plan,
                                           const EntityBasis& basis) const {
  if (is_a_polyline(basis)) return *basis.type;
  if (plan.ids.size() > 1 || plan.has_vertex_widths ||
      curve_at(drawing_, plan.ids.front()) != nullptr)
    return target_.version >= AcadVersion::r14 ? EntityType::lwpolyline : EntityType::polyline;
  const bool is_a_dot = path.ids.size() == 1 && plan.from == plan.to;
  return is_a_dot && basis.pen.is_point ? EntityType::point : EntityType::line;
}

std::optional<EntityPlan> EntityPlanner::plan_closed_spline(const PathSummary& path) const {
  const Segment& first = drawing_[path.ids.front()];
  if (!first.joined_a || !path.has_one_color || target_.version < AcadVersion::r13 ||
      drawing_.curves() == nullptr || !has_constant_width(drawing_, path.ids))
    return std::nullopt;
  const std::optional<Curve> joined = join_beziers(drawing_, path.ids);
  if (!joined || is_too_wide_for_lineweight(first.style)) return std::nullopt;
  EntityPlan plan{path.ids};
  plan.type = EntityType::spline;
  plan.curve = target_.coordinates(*joined);
  std::get<Spline>(plan.curve->shape).metadata.closed = plan.is_closed = true;
  plan.from = plan.to = plan.curve->from;
  plan.own.is_joined = target_.mode != WritingMode::centre_lines;
  return plan;
}

EntityPlan EntityPlanner::plan_shape(const PathSummary& path, SegmentIds rest,
                                     const EntityBasis& basis) const {
  if (auto closed = rest.size() == path.ids.size() ? plan_closed_spline(path) : std::nullopt)
    return std::move(*closed);
  const TessellatedCurve* const curve = curve_at(drawing_, rest.front());
  const bool stands_alone = needs_own_entity(rest.front(), basis);
  EntityPlan plan{stands_alone ? rest.first(curve->chords()) : longest_polyline(path, rest, basis)};
  plan.from = target_.coordinates(drawing_[plan.ids.front()].a);
  plan.to = target_.coordinates(drawing_[plan.ids.back()].b);
  plan.is_closed = plan.ids.size() == path.ids.size() && drawing_[rest.front()].joined_a;
  plan.has_vertex_widths = !stands_alone && needs_vertex_widths(path, plan.ids, basis);

  if (stands_alone || can_be_arc_entity(plan, basis)) {
    plan.curve = target_.coordinates(*curve);
    plan.type = entity_type_of(*plan.curve);
    plan.has_vertex_widths = false;
  } else {
    plan.type = choose_line_type(path, plan, basis);
  }
  return plan;
}

// Prefers the pen that the entity has, then ByLayer, and then the nearest colour index.
void EntityPlanner::choose_color(Color color, const EntityBasis& basis, EntityPlan& plan) {
  const auto gives_the_color = [&](const CadPen& pen) {
    if (!basis.layer_pen && pen.color_index == CadPen::color_by_layer) return false;
    return rgb_of(color_of(pen, basis.layer_pen.value_or(CadPen{}))) == rgb_of(color);
  };
  const bool has_true_colors = target_.version >= AcadVersion::r2004;
  bool is_exact = true;
  if (CadPen& pen = plan.pen; !gives_the_color(pen)) {
    pen.color_index = CadPen::color_by_layer;
    pen.true_color.reset();
    if (!gives_the_color(pen)) {
      pen.color_index = color_indices_.of(color);
      is_exact = gives_the_color(pen);
      // Programs agree only on the first seven indexed colours.
      if (has_true_colors && (pen.color_index > 7 || !is_exact)) pen.true_color = rgb_of(color);
    }
  }
  if (color.alpha != basis.opacity) {
    is_exact = false;
    if (has_true_colors) plan.opacity = color.alpha;
  }
  if (!is_exact && !has_true_colors) losses_.add(Loss::colors);
}

// Prefers the lineweight that the entity has, and then the nearest standard one. The exact width
// goes into the own data if the lineweight does not give it.
void EntityPlanner::choose_lineweight(const EntityBasis& basis, EntityPlan& plan) const {
  const Unit unit = target_.coordinates.unit;
  const int present = resolved_lineweight(basis);
  if (!basis.layer_pen && plan.pen.lineweight == CadPen::lineweight_by_layer)
    plan.pen.lineweight = present;

  double width = target_.coordinates(drawing_[plan.ids.front()].style.width);
  if (plan.has_vertex_widths) {
    // A vertex of width 0 is drawn with the lineweight. Otherwise any lineweight will do.
    const auto is_hairline = [this](SegmentId id) { return drawing_[id].style.width == 0; };
    width = std::ranges::any_of(plan.ids, is_hairline) ? 0 : width_of_lineweight(present, unit);
  }
  plan.pen_width = width;

  // A change of unit rounds every width, which must not add own data to every patched entity.
  const double tolerance = target_.mode == WritingMode::patch ? 1e-12 * width : 0;
  const auto gives_the_width = [&](int lineweight) {
    return std::abs(width_of_lineweight(lineweight, unit) - width) <= tolerance;
  };
  if (gives_the_width(present)) return;
  const int nearest =
      target_.has_lineweights ? lineweight_near(width, unit).value_or(broadest_lineweight) : 0;
  if (nearest != present) plan.pen.lineweight = nearest;
  if (!gives_the_width(nearest)) plan.own.width = width;
}

void EntityPlanner::choose_own_data(const PathSummary& path, EntityPlan& plan) const {
  const Segment& first = drawing_[path.ids.front()];
  const StrokeDetail& stroke = detail_of(drawing_, path.ids.front());
  const bool is_whole_path = plan.ids.size() == path.ids.size();
  OwnData& own = plan.own;
  // A path of several colours is not put together again when it is read.
  if (path.has_one_color && !is_whole_path) {
    own.continues = plan.ids.front() != path.ids.front();
    own.closes = first.joined_a && plan.ids.back() == path.ids.back();
  }
  if (!path.is_hairline) own.miter_limit = miter_limit_of(first.style, stroke);
  if (!path.is_hairline && !plan.has_vertex_widths) {
    own.cap = first.style.cap;
    own.join = first.style.join;
  }
  if (stroke.dashes && stroke.dashes->offset() != 0)
    own.dash_offset = target_.coordinates(stroke.dashes->offset());
  if (!plan.curve) return;

  own.taper = detail_of(drawing_, plan.ids.front()).taper;
  own.open = plan.curve->from == plan.curve->to && !plan.is_closed;
  // The neighbours in the path must meet the curve exactly. A patched file may scale its numbers,
  // and so round even a spline's ends.
  if (!is_whole_path && (target_.mode == WritingMode::patch || !implies_its_ends(*plan.curve)))
    own.ends = {plan.curve->from, plan.curve->to};
}

void EntityPlanner::plan_style(const PathSummary& path, const EntityBasis& basis,
                               EntityPlan& plan) {
  plan.pen = basis.pen;
  choose_color(drawing_[plan.ids.front()].style.color, basis, plan);
  if (target_.mode != WritingMode::centre_lines) {
    choose_lineweight(basis, plan);
    choose_own_data(path, plan);
  }
  report_entity_losses(plan);
}

std::optional<EntityPlan> EntityPlanner::plan_as_one_curve(SegmentIds ids,
                                                           const EntityBasis& basis) {
  const PathSummary path = summarise(ids);
  EntityPlan plan = plan_shape(path, ids, basis);
  if (!plan.curve || plan.ids.size() != ids.size()) return std::nullopt;
  plan_style(path, basis, plan);
  return plan;
}

EntityPlan EntityPlanner::plan_color(Color color, const EntityBasis& basis) {
  EntityPlan plan{.ids = {}, .pen = basis.pen};
  choose_color(color, basis, plan);
  return plan;
}

void EntityPlanner::report_entity_losses(const EntityPlan& plan) {
  if (plan.curve) {
    if (plan.own.taper.a != plan.own.taper.b) losses_.add(Loss::stretched_widths);
    if (plan.own.width && is_too_wide_for_lineweight({drawing_[plan.ids.front()].style.width}))
      target_.has_lineweights ? losses_.add(Loss::broad_curves)
                              : void(++curves_without_lineweight_);
  } else if (target_.version < AcadVersion::r13) {
    for (const SegmentId id : plan.ids) {
      const TessellatedCurve* const curve = curve_at(drawing_, id);
      if (curve != nullptr && curve->circular_arc() == nullptr && starts_line(drawing_, id))
        losses_.add_curve(curve->sag());
    }
  }
}

void EntityPlanner::report_path_losses(const PathSummary& path, bool has_vertex_widths) {
  const Segment& first = drawing_[path.ids.front()];
  if (!path.has_one_color) losses_.add(Loss::split_paths);
  // A polyline with widths of its own always has butt caps and mitred joins.
  if (has_vertex_widths) {
    if (first.style.cap != Cap::butt && !first.joined_a) losses_.add(Loss::caps);
    if (first.style.join != Join::miter && path.ids.size() > 1) losses_.add(Loss::joins);
  }
  if (target_.mode == WritingMode::centre_lines) {
    if (detail_of(drawing_, path.ids.front()).dashes) losses_.add(Loss::dashes);
    has_dropped_widths_ = has_dropped_widths_ || !path.is_hairline;
  }
}

void EntityPlanner::finish() {
  if (has_dropped_widths_)
    losses_.add_notice("R12 is written as centre lines, without their thickness");
  if (curves_without_lineweight_ > 0) {
    losses_.add_notice(
        fmt::format("Curves that other programs will show as hairlines, since this version of DXF "
                    "has no lineweights: {}",
                    curves_without_lineweight_));
  }
}

}  // namespace linepick::dxf
