#include <linepick/io/dxf/pens.hpp>

#include <algorithm>
#include <ranges>

#include <linepick/model/layers.hpp>

namespace linepick::dxf {
namespace {

constexpr std::array<Color, 9> named_colors{{{255, 0, 0},
                                             {255, 255, 0},
                                             {0, 255, 0},
                                             {0, 255, 255},
                                             {0, 0, 255},
                                             {255, 0, 255},
                                             {0, 0, 0},
                                             {128, 128, 128},
                                             {192, 192, 192}}};
constexpr std::array<std::uint8_t, 6> greys{51, 91, 132, 173, 214, 255};

constexpr double survey_foot = 1200.0 / 3937;  // m

// clang-format off
// The position in this list is the value of $INSUNITS.
constexpr auto units = std::to_array<FileUnit>({
    {Unit::none}, {Unit::in}, {Unit::ft}, {Unit::ft, 5280}, {Unit::mm}, {Unit::cm}, {Unit::m},
    {Unit::m, 1e3}, {Unit::in, 1e-6}, {Unit::in, 1e-3}, {Unit::ft, 3},  // km, microinch, mil, yd
    {Unit::mm, 1e-7}, {Unit::mm, 1e-6}, {Unit::mm, 1e-3},                    // angstrom, nm, micron
    {Unit::cm, 10}, {Unit::m, 10}, {Unit::m, 100}, {Unit::m, 1e9},           // dm, dam, hm, Gm
    {Unit::none}, {Unit::none}, {Unit::none},  // au, light year, parsec
    {Unit::m, survey_foot}, {Unit::m, survey_foot / 12}, {Unit::m, survey_foot * 3},
    {Unit::m, survey_foot * 5280}});
// clang-format on

}  // namespace

// The indices from 10 to 249 go round 24 hues. Each hue has five shades, and each shade a saturated
// and a pale form.
Color indexed_color(int index) {
  const auto entry = static_cast<std::size_t>(std::clamp(index, 1, 255));
  if (entry < 10) return named_colors[entry - 1];
  if (entry >= 250) return {greys[entry - 250], greys[entry - 250], greys[entry - 250]};

  const double shade = std::array{255, 165, 127, 76, 38}[entry % 10 / 2];
  const auto channel = [&](int own_hue) {
    // This is the distance round the hue circle from the channel's own hue. The channel is at full
    // strength up to 4 steps away, and fades to nothing at 8.
    const int steps_away = std::abs((static_cast<int>(entry / 10) + 35 - own_hue) % 24 - 12);
    const double strength = std::clamp(2 - steps_away / 4.0, 0.0, 1.0);
    return static_cast<std::uint8_t>(shade * (entry % 2 == 0 ? strength : (1 + strength) / 2));
  };
  return {channel(0), channel(8), channel(16)};
}

Color color_of_rgb(int rgb) {
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
  return {byte(16), byte(8), byte(0)};
}

int nearest_index(Color color) {
  return std::ranges::min(std::views::iota(1, 256), {}, [&](int index) {
    const Color other = indexed_color(index);
    return std::hypot(other.red - color.red, other.green - color.green, other.blue - color.blue);
  });
}

int ColorIndexCache::of(Color color) {
  const auto [known, is_new] = known_.try_emplace(rgb_of(color));
  if (is_new) known->second = nearest_index(color);
  return known->second;
}

// A true colour overrides the index. The exception is white beside index 7, which programs with a
// black background write, and which still means the opposite of the paper.
Color color_of(const CadPen& pen, const CadPen& layer) {
  const bool by_layer = pen.color_index == CadPen::color_by_layer;
  const int index = by_layer ? layer.color_index : pen.color_index;
  const auto rgb = by_layer && !pen.true_color ? layer.true_color : pen.true_color;
  if (!rgb || (index == 7 && rgb == 0xFFFFFF))
    return indexed_color(index >= 1 && index <= 255 ? index : 7);
  return color_of_rgb(*rgb);
}

std::optional<int> lineweight_for(double width, Cap cap, Unit unit) {
  if (unit == Unit::none && cap == Cap::butt && width > 0) return std::nullopt;
  return lineweight_near(width, unit);
}

int standard_lineweight(int lineweight) {
  if (lineweight < 0) return lineweight;
  return lineweight_near(width_of_lineweight(lineweight, Unit::mm), Unit::mm)
      .value_or(broadest_lineweight);
}

FileUnit unit_numbered(int number) {
  return number >= 0 && number < std::ssize(units) ? units[static_cast<std::size_t>(number)]
                                                   : FileUnit{};
}

std::optional<int> number_of(Unit unit) {
  const auto* const found = std::ranges::find_if(
      units, [&](const FileUnit& known) { return known.unit == unit && known.scale == 1; });
  if (found == units.end()) return std::nullopt;
  return static_cast<int>(found - units.begin());
}

}  // namespace linepick::dxf
