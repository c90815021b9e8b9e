// Parsers for the small grammars of SVG's attributes: lists of numbers, lengths, transforms and
// view boxes. Each returns nothing for text that is malformed.
#pragma once

#include <numbers>
#include <optional>
#include <string>
#include <string_view>

#include <linepick/geometry/transform.hpp>
#include <linepick/model/properties.hpp>

namespace linepick::svg {

// Reads numbers that are separated by spaces, by a comma, or by nothing where that is unambiguous,
// as in "1-2.5.5".
class NumberScanner {
 public:
  explicit NumberScanner(std::string_view text) : rest_(text) { skip_spaces(); }

  bool done() const { return rest_.empty(); }
  char peek() const { return rest_.front(); }
  std::string_view rest() const { return rest_; }
  char take();

  std::optional<double> number();
  std::optional<Point> point();
  // An arc's flag is one digit, and may run straight on into the next number.
  std::optional<bool> flag();

 private:
  void skip_spaces();
  void skip_separator();

  std::string_view rest_;
};

inline constexpr double standard_dpi = 96;

// What is needed to turn percentages, ems and physical units into px.
struct LengthBasis {
  Point viewport{};
  double font_size = 16;
  double dpi = standard_dpi;

  // A percentage that is neither horizontal nor vertical is taken of this length.
  double diagonal() const { return length(viewport) / std::numbers::sqrt2; }
};

struct Length {
  enum class Base { absolute, font_size, percent };

  double value = 0;
  Base base = Base::absolute;
  Unit unit = Unit::px;  // used only by an absolute length

  // `whole` is what 100% comes to.
  double in_px(double whole, const LengthBasis& basis = {}) const;
};

// Returns the value by which a property refers to the element with that id.
inline std::string url_of(std::string_view id) {
  return "url(#" + std::string(id) + ')';
}

std::optional<Length> parse_length(std::string_view text);
std::optional<Transform> parse_transform(std::string_view text);
std::optional<Page> parse_view_box(std::string_view text);

// Maps a view box onto a viewport of this size at the origin, as preserveAspectRatio says.
Transform fit_view_box(const Page& view_box, Point size, std::string_view preserve_aspect_ratio);

}  // namespace linepick::svg
