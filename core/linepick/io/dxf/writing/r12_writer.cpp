// DXF R12, in the few words that old controllers know: lines, arcs, circles and polylines, with no
// widths and no exponents.
#include <set>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/writing/shape_tags.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {
namespace dxf {
namespace {

// Capitals, digits, $, - and _, and at most 31 of them.
std::string r12_name(std::string_view name, std::string_view suffix) {
  std::string legal =
      plain_name(name, 31 - suffix.size(), [](char32_t c) { return c == '$' || c == '-'; });
  for (char& c : legal) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return (legal.empty() ? "_" : legal) + std::string(suffix);
}

class R12Writer {
 public:
  R12Writer(const Drawing& drawing, Output& out)
      : drawing_(drawing), properties_(drawing.properties()), out_(out) {
    const double scale = number_of(properties_.unit) ? 1 : convert(1, properties_.unit, Unit::mm);
    frame_ = Transform::scaling(scale, properties_.y_up ? scale : -scale);
  }

  LossReport write() && {
    if (frame_.x_axis.x != 1) losses_.add(Loss::converted_unit);
    if (!properties_.y_up) losses_.add(Loss::negated_y);
    if (properties_.page) losses_.add(Loss::page);
    if (properties_.token) losses_.add(Loss::token);
    if (drawing_.setup().grid) losses_.add(Loss::grid);
    if (drawing_.setup().underlay) losses_.add(Loss::picture);
    if (!has_only_walls(drawing_) || states_an_output(drawing_)) losses_.add(Loss::layer_details);
    write_head();
    write_tables();
    out_.print("0\nSECTION\n2\nENTITIES\n");
    for_each_path(drawing_, drawing_.paint_order(), [this](Ids path) { write_path(path); });
    out_.print("0\nENDSEC\n0\nEOF\n");
    if (has_widths_) losses_.add_notice("R12 is written as centre lines, without their thickness");
    return std::move(losses_);
  }

 private:
  using Ids = std::span<const SegmentId>;

  void write_number(int code, double value) {
    out_.print("{}\n{}\n", code, with_decimals(value, 10));
  }
  void write_point(int code, Point point) {
    write_number(code, frame_(point).x);
    write_number(code + 10, frame_(point).y);
    write_number(code + 20, 0);
  }

  // $INSUNITS is younger than R12, but a program that knows it would otherwise guess the unit.
  void write_head() {
    Box box = centre_lines_of(drawing_, drawing_.paint_order());
    if (box.empty()) box.include(Point{});
    if (!properties_.y_up) std::swap(box.min.y, box.max.y);
    out_.print("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$EXTMIN\n");
    write_point(10, box.min);
    out_.print("9\n$EXTMAX\n");
    write_point(10, box.max);
    out_.print("9\n$INSUNITS\n70\n{}\n0\nENDSEC\n",
               number_of(properties_.unit).value_or(*number_of(Unit::mm)));
  }

  void write_tables() {
    out_.print("0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n");
    out_.print("0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n");
    out_.print("0\nTABLE\n2\nLAYER\n70\n{}\n",
               std::min<std::size_t>(properties_.layers.size(), INT16_MAX));
    std::set<std::string> taken;
    for (const Layer& layer : properties_.layers) {
      const auto id = static_cast<LayerId>(names_.size());
      std::string name = r12_name(layer.name, "");
      for (std::size_t number = id + 1U; !taken.insert(name).second; ++number)
        name = r12_name(layer.name, fmt::format("_{}", number));
      if (!same_ignoring_case(name, layer.name)) losses_.add(Loss::layer_details);
      const Ids ids = drawing_.ids_in(drawing_.layer_range(id));
      const int color = ids.empty() ? 7 : indices_.of(drawing_[ids.front()].style.color);
      out_.print("0\nLAYER\n2\n{}\n70\n{}\n62\n{}\n6\nCONTINUOUS\n", name, layer.locked ? 4 : 0,
                 layer.visible ? color : -color);
      // R12 has no flag for plotting, and no % in a name.
      if (const bool is_output = linepick::is_output(drawing_, id);
          is_output != is_output_by_name(name))
        out_.print("999\n{} 1000 {}\n", own_application, is_output ? "output" : "no-output");
      names_.push_back(std::move(name));
    }
    out_.print("0\nENDTAB\n0\nENDSEC\n");
  }

