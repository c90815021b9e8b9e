// Writes a drawing as a new DXF file of version 2007: the skeleton (header, tables, blocks and
// objects), and within it the entities that `EntityPlanner` and `FillPlanner` choose. A fill is
// written just before the lines that enclose it, as a hatch that is associated with them.
#include <map>
#include <set>
#include <utility>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/syntax/linetypes.hpp>
#include <linepick/io/dxf/writing/annotation_planner.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/io/dxf/writing/fill_planner.hpp>
#include <linepick/io/dxf/writing/group_records.hpp>
#include <linepick/io/dxf/writing/hatches.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>
#include <linepick/io/dxf/writing/skeleton.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/objects/frames.hpp>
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
        planner_(drawing, target_, losses_),
        fill_planner_(drawing, target_.version, losses_) {}

  LossReport write() && {
    collect_layers();
    collect_linetypes();
    next_handle_ = first_layer_handle + layers_.size() + patterns_.size();
    plan_content();
    write_up_to_entities(make_skeleton(), out_);
    write_entities();
    write_after_entities(groups_, out_);
    planner_.finish();
    fill_planner_.finish();
    losses_.add(Loss::groups, unwritten_groups_.size());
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

  Transform to_file() const {
    const FileCoordinates& in_file = target_.coordinates;
    return {in_file(Point{1, 0}), in_file(Point{0, 1})};
  }

  std::string style_name_for(const FontChoice& font) {
    const auto [known, is_new] = style_indices_.try_emplace(font, styles_.size());
    if (is_new) {
      const std::string name = claim_layer_name(
          font.style_name(), 0, style_names_,
          [&](std::size_t number) { return fmt::format("{}_{}", font.style_name(), number); });
      styles_.emplace_back(name,
                           FontChoice{texts_.in_file(font.family), font.is_bold, font.is_italic});
    }
    return styles_[known->second].first;
  }

  // Text and annotations are planned first, because their styles and blocks come before the
  // entities.
  void plan_content() {
    const NewHandle new_handle = [this] { return fmt::format("{:X}", next_handle_++); };
    for (const SegmentId frame : frames_among(drawing_, drawing_.paint_order())) {
      const Object& shape = object_of(drawing_, frame);
      const auto& [text, picture, annotation, to_drawing, stays_readable] = *shape.content;
      std::vector<PlannedEntity>& entities = content_[frame];
      if (picture) losses_.add(Loss::images);
      if (!picture && (shape.clip || shape.fill->gradient)) losses_.add(Loss::text_looks);
      if (text) entities = texts_.plan(*text, to_file() * to_drawing);
      if (const Dimension* const dimension = shape.content->dimension();
          dimension != nullptr && dimension->kind != Dimension::Kind::other && !dimension_values_) {
        const DimensionInFile stated(*annotation, to_file() * to_drawing);
        const double height = stated.text_height;
        dimension_values_ = {{stated.factor, height, height, height / 4, height / 2, height / 2}};
      }
      if (annotation) {
        PlannedBlock block{
            fmt::format("{}{}", block_stem_for(*annotation), blocks_.size() + 1), new_handle(),
            plan_picture(*annotation, to_file() * to_drawing, target_.version, texts_)};
        block_records_ += printed([&](Output& out) {
          write_block_start(block, new_handle, out);
          write_block_entities(block, target_.version, new_handle, out);
          write_block_end(block, new_handle, out);
        });
        entities = {plan_annotation(*annotation, to_file() * to_drawing, block.name, texts_)};
        blocks_.push_back({block.name, block.owner});
      }
      content_entity_count_ += entities.size();
    }
    first_style_handle_ = std::exchange(next_handle_, next_handle_ + styles_.size());
  }

  void write_content(SegmentId frame) {
    const Object& shape = object_of(drawing_, frame);
    const Dimension* const dimension = shape.content->dimension();
    for (const auto& [type, body, color] : content_.at(frame)) {
      write_identity(type, next_handle_++, /*hatch=*/0);
      write_style(planner_.plan_color(visible_color_of(shape, color), basis_for(frame)),
                  drawing_[frame].layer, /*linetype=*/0);
      out_.print("{}", body);
      write_own_data({.is_an_annotation = type == "INSERT",
                      .is_stale = type == "DIMENSION" && dimension->is_stale},
                     out_);
    }
  }

  Skeleton make_skeleton() const {
    const FileCoordinates& in_file = target_.coordinates;
    Box bounds;
    for (const SegmentId id : drawing_.paint_order())
      bounds.include(Box::around(in_file(drawing_[id].a), in_file(drawing_[id].b)));
    const Unit likely = drawing_.setup().unit_evidence.likely_unit(in_file.unit);
    // Each segment may start a hatch as well as a line, and each object may be a group.
    const std::size_t handles_for_objects =
        drawing_.objects() != nullptr ? drawing_.size() + object_id_limit(drawing_) : 0;
    auto grid = drawing_.setup().grid;
    if (grid) grid = {in_file(grid->spacing), in_file(grid->origin)};
    return {.unit_number = *number_of(in_file.unit),
            .metric = likely == Unit::none ? std::nullopt : std::optional(is_metric(likely)),
            .bounds = bounds,
            .layers = layers_,
            .handle_limit =
                next_handle_ + drawing_.size() + handles_for_objects + content_entity_count_,
            .patterns = patterns_,
            .grid = grid,
            .is_unit_confirmed = is_unit_worth_confirming(drawing_),
            .styles = styles_,
            .first_style_handle = first_style_handle_,
            .dimension_values = dimension_values_,
            .blocks = blocks_,
            .block_records = block_records_};
  }

  void write_entities() {
    const SegmentIds order = drawing_.paint_order();
    for (std::size_t written = 0; written < order.size();) {
      const SegmentIds run =
          drawing_.objects() != nullptr ? run_of(drawing_, order[written]) : order;
      written += run.size();
      enter_groups_around(run.front());
      const Object& shape = object_of(drawing_, run.front());
      if (shape.content) {
        write_content(run.front());
        continue;
      }
      const bool is_all_lines = !is_boundary(drawing_, run.front());
      if (is_all_lines && shape.markers) losses_.add(Loss::markers);
      if (is_all_lines && shape.stroke_gradient) losses_.add(Loss::gradients);
      if (fill_inside(drawing_, run.front()) != nullptr) {
        const SegmentIds outline = write_fill(run);
        if (!is_all_lines) written += outline.size();
        if (!outline.empty()) continue;
      }
      if (is_all_lines)
        for_each_path(drawing_, run, [this](SegmentIds path) {
          plan_path(path, [&](EntityPlan& plan) { write_entity(plan, path, next_handle_++); });
        });
    }
  }

  // Makes the entities that are written next members of the segment's groups.
  void enter_groups_around(SegmentId id) {
    open_groups_.clear();
    const std::vector<ObjectId> groups = groups_around(drawing_, id);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (groups.size() - i <= deepest_written_group) {
        open_groups_.push_back(groups[i]);
      } else {
        unwritten_groups_.insert(groups[i]);
      }
    }
  }

  // Returns the lines that it has written too, which are the hatch's outline if it has one.
  SegmentIds write_fill(SegmentIds run) {
    if (object_of(drawing_, run.front()).is_background) {
      losses_.add(Loss::fills);
      return {};
    }
    FillPlan fill = fill_planner_.plan_loops(run, to_file());
    if (fill.area.loops.empty()) return {};
    fill_planner_.plan_paint(*fill_inside(drawing_, run.front()), to_file(), fill);

    // The hatch comes first but lists its outline's handles, so those entities are planned now.
    const std::uint64_t hatch = next_handle_++;
    std::vector<std::tuple<EntityPlan, SegmentIds, std::uint64_t>> outline;
    for (std::size_t i = 0; i < fill.outline.size(); ++i) {
      plan_path(fill.outline[i], [&](EntityPlan& plan) {
        fill.area.loops[i].outline.push_back(next_handle_);
        outline.emplace_back(std::move(plan), fill.outline[i], next_handle_++);
      });
    }
    write_identity("HATCH", hatch, /*hatch=*/0);
    write_style(planner_.plan_color(fill.color, basis_for(run.front())),
                drawing_[run.front()].layer, /*linetype=*/0);
    write_hatch(fill.area, target_.version, out_);
    write_own_data(fill.own, out_);
    for (auto& [plan, path, handle] : outline) write_entity(plan, path, handle, hatch);
    return outline.empty() ? SegmentIds()
                           : SegmentIds(fill.outline.front().begin(), fill.outline.back().end());
  }

  EntityBasis basis_for(SegmentId id) const {
    return {imported_pen_of(drawing_, id), layer_pens_[drawing_[id].layer]};
  }

  template <class Emit>
  void plan_path(SegmentIds path, Emit emit) {
    planner_.plan_path(path, [this](SegmentId line) { return basis_for(line); }, emit);
    out_.advance(path.size(), drawing_.size());
  }

  // `hatch` is the handle of the hatch that follows the entity, or 0.
  void write_entity(EntityPlan& plan, SegmentIds path, std::uint64_t handle,
                    std::uint64_t hatch = 0) {
    const SharedDashes& dashes = detail_of(drawing_, path.front()).dashes;
    const std::size_t linetype = dashes ? linetypes_.at(dashes->lengths()) : 0;
    write_identity(type_name(plan.type), handle, hatch);
    write_style(plan, drawing_[path.front()].layer, linetype);
    if (plan.type == EntityType::lwpolyline) {
      write_polyline(plan, linetype != 0);
    } else {
      write_shape(plan, out_);
    }
    write_own_data(plan.own, out_);
  }

  // Writes the type, the handle (5), and the pointers back to the entity's hatch and groups.
  void write_identity(std::string_view type, std::uint64_t handle, std::uint64_t hatch) {
    out_.print("0\n{}\n5\n{:X}\n", type, handle);
    if (hatch == 0 && open_groups_.empty()) return;
    out_.print("102\n{}\n", reactors_group);
    if (hatch != 0) out_.print("330\n{:X}\n", hatch);
    for (const ObjectId id : open_groups_) {
      const auto [index, is_new] = group_indices_.try_emplace(id, groups_.size());
      if (is_new) groups_.push_back({next_handle_++});
      groups_[index->second].members.push_back(handle);
      out_.print("330\n{:X}\n", groups_[index->second].handle);
    }
    out_.print("102\n}}\n");
  }

  // Writes the owner (330), layer (8), linetype (6), colour index (62), lineweight (370), true
  // colour (420) and transparency (440). `linetype` is 0 for a solid line.
  void write_style(const EntityPlan& plan, LayerId layer, std::size_t linetype) {
    const CadPen& pen = plan.pen;
    out_.print("330\n{:X}\n100\nAcDbEntity\n8\n{}\n", model_handle, layers_[layer].name);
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
  FillPlanner fill_planner_;
  TextPlanner texts_{target_.version, "UTF-8",
                     [this](const FontChoice& font) { return style_name_for(font); }, losses_};
  std::size_t next_handle_ = 0;
  std::map<SegmentId, std::vector<PlannedEntity>> content_;  // by the frame's first segment
  std::size_t content_entity_count_ = 0;
  std::vector<std::pair<std::string, FontChoice>> styles_;
  std::map<FontChoice, std::size_t> style_indices_;
  std::set<std::string> style_names_{"standard"};
  std::size_t first_style_handle_ = 0;
  std::vector<PlannedBlock> blocks_;  // without their entities, which are in `block_records_`
  std::optional<std::array<double, 6>> dimension_values_;
  std::string block_records_;
  std::vector<NewGroup> groups_;
  std::map<ObjectId, std::size_t> group_indices_;  // in `groups_`
  std::vector<ObjectId> open_groups_;              // those that the next entity is in
  std::set<ObjectId> unwritten_groups_;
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
