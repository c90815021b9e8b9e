#include <linepick/io/svg/dom/values.hpp>

#include <span>

#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

// A faulty script prints "NaN" and "Infinity". This rejects them as a syntax error, as SVG does,
// where the general `take_number` would throw an Error.
std::optional<double> take_number(std::string_view& text) {
  const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (text.size() > sign && is_letter(text[sign])) return std::nullopt;
  return linepick::take_number(text);
}

// Takes one argument of a transform function, in px or degrees. In CSS it may have a unit.
std::optional<double> take_argument(std::string_view& text) {
  const auto number = take_number(text);
  if (!number) return std::nullopt;
  const auto letters = std::ranges::find_if_not(text, is_letter) - text.begin();
  const std::string_view unit = text.substr(0, static_cast<std::size_t>(letters));
  text = trim(text.substr(unit.size()));
  if (text.starts_with(',')) text = trim(text.substr(1));

  if (unit.empty() || unit == "deg") return number;
  if (unit == "rad") return *number * 180 / std::numbers::pi;
  if (unit == "turn") return *number * 360;
  if (const auto known = unit_named(unit)) return convert(*number, *known, Unit::px);
  return std::nullopt;
}

double slope(double degrees) {
  const Point direction = direction_at(degrees);
  return direction.y / direction.x;
}

std::optional<Transform> transform_of(std::string_view name, std::span<const double> v) {
  if (v.size() == 6 && name == "matrix") return Transform{{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
  if (v.size() == 3 && name == "rotate") return Transform::rotation(v[0]).about({v[1], v[2]});
  if (v.size() == 2 && name == "translate") return Transform::translation({v[0], v[1]});
  if (v.size() == 2 && name == "scale") return Transform::scaling(v[0], v[1]);
  if (v.size() != 1) return std::nullopt;
  if (name == "translate" || name == "translateX") return Transform::translation({v[0], 0});
  if (name == "translateY") return Transform::translation({0, v[0]});
  if (name == "scale") return Transform::scaling(v[0], v[0]);
  if (name == "scaleX") return Transform::scaling(v[0], 1);
  if (name == "scaleY") return Transform::scaling(1, v[0]);
  if (name == "rotate") return Transform::rotation(v[0]);
  if (name == "skewX") return Transform{.y_axis = {slope(v[0]), 1}};
  if (name == "skewY") return Transform{.x_axis = {1, slope(v[0])}};
  return std::nullopt;
}

}  // namespace

void NumberScanner::skip_spaces() {
  while (!done() && is_space(peek())) rest_.remove_prefix(1);
}

void NumberScanner::skip_separator() {
  skip_spaces();
  if (!done() && peek() == ',') take();
}

char NumberScanner::take() {
  const char taken = peek();
  rest_.remove_prefix(1);
  skip_spaces();
  return taken;
}

std::optional<double> NumberScanner::number() {
  const auto value = take_number(rest_);
  if (value) skip_separator();
  return value;
}

std::optional<Point> NumberScanner::point() {
  const auto x = number();
  const auto y = x ? number() : std::nullopt;
  if (!y) return std::nullopt;
  return Point{*x, *y};
}

std::optional<bool> NumberScanner::flag() {
  if (done() || (peek() != '0' && peek() != '1')) return std::nullopt;
  const bool set = take() == '1';
  skip_separator();
  return set;
}

double Length::in_px(double whole, const LengthBasis& basis) const {
  if (base == Base::percent) return value * whole / 100;
  if (base == Base::font_size) return value * basis.font_size;
  return unit == Unit::px ? value : convert(value, unit, Unit::px) * (basis.dpi / standard_dpi);
}

std::optional<Length> parse_length(std::string_view text) {
  text = trim(text);
  const auto number = take_number(text);
  if (!number) return std::nullopt;
  if (text.empty()) return Length{*number};

  using enum Length::Base;
  const std::string suffix = to_lower(trim(text));
  if (suffix == "%") return Length{*number, percent};
  if (suffix == "em") return Length{*number, font_size};
  if (suffix == "ex" || suffix == "ch") return Length{*number / 2, font_size};
  if (suffix == "rem") return Length{*number * 16};
  if (suffix == "pc") return Length{*number * 12, absolute, Unit::pt};
  if (suffix == "q") return Length{*number / 4, absolute, Unit::mm};
  if (const auto unit = unit_named(suffix)) return Length{*number, absolute, *unit};
  return std::nullopt;
}

std::optional<Transform> parse_transform(std::string_view text) {
  Transform whole;
  if (trim(text) == "none") return whole;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (text.starts_with(',')) text.remove_prefix(1);
    if (text.find(')') == std::string_view::npos) return std::nullopt;
    std::string_view arguments = take_until(text, ')');
    const std::string_view name = trim(take_until(arguments, '('));

    std::array<double, 6> values{};
    std::size_t count = 0;
    for (arguments = trim(arguments); !arguments.empty(); ++count) {
      const auto value = take_argument(arguments);
      if (!value || count == values.size()) return std::nullopt;
      values[count] = *value;
    }
    const auto step = transform_of(name, std::span(values).first(count));
    if (!step) return std::nullopt;
    whole = whole * *step;
  }
  return whole;
}

std::optional<Page> parse_view_box(std::string_view text) {
  NumberScanner scanner(text);
  const auto corner = scanner.point();
  const auto size = scanner.point();
  if (!corner || !size || !scanner.done() || size->x <= 0 || size->y <= 0) return std::nullopt;
  return Page{*corner, *size};
}

Transform fit_view_box(const Page& view_box, Point size, std::string_view preserve_aspect_ratio) {
  const auto says = [&](std::string_view word) {
    return preserve_aspect_ratio.find(word) != std::string_view::npos;
  };
  Point scale{size.x / view_box.size.x, size.y / view_box.size.y};
  if (!says("none")) {
    scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
  }
  // Returns the fraction of the spare room that goes before the view box, along one axis.
  const auto share = [&](std::string_view min_keyword, std::string_view max_keyword) {
    if (says(min_keyword)) return 0.0;
    return says(max_keyword) ? 1.0 : 0.5;
  };

  Transform fit = Transform::scaling(scale.x, scale.y);
  const Point spare = size - fit(view_box.size);
  fit.origin = Point{spare.x * share("xMin", "xMax"), spare.y * share("YMin", "YMax")} -
               fit(view_box.corner);
  return fit;
}

}  // namespace linepick::svg
