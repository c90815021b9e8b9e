#include <linepick/io/svg/extensions/exact_curves.hpp>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// Builds one command's text. Adding 0.0 to each number turns -0 into 0.
class NumberList {
 public:
  explicit NumberList(char command) : text(1, command) {}

  void add(double number) { fmt::format_to(std::back_inserter(text), "{} ", number + 0.0); }
  void add(Point point) {
    fmt::format_to(std::back_inserter(text), "{},{} ", point.x + 0.0, point.y + 0.0);
  }

  std::string text;
};

// Once the numbers have run out, this returns zeros and is no longer valid.
class NumberReader {
 public:
  explicit NumberReader(NumberScanner& scanner) : scanner_(scanner) {}

  bool is_valid() const { return is_valid_; }
  double number() {
    const auto taken = scanner_.number();
    is_valid_ = is_valid_ && taken;
    return taken.value_or(0);
  }
  Point point() { return {number(), number()}; }
  std::size_t count() { return static_cast<std::size_t>(std::clamp(number(), 0.0, 1e9)); }

 private:
  NumberScanner& scanner_;
  bool is_valid_ = true;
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

std::optional<std::string_view> verified_data(const Element& shape, Attribute attribute) {
  auto data = shape.find(attribute);
  if (!data) return std::nullopt;
  std::string values;
  for (const Attribute checked : checksummed_attributes) values += shape[checked];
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
  const SplineMetadata& metadata = spline.metadata;
  NumberList list('B');
  for (const std::size_t count :
       {spline.degree, spline.controls.size(), metadata.fit_points.size()})
    list.add(static_cast<double>(count));
  for (const bool flag : {metadata.closed, metadata.periodic}) list.add(flag ? 1 : 0);
  for (const double knot : spline.knots) list.add(knot);
  for (const auto [point, weight] : spline.controls) {
    list.add(point);
    list.add(weight);
  }
  for (const Point point : metadata.fit_points) list.add(point);
  for (const Point tangent : {metadata.start_tangent, metadata.end_tangent}) list.add(tangent);
  return std::move(list.text);
}

std::optional<CurveShape> take_exact_arc(NumberScanner& scanner) {
  NumberReader read(scanner);
  const Point centre = read.point();
  const Arc arc{{read.point(), read.point(), centre}, read.number(), read.number(), read.number()};
  if (!read.is_valid() || std::abs(arc.sweep_degrees) > 360) return std::nullopt;
  return arc;
}

std::optional<CurveShape> take_exact_spline(NumberScanner& scanner) {
  NumberReader read(scanner);
  Spline spline{read.count()};
  SplineMetadata& metadata = spline.metadata;
  const std::size_t controls = read.count();
  const std::size_t fit_points = read.count();
  metadata.closed = read.number() != 0;
  metadata.periodic = read.number() != 0;
  while (read.is_valid() && spline.knots.size() <= controls + spline.degree)
    spline.knots.push_back(read.number());
  while (read.is_valid() && spline.controls.size() < controls)
    spline.controls.push_back({read.point(), read.number()});
  while (read.is_valid() && metadata.fit_points.size() < fit_points)
    metadata.fit_points.push_back(read.point());
  metadata.start_tangent = read.point();
  metadata.end_tangent = read.point();
  if (!read.is_valid() || !spline.is_well_formed()) return std::nullopt;
  return spline;
}

}  // namespace linepick::svg
