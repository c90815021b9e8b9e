// Decides which DXF entities stand for a path. The plans are used by the writers of new R12 and
// 2007 files, and by the patcher, which saves edits into an existing file.
//
// A path may change colour and width along its length and hold any kind of curve, but an entity has
// one colour and one lineweight, and a polyline holds only straight lines and circular arcs. The
// planner is greedy: it takes the longest prefix of the path that one entity can hold, picks the
// simplest type and pen (colour and lineweight) for it, and repeats. A closed path of Béziers is
// one spline. What the entities cannot say goes into linepick's own extended data (own_data.hpp),
// so that the path reads back whole; what other programs will not see is reported as a loss. The
// entities cover the path's segments in order, each exactly once.
//
// The cost is linear in the number of segments, and nothing is allocated except to copy a spline.
#pragma once

#include <numeric>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/writing/entity_plan.hpp>
#include <linepick/io/dxf/writing/target_file.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::dxf {

// The pen and type that an entity had before it was planned. The plan keeps whichever of these
// still give the right result, because plot styles and cutting operations are keyed on colour
// indices and lineweights.
struct EntityBasis {
  CadPen pen{};
  std::optional<CadPen> layer_pen{};  // absent if the entity is not to use ByLayer
  std::uint8_t opacity = 255;
  // These two describe an existing entity that is being changed.
  std::optional<EntityType> type{};
  bool has_vertex_widths = false;
};

// Returns the pen that the line, or the one it was cut or copied from, had in its source.
CadPen imported_pen_of(const Drawing& drawing, SegmentId line);
// Whether the segments have the same width from the first end to the last.
bool has_constant_width(const Drawing& drawing, SegmentIds ids);

class EntityPlanner {
 public:
  EntityPlanner(const Drawing& drawing, const TargetFile& target, LossReport& losses)
      : drawing_(drawing), target_(target), losses_(losses) {}

  // For each entity of the path in turn, calls `basis_for` with its first segment's id, and then
  // `emit` with its plan.
  template <class BasisFor, class Emit>
  void plan_path(SegmentIds ids, BasisFor basis_for, Emit emit) {
    const PathSummary path = summarise(ids);
    bool has_vertex_widths = false;
    for (SegmentIds rest = ids; !rest.empty();) {
      const EntityBasis basis = basis_for(rest.front());
      EntityPlan plan = plan_shape(path, rest, basis);
      plan_style(path, basis, plan);
      has_vertex_widths = has_vertex_widths || plan.has_vertex_widths;
      rest = rest.subspan(plan.ids.size());
      emit(plan);
    }
    report_path_losses(path, has_vertex_widths);
  }

  // Returns the plan only if the whole path becomes one circle, arc, ellipse or spline.
  std::optional<EntityPlan> plan_as_one_curve(SegmentIds ids, const EntityBasis& basis);

  // Returns a plan that has only a pen and an opacity, for an entity that is not a line.
  EntityPlan plan_color(Color color, const EntityBasis& basis);

  // Calls `visit` with each `PolylineVertex` of a planned polyline. A curve that is not a circular
  // arc gets a vertex for each chord.
  template <class Visit>
  void for_each_vertex(const EntityPlan& plan, Visit visit) const {
    SegmentId line = no_segment;
    for (const SegmentId id : plan.ids) {
      const Chord* const chord = chord_of(drawing_, id);
      const Arc* const arc = chord != nullptr ? chord->curve->circular_arc() : nullptr;
      if (arc != nullptr && chord->index > 0) continue;
      line = id;
      Ends<double> widths = widths_of(drawing_, id);
      if (chord != nullptr && arc == nullptr && widths.a != widths.b)
        widths = chord->curve->widths_of_chord(widths, chord->index);

      if (arc == nullptr || fits_one_bulge(*arc)) {
        visit(make_vertex(id, drawing_[id].a, arc != nullptr ? arc->sweep_degrees : 0, widths));
      } else {
        const double middle = std::midpoint(widths.a, widths.b);
        visit(make_vertex(id, drawing_[id].a, arc->sweep_degrees / 2, {widths.a, middle}));
        visit(make_vertex(id, arc->at(0.5), arc->sweep_degrees / 2, {middle, widths.b}));
      }
    }
    // A reader takes a last vertex that lies on the first as the end of a closed polyline, so a
    // closing segment of no length would vanish without one more vertex.
    const Segment& last = drawing_[plan.ids.back()];
    if (!plan.is_closed || last.a == last.b)
      visit(PolylineVertex{.line = line, .position = plan.to, .is_last = true});
  }

  // Adds the notices that sum up all paths. Call it once, after the last path.
  void finish();

 private:
  struct PathSummary {
    SegmentIds ids;
    bool has_one_color = true;
    bool is_hairline = true;
    bool has_taper = false;
  };

  // Whether one vertex of a polyline can state the arc. A reader works out the centre from the two
  // ends, which it cannot do if they almost coincide. A machine's controller may round the ends to
  // a few decimals first, so it gets a wider margin.
  bool fits_one_bulge(const Arc& arc) const {
    return std::abs(arc.sweep_degrees) <=
           (target_.mode == WritingMode::centre_lines ? 270 : 359.99);
  }

  PolylineVertex make_vertex(SegmentId line, Point position, double sweep_degrees,
                             Ends<double> widths) const {
    const FileCoordinates& in_file = target_.coordinates;
    return {line,
            in_file(position),
            in_file.negates_y ? -sweep_degrees : sweep_degrees,
            {in_file(widths.a), in_file(widths.b)}};
  }

  PathSummary summarise(SegmentIds ids) const;

  bool is_too_wide_for_lineweight(const Style& style) const;
  bool needs_own_entity(SegmentId id, const EntityBasis& basis) const;
  SegmentIds longest_polyline(const PathSummary& path, SegmentIds rest,
                              const EntityBasis& basis) const;
  bool needs_vertex_widths(const PathSummary& path, SegmentIds ids, const EntityBasis& basis) const;
  bool can_be_arc_entity(const EntityPlan& plan, const EntityBasis& basis) const;
  EntityType choose_line_type(const PathSummary& path, const EntityPlan& plan,
                              const EntityBasis& basis) const;
  std::optional<EntityPlan> plan_closed_spline(const PathSummary& path) const;
  EntityPlan plan_shape(const PathSummary& path, SegmentIds rest, const EntityBasis& basis) const;

  void choose_color(Color color, const EntityBasis& basis, EntityPlan& plan);
  void choose_lineweight(const EntityBasis& basis, EntityPlan& plan) const;
  void choose_own_data(const PathSummary& path, EntityPlan& plan) const;
  void plan_style(const PathSummary& path, const EntityBasis& basis, EntityPlan& plan);

  void report_entity_losses(const EntityPlan& plan);
  void report_path_losses(const PathSummary& path, bool has_vertex_widths);

  const Drawing& drawing_;
  TargetFile target_;
  LossReport& losses_;
  ColorIndexCache color_indices_;
  std::size_t curves_without_lineweight_ = 0;
  bool has_dropped_widths_ = false;
};

}  // namespace linepick::dxf
