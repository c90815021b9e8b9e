#include <linepick/io/svg/extensions/exact_curves.hpp>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

class NumberList {
 public:
  explicit NumberList(char command) : text(1, command) {}

  void add(double number) { fmt::format_to(std::back_inserter(text), "{} ", number + 0.0); }
  void add(Point point) {
    fmt::format_to(std::back_inserter(text), "{},{} ", point.x + 0.0, point.y + 0.0);
  }

  std::string text;
};

// Gives zeros once the numbers have run out.
class NumberTaker {
 public:
  explicit NumberTaker(Scanner& scanner) : scanner_(scanner) {}

  bool sound() const { return sound_; }
  double number() {
    const auto taken = scanner_.number();
    sound_ = sound_ && taken;
    return taken.value_or(0);
  }
  Point point() { return {number(), number()}; }
  std::size_t count() { return static_cast<std::size_t>(std::clamp(number(), 0.0, 1e9)); }

 private:
  Scanner& scanner_;
  bool sound_ = true;
};

}  // namespace

std::string checksum_of(std::string_view text) {
  std::uint32_t sum = 0x811c9dc5;
  for (const char c : text) sum = (sum ^ static_cast<unsigned char>(c)) * 0x01000193;
  return fmt::format("{:08x}", sum);
}

std::string exact_attribute(std::string_view values, std::string_view path_data) {
  return fmt::format("{} {}", checksum_of(values), path_data);
}

std::optional<std::string_view> checked_data(const Element& shape, Attribute attribute) {
  auto data = shape.find(attribute);
  if (!data) return std::nullopt;
  std::string values;
  for (const Attribute checked : checked_attributes) values += shape[checked];
  return take_until(*data, ' ') == checksum_of(values) ? data : std::nullopt;
}

std::string exact_command(const Arc& arc) {
  NumberList list('O');
  for (const Point point : {arc.centre(), arc.frame.x_axis, arc.frame.y_axis}) list.add(point);
  for (const double angle : {arc.start_degrees, arc.sweep_degrees, arc.end_degrees})
    list.add(angle);
  return std::move(list.text);
}

std::string exact_command(const Spline& spline) {
  const SplineNotes& notes = spline.notes;
  NumberList list('B');
  for (const std::size_t count : {spline.degree, spline.controls.size(), notes.fit_points.size()})
    list.add(static_cast<double>(count));
  for (const bool flag : {notes.closed, notes.periodic}) list.add(flag ? 1 : 0);
  for (const double knot : spline.knots) list.add(knot);
  for (const auto [point, weight] : spline.controls) {
    list.add(point);
    list.add(weight);
  }
  for (const Point point : notes.fit_points) list.add(point);
  for (const Point tangent : {notes.start_tangent, notes.end_tangent}) list.add(tangent);
  return std::move(list.text);
}

std::optional<Shape> take_exact_arc(Scanner& scanner) {
  NumberTaker take(scanner);
  const Point centre = take.point();
  const Arc arc{{take.point(), take.point(), centre}, take.number(), take.number(), take.number()};
  if (!take.sound() || std::abs(arc.sweep_degrees) > 360) return std::nullopt;
  return arc;
}

std::optional<Shape> take_exact_spline(Scanner& scanner) {
  NumberTaker take(scanner);
  Spline spline{take.count()};
  SplineNotes& notes = spline.notes;
  const std::size_t controls = take.count();
  const std::size_t fit_points = take.count();
  notes.closed = take.number() != 0;
  notes.periodic = take.number() != 0;
  while (take.sound() && spline.knots.size() <= controls + spline.degree)
    spline.knots.push_back(take.number());
  while (take.sound() && spline.controls.size() < controls)
    spline.controls.push_back({take.point(), take.number()});
  while (take.sound() && notes.fit_points.size() < fit_points)
    notes.fit_points.push_back(take.point());
  notes.start_tangent = take.point();
  notes.end_tangent = take.point();
  if (!take.sound() || !spline.is_sound()) return std::nullopt;
  return spline;
}

}  // namespace linepick::svg
