// Writes a drawing's lines, without their widths, as a new DXF R12 file, for old machine
// controllers. These know only LINE, ARC, CIRCLE and POLYLINE, and cannot read a number that has an
// exponent, so this writer prints the planned entities itself and not through `write_shape`.
#include <set>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>
#include <linepick/io/dxf/writing/layer_records.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace dxf {
namespace {

// R12 allows a name at most 31 characters, from capitals, digits, $, - and _.
std::string r12_name(std::string_view name, std::string_view suffix = "") {
  std::string legal =
      sanitize_name(name, 31 - suffix.size(), [](char32_t c) { return c == '$' || c == '-'; });
  for (char& c : legal) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return (legal.empty() ? "_" : legal) + std::string(suffix);
}

class R12Writer {
 public:
  R12Writer(const Drawing& drawing, Output& out)
      : drawing_(drawing),
        out_(out),
        target_(prepare_fresh_file(drawing, WritingMode::centre_lines, AcadVersion::r12, losses_)),
        planner_(drawing, target_, losses_) {}

  LossReport write() && {
    if (drawing_.setup().grid) losses_.add(Loss::grid);
    // R12 has no place for whether a layer is a wall or is plotted. The second is written as a
    // comment, but other programs will not see that, so it is reported too.
    if (!has_only_walls(drawing_) || has_any_output_flag(drawing_))
      losses_.add(Loss::layer_details);
    write_header();
    write_tables();
    out_.print("0\nSECTION\n2\nENTITIES\n");
    // Nothing is kept of the entity that a line was read from, such as its type or colour index.
    const auto with_no_earlier_entity = [](SegmentId /*line*/) { return EntityBasis{}; };
    for_each_path(drawing_, drawing_.paint_order(), [&](SegmentIds path) {
      planner_.plan_path(path, with_no_earlier_entity,
                         [this](const EntityPlan& plan) { write_entity(plan); });
      out_.advance(path.size(), drawing_.size());
    });
    out_.print("0\nENDSEC\n0\nEOF\n");
    planner_.finish();
    return std::move(losses_);
  }

 private:
  void write_number(int code, double value) {
    out_.print("{}\n{}\n", code, format_decimal(value, 10));
  }
  void write_point(int code, Point point) {
    write_number(code, point.x);
    write_number(code + 10, point.y);
    write_number(code + 20, 0);
  }

  // $INSUNITS is later than R12, but a program that knows it would otherwise guess the unit.
  void write_header() {
    Box box = bounds_of_centre_lines(drawing_, drawing_.paint_order());
    if (box.empty()) box.include(Point{});
    box = Box::around(target_.coordinates(box.min), target_.coordinates(box.max));
    out_.print("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$EXTMIN\n");
    write_point(10, box.min);
    out_.print("9\n$EXTMAX\n");
    write_point(10, box.max);
    out_.print("9\n$INSUNITS\n70\n{}\n0\nENDSEC\n", *number_of(target_.coordinates.unit));
  }

  void write_tables() {
    const std::vector<Layer>& layers = drawing_.properties().layers;
    out_.print("0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n");
    out_.print("0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n");
    out_.print("0\nTABLE\n2\nLAYER\n70\n{}\n", std::min<std::size_t>(layers.size(), INT16_MAX));
    std::set<std::string> taken;
    ColorIndexCache indices;
    for (const Layer& layer : layers) {
      const auto id = static_cast<LayerId>(layer_names_.size());
      std::string name = claim_layer_name(r12_name(layer.name), id, taken, [&](std::size_t number) {
        return r12_name(layer.name, fmt::format("_{}", number));
      });
      if (!same_ignoring_case(name, layer.name)) losses_.add(Loss::layer_details);
      const int color = color_index_of_layer(drawing_, id, indices);
      out_.print("0\nLAYER\n2\n{}\n70\n{}\n62\n{}\n6\nCONTINUOUS\n", name,
                 layer.locked ? locked_layer_flag : 0, layer.visible ? color : -color);
      // R12 has no plot flag, so a reader assumes that the layer is plotted. Where that is wrong,
      // a comment (group 999) holds the string tag (group 1000) that newer files have as extended
      // data.
      if (const auto output =
              output_to_state(is_output(drawing_, id), /*reads_as_plotted=*/true, name))
        out_.print("999\n{}\n", as_own_comment(1000, output_setting(*output)));
      layer_names_.push_back(std::move(name));
    }
    out_.print("0\nENDTAB\n0\nENDSEC\n");
  }

  void write_entity(const EntityPlan& plan) {
    const std::string& layer = layer_names_[drawing_[plan.ids.front()].layer];
    out_.print("0\n{}\n8\n{}\n62\n{}\n", type_name(plan.type), layer, plan.pen.color_index);
    switch (plan.type) {
      case EntityType::line: write_point(10, plan.from); return write_point(11, plan.to);
      case EntityType::circle:
      case EntityType::arc: return write_arc(*plan.curve->arc());
      case EntityType::polyline: return write_polyline(plan, layer);
      // The planner never chooses these for R12.
      case EntityType::point:
      case EntityType::lwpolyline:
      case EntityType::ellipse:
      case EntityType::spline: return;
    }
  }

  // The arc runs counter-clockwise, as DXF requires. The planner makes any other a polyline.
  void write_arc(const Arc& arc) {
    write_point(10, arc.centre());
    write_number(40, arc.radii().x);
    if (arc.is_whole()) return;
    write_number(50, wrap_degrees(arc.start_degrees));
    write_number(51, wrap_degrees(arc.start_degrees + arc.sweep_degrees));
  }

  void write_polyline(const EntityPlan& plan, std::string_view layer) {
    out_.print("66\n1\n10\n0\n20\n0\n30\n0\n70\n{}\n", plan.is_closed ? closed_flag : 0);
    planner_.for_each_vertex(plan, [&](const PolylineVertex& vertex) {
      out_.print("0\nVERTEX\n8\n{}\n", layer);
      write_point(10, vertex.position);
      if (vertex.sweep_degrees != 0) write_number(42, vertex.bulge());
    });
    out_.print("0\nSEQEND\n8\n{}\n", layer);
  }

  const Drawing& drawing_;
  Output& out_;
  LossReport losses_;
  TargetFile target_;
  EntityPlanner planner_;
  std::vector<std::string> layer_names_;
};

}  // namespace
}  // namespace dxf

LossReport write_dxf_r12(const Drawing& drawing, Output& out) {
  return dxf::R12Writer(drawing, out).write();
}

}  // namespace linepick