  const Arc* arc_at(SegmentId id) const {
    const TessellatedCurve* const curve = curve_at(drawing_, id);
    return curve != nullptr ? curve->circular_arc() : nullptr;
  }
  // Counter-clockwise, in the file.
  double sweep_of(const Arc& arc) const {
    return properties_.y_up ? arc.sweep_degrees : -arc.sweep_degrees;
  }

  void start_entity(std::string_view type, SegmentId id) {
    const Color color = drawing_[id].style.color;
    const int index = indices_.of(color);
    if (indexed_color(index) != color) losses_.add(Loss::colors);
    out_.print("0\n{}\n8\n{}\n62\n{}\n", type, names_[drawing_[id].layer], index);
  }

  void write_path(Ids path) {
    if (detail_of(drawing_, path.front()).dashes) losses_.add(Loss::dashes);
    for (Ids rest = path; !rest.empty();) {
      const Color color = drawing_[rest.front()].style.color;
      const Ids run{rest.begin(), std::ranges::find_if(rest, [&](SegmentId id) {
                      return drawing_[id].style.color != color;
                    })};
      if (run.size() < path.size() && rest.size() == path.size()) losses_.add(Loss::split_paths);
      has_widths_ |=
          std::ranges::any_of(run, [&](SegmentId id) { return drawing_[id].style.width > 0; });
      write_run(run, run.size() == path.size() && drawing_[run.front()].joined_a);
      rest = rest.subspan(run.size());
    }
    out_.advance(path.size(), drawing_.size());
  }

  // An ARC runs counter-clockwise, so one that does not is a polyline, and keeps its direction.
  void write_run(Ids run, bool is_closed) {
    const SegmentId first = run.front();
    const Arc* const arc = arc_at(first);
    const bool is_one_arc = arc != nullptr && curve_at(drawing_, first)->chords() == run.size();
    if (is_one_arc && (arc->is_whole() || sweep_of(*arc) > 0)) {
      start_entity(arc->is_whole() ? "CIRCLE" : "ARC", first);
      write_point(10, arc->centre());
      write_number(40, arc->radii().x * frame_.x_axis.x);
      if (arc->is_whole()) return;
      const double start = properties_.y_up ? arc->start_degrees : -arc->start_degrees;
      write_number(50, within_a_turn(start));
      write_number(51, within_a_turn(start + sweep_of(*arc)));
    } else if (run.size() == 1 && curve_at(drawing_, first) == nullptr) {
      start_entity("LINE", first);
      write_point(10, drawing_[first].a);
      write_point(11, drawing_[first].b);
    } else {
      write_polyline(run, is_closed);
    }
  }

  void write_polyline(Ids run, bool is_closed) {
    const std::string& layer = names_[drawing_[run.front()].layer];
    const auto vertex = [&](Point point, double sweep) {
      out_.print("0\nVERTEX\n8\n{}\n", layer);
      write_point(10, point);
      if (sweep != 0) write_number(42, bulge_of(sweep));
    };
    start_entity("POLYLINE", run.front());
    out_.print("66\n1\n10\n0\n20\n0\n30\n0\n70\n{:d}\n", is_closed);
    for (const SegmentId id : run) {
      const TessellatedCurve* const curve = curve_at(drawing_, id);
      const bool starts_a_curve = curve != nullptr && starts_line(drawing_, id);
      if (arc_at(id) == nullptr) {
        if (starts_a_curve) losses_.add_curve(curve->sag());
        vertex(drawing_[id].a, 0);
      } else if (starts_a_curve) {
        const double sweep = sweep_of(*curve->arc());
        const bool in_halves = std::abs(sweep) > 270;
        vertex(drawing_[id].a, in_halves ? sweep / 2 : sweep);
        if (in_halves) vertex(curve->at(0.5), sweep / 2);
      }
    }
    if (!is_closed) vertex(drawing_[run.back()].b, 0);
    out_.print("0\nSEQEND\n8\n{}\n", layer);
  }

  const Drawing& drawing_;
  const Properties& properties_;
  Output& out_;
  Transform frame_;
  LossReport losses_;
  std::vector<std::string> names_;  // of the layers
  NearestIndices indices_;
  bool has_widths_ = false;
};

}  // namespace
}  // namespace dxf

LossReport write_dxf_r12(const Drawing& drawing, Output& out) {
  return dxf::R12Writer(drawing, out).write();
}

}  // namespace linepick
