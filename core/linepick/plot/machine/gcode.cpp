// Writes G-code for a pen plotter, in absolute millimetres. Circular arcs become G2 and G3 where
// that is safe, and every other curve is written as its chords.
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

// The GRBL firmware obeys ?, !, ~ and any byte above 127 even inside a comment, and a bracket or a
// newline would end the comment early. So only characters that are known to be harmless are kept.
std::string to_safe_comment(std::string_view name) {
  return sanitize_name(name, 40, [](char32_t c) { return c == ' ' || c == '-' || c == '.'; });
}

class GcodeWriter {
 public:
  GcodeWriter(const PlotProgram& program, Output& out)
      : program_(program), drawing_(program.drawing), machine_(program.machine), out_(out) {}

  void write() && {
    write_commands(machine_.start, out_);
    // These select millimetres, absolute coordinates, the XY plane and feed rates per minute.
    out_.print("G21\nG90\nG17\nG94\n");
    write_commands(machine_.pen_up, out_);
    for (std::size_t number = 1; const PenWork& pen : program_.pens) {
      // LinuxCNC obeys a comment that begins with certain words, so a layer's name is not first.
      out_.print("(Pen {}: {}, colour {:06x})\n", number,
                 to_safe_comment(drawing_.layer(pen.layer).name), rgb_of(pen.color));
      if (number++ > 1) write_commands(machine_.pen_change, out_);
      for (const IndexRange stroke : pen.strokes) write_stroke(drawing_.ids_in(stroke));
    }
    write_commands(machine_.end, out_);
  }

 private:
  // Rounds to the precision of the file, so that offsets agree with what the machine will read.
  Point to_micrometres(Point point) const {
    const Point exact = program_.frame(point);
    return {std::round(exact.x * 1000), std::round(exact.y * 1000)};
  }

  void write_number(char letter, double micrometres) {
    out_.print(" {}{}", letter, format_decimal(micrometres / 1000, 3));
  }

  // `kind` is the G number: 0 for travel, 1 for a line, and 2 or 3 for a clockwise or a
  // counter-clockwise arc. `to` is in micrometres.
  void start_move(int kind, Point to) {
    out_.print("G{}", kind);
    write_number('X', to.x);
    write_number('Y', to.y);
    position_ = to;
  }

  // The commands that lower the pen may change the feed rate, so each stroke sets it again.
  void finish_drawn_move() {
    if (!std::exchange(has_drawn_, true)) write_number('F', machine_.draw_speed * 1000);
    out_.print("\n");
  }

  void line_to(Point to) {
    if (to == position_) return;
    start_move(1, to);
    finish_drawn_move();
  }

  void write_stroke(std::span<const SegmentId> ids) {
    start_move(0, to_micrometres(drawing_[ids.front()].a));
    out_.print("\n");
    write_commands(machine_.pen_down, out_);
    has_drawn_ = false;
    for (const SegmentId id : ids) {
      const TessellatedCurve* const curve = curve_at(drawing_, id);
      if (curve == nullptr || !can_write_as_arc(*curve)) {
        line_to(to_micrometres(drawing_[id].b));
      } else if (starts_line(drawing_, id)) {
        write_arc(*curve);
      }
    }
    // A dot is written as a move of no length.
    if (!has_drawn_) {
      start_move(1, position_);
      finish_drawn_move();
    }
    write_commands(machine_.pen_up, out_);
    out_.advance(ids.size(), drawing_.size());
  }

  // A very short arc could round to equal ends, which G-code takes for a whole circle. A very large
  // one has a centre too far away for the firmware's single-precision numbers. The limits here are
  // in millimetres.
  bool can_write_as_arc(const Curve& curve) const {
    const Arc* const arc = curve.circular_arc();
    if (arc == nullptr || !machine_.arcs) return false;
    const double mm_per_unit = program_.frame.x_axis.x;
    const double radius = arc->radii().x * mm_per_unit;
    return radius >= 0.01 && radius <= 2000 && radius * arc->sweep_radians() >= 0.05;
  }

  // Splits the arc into parts of at most half a turn, so that the ends of a part never coincide.
  void write_arc(const Curve& curve) {
    const Arc& arc = *curve.arc();
    const bool drawing_has_y_up = program_.frame.y_axis.y > 0;
    const bool is_clockwise = (arc.sweep_degrees > 0) != drawing_has_y_up;
    const int parts = std::abs(arc.sweep_degrees) > 180 ? 2 : 1;
    for (int part = 1; part <= parts; ++part) {
      const Point to_centre = to_micrometres(arc.centre()) - position_;
      start_move(is_clockwise ? 2 : 3, to_micrometres(curve.at(1.0 * part / parts)));
      write_number('I', to_centre.x);
      write_number('J', to_centre.y);
      finish_drawn_move();
    }
  }

  const PlotProgram& program_;
  const Drawing& drawing_;
  const Machine& machine_;
  Output& out_;
  Point position_;          // in micrometres
  bool has_drawn_ = false;  // in this stroke
};

}  // namespace

void write_gcode(const PlotProgram& program, Output& out) {
  GcodeWriter(program, out).write();
}

}  // namespace linepick::plot
