#include <linepick/io/tracer.hpp>

#include <linepick/model/edit.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::detail {

// 0.01 mm is finer than a laser's kerf or a pen's tip. The bounds by size keep small curves round,
// and huge ones affordable, when a file's unit is wrong.
double Tracer::tolerance_for(double size) const {
  if (flatten_) return *flatten_;
  const Unit unit = builder.properties.unit;
  const double fine = unit == Unit::none ? 0.001 : convert(0.01, Unit::mm, unit);
  return std::clamp(fine, size * 1e-6, size / 500);
}

template <class Curve>
void Tracer::trace(const Curve& curve, Point end) {
  check_point(end);
  if (!std::isfinite(curve.size())) check_number(curve.size());
  const double tolerance = std::max(tolerance_for(curve.size()), 1e-300);
  const double steps = curve.steps(tolerance);
  check_segment_count(static_cast<double>(builder.size()) + steps);

  for (int step = 1; step < steps; ++step) builder.line_to(curve.at(step / steps));
  builder.line_to(end);
  losses.add_curve(tolerance);
}

void Tracer::cubic_to(Point first_control, Point second_control, Point to) {
  const Cubic cubic{builder.position(), transform(first_control), transform(second_control),
                    transform(to)};
  // Drawing programs write straight lines as curves with no handles.
  if (cubic.first_control == cubic.from && cubic.second_control == cubic.to) {
    builder.line_to(cubic.to);
  } else {
    trace(cubic, cubic.to);
  }
}

void Tracer::arc_to(Arc arc, Point to) {
  arc.frame = transform * arc.frame;
  trace(arc, transform(to));
}

ReadResult Tracer::finish() && {
  use_pen({});  // for lines that are added later
  ReadResult read{std::move(builder).finish(), std::move(losses)};
  Edit attaching{.name = "", .details = std::make_shared<const Details>(std::move(details))};
  read.drawing.exchange(attaching);
  return read;
}

}  // namespace linepick::detail
