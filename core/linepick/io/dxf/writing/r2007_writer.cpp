// Writes a drawing as a new DXF file of version 2007: the skeleton (header, tables, blocks and
// objects), and within it the entities that `EntityPlanner` chooses.
#include <map>
#include <set>
#include <utility>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>
#include <linepick/io/dxf/writing/skeleton.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace dxf {
namespace {

class R2007Writer {
 public:
  R2007Writer(const Drawing& drawing, Output& out)
      : drawing_(drawing),
        out_(out),
        target_(prepare_fresh_file(drawing, WritingMode::fresh, AcadVersion::r2007, losses_)),
        planner_(drawing, target_, losses_) {}

  LossReport write() && {
    collect_layers();
    collect_linetypes();
    next_handle_ = first_layer_handle + layers_.size() + patterns_.size();
    write_up_to_entities(make_skeleton(), out_);
    for_each_path(drawing_, drawing_.paint_order(), [this](SegmentIds path) { write_path(path); });
    write_after_entities(out_);
    planner_.finish();
    return std::move(losses_);
  }

 private:
  void collect_layers() {
    std::set<std::string> taken;
    ColorIndexCache indices;
    for (Layer layer : drawing_.properties().layers) {
      const auto id = static_cast<LayerId>(layers_.size());
      const std::string legal = legal_name(layer.name);
      const std::string name = claim_layer_name(legal, id, taken, [&](std::size_t number) {
        return fmt::format("{} ({})", legal, number);
      });
      // The reader drops a reserved layer (0 or Defpoints) that has nothing on it.
      const bool vanishes =
          drawing_.layer_range(id).size() == 0 && is_reserved_layer(case_folded(name));
      if (std::exchange(layer.name, name) != name || vanishes || layer.depth > 0)
        losses_.add(Loss::layer_details);

      layer.output = is_output(drawing_, id);
      // Entities may be ByLayer only on a layer that came from a DXF.
      std::optional<CadPen>& pen = layer_pens_.emplace_back();
      if (std::optional<CadLayer>& cad = layer.source.cad) {
        cad->pen.lineweight = standard_lineweight(cad->pen.lineweight);
        pen = cad->pen;
      } else {
        cad.emplace().pen.color_index = color_index_of_layer(drawing_, id, indices);
      }
      layers_.push_back(std::move(layer));
    }
    if (!taken.contains("0")) layers_.push_back({"0"});
  }

  void collect_linetypes() {
    if (drawing_.strokes() == nullptr) return;
    for (const SegmentId id : drawing_.paint_order()) {
      const SharedDashes& dashes = detail_of(drawing_, id).dashes;
      if (!dashes || !starts_path(drawing_[id], id) ||
          !linetypes_.try_emplace(dashes->lengths(), patterns_.size() + 1).second)
        continue;
      for (double& length : patterns_.emplace_back(dashes->lengths()))
        length = target_.coordinates(length);
    }
  }

  Skeleton make_skeleton() const {
    const FileCoordinates& in_file = target_.coordinates;
    Box bounds;
    for (const SegmentId id : drawing_.paint_order())
      bounds.include(Box::around(in_file(drawing_[id].a), in_file(drawing_[id].b)));
    const Unit likely = drawing_.setup().unit_evidence.likely_unit(in_file.unit);
    auto grid = drawing_.setup().grid;
    if (grid) grid = {in_file(grid->spacing), in_file(grid->origin)};
    return {.unit_number = *number_of(in_file.unit),
            .metric = likely == Unit::none ? std::nullopt : std::optional(is_metric(likely)),
            .bounds = bounds,
            .layers = layers_,
            .handle_limit = next_handle_ + drawing_.size(),
            .patterns = patterns_,
            .grid = grid,
            .is_unit_confirmed = is_unit_worth_confirming(drawing_)};
  }

  void write_path(SegmentIds path) {
    const SharedDashes& dashes = detail_of(drawing_, path.front()).dashes;
    const std::size_t linetype = dashes ? linetypes_.at(dashes->lengths()) : 0;
    const LayerId layer = drawing_[path.front()].layer;
    const auto basis_for = [&](SegmentId line) {
      return EntityBasis{imported_pen_of(drawing_, line), layer_pens_[layer]};
    };
    planner_.plan_path(path, basis_for, [&](EntityPlan& plan) {
      write_common_groups(plan, layers_[layer].name, linetype);
      if (plan.type == EntityType::lwpolyline) {
        write_polyline(plan, linetype != 0);
      } else {
        write_shape(plan, out_);
      }
      write_own_data(plan.own, out_);
    });
    out_.advance(path.size(), drawing_.size());
  }

  // Writes the type, handle (5), owner (330), layer (8), linetype (6), colour index (62),
  // lineweight (370), true colour (420) and transparency (440). `linetype` is 0 for a solid line.
  void write_common_groups(const EntityPlan& plan, std::string_view layer, std::size_t linetype) {
    const CadPen& pen = plan.pen;
    out_.print("0\n{}\n5\n{:X}\n330\n{:X}\n100\nAcDbEntity\n8\n{}\n", type_name(plan.type),
               next_handle_++, model_handle, layer);
    if (linetype != 0) out_.print("6\n{}{}\n", own_linetype, linetype);
    if (pen.color_index != CadPen::color_by_layer) out_.print("62\n{}\n", pen.color_index);
    if (pen.lineweight != CadPen::lineweight_by_layer) out_.print("370\n{}\n", pen.lineweight);
    if (pen.true_color) out_.print("420\n{}\n", *pen.true_color);
    if (plan.opacity) out_.print("440\n{}\n", transparency_for(*plan.opacity));
  }

  // Group 43 is a constant width, 40 and 41 are a segment's start and end widths, and 42 its bulge.
  void write_polyline(EntityPlan& plan, bool is_dashed) {
    PolylineHeader header{.flags = (plan.is_closed ? closed_flag : 0) |
                                   (is_dashed ? continuous_dashes_flag : 0)};
    planner_.for_each_vertex(plan,
                             [&](const PolylineVertex& /*vertex*/) { ++header.vertex_count; });
    write_shape(plan, out_, header);

    const bool widths_vary = plan.has_vertex_widths && !has_constant_width(drawing_, plan.ids);
    if (plan.has_vertex_widths && !widths_vary)
      out_.print("43\n{}\n", target_.coordinates(drawing_[plan.ids.front()].style.width));
    planner_.for_each_vertex(plan, [&](const PolylineVertex& vertex) {
      out_.print("10\n{}\n20\n{}\n", vertex.position.x, vertex.position.y);
      if (widths_vary && !vertex.is_last)
        out_.print("40\n{}\n41\n{}\n", vertex.widths.a, vertex.widths.b);
      if (vertex.sweep_degrees != 0) out_.print("42\n{}\n", vertex.bulge());
    });
  }

  const Drawing& drawing_;
  Output& out_;
  LossReport losses_;
  TargetFile target_;
  EntityPlanner planner_;
  std::size_t next_handle_ = 0;
  std::vector<Layer> layers_;  // as they are written
  // For each layer, the colour and lineweight that ByLayer stands for, if entities may use it.
  std::vector<std::optional<CadPen>> layer_pens_;
  // Maps the drawing's dash lengths to the number of a linetype, which counts from 1.
  std::map<std::vector<double>, std::size_t> linetypes_;
  std::vector<std::vector<double>> patterns_;  // the linetypes' lengths, in the file's unit
};

}  // namespace
}  // namespace dxf

LossReport write_dxf(const Drawing& drawing, Output& out) {
  return dxf::R2007Writer(drawing, out).write();
}

}  // namespace linepick
