#include "render/colors.hpp"

#include <algorithm>
#include <cmath>

#include <linepick/model/objects/objects.hpp>

namespace linepick {
namespace {

// The limits of brightness, from 0 to 255, that keep a colour distinct from each paper.
struct BrightnessLimits {
  double max_on_light;
  double min_on_dark;
};

constexpr BrightnessLimits line_limits{195, 85};
constexpr BrightnessLimits fine_line_limits{165, 110};
// A CAD file's colours were chosen for a black screen, and its text must be legible even when
// dimmed.
constexpr BrightnessLimits text_limits{60, 190};

// A line of up to `max_fine_width` pixels differs in brightness from the paper by at least
// `min_fine_contrast`, which is three times as much as the grid's bold lines do. A wider line has
// an alpha of at least `min_wide_alpha`.
constexpr double max_fine_width = 2.5;
constexpr double min_fine_contrast = 80;
constexpr std::uint8_t min_wide_alpha = 20;
// However thin or sparse a line is, it keeps this fraction of its opacity.
constexpr double min_strength = 0.2;

// Returns the luma, from 0 to 255, with the weights of Rec. 601.
double brightness(Color color) {
  return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
}

Color mix_with_grey(Color color, double grey, double fraction) {
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue})
    *channel = static_cast<std::uint8_t>(*channel + (grey - *channel) * fraction);
  return color;
}

// Darkens or lightens the colour just enough to bring it within the limit for this paper.
Color limit_brightness(Paper paper, Color color, BrightnessLimits limits) {
  const double value = brightness(color);
  if (paper == Paper::light && value > limits.max_on_light)
    return mix_with_grey(color, 0, 1 - limits.max_on_light / value);
  if (paper == Paper::dark && value < limits.min_on_dark)
    return mix_with_grey(color, 255, (limits.min_on_dark - value) / (255 - value));
  return color;
}

bool has_solid_fill(const Drawing& drawing) {
  return has_shapes(drawing) && std::ranges::any_of(drawing.paint_order(), [&](SegmentId id) {
           const Fill* const fill = fill_inside(drawing, id);
           return fill != nullptr && !fill->pattern && drawing.layer_of(id).visible;
         });
}

}  // namespace

Paper choose_paper(const Drawing& drawing) {
  if (has_solid_fill(drawing)) return Paper::light;
  constexpr std::size_t sample_size = 4096;
  double pale_minus_dark = 0;
  for (std::size_t i = 0; i < drawing.size(); i += drawing.size() / sample_size + 1) {
    const SegmentId id = drawing.paint_order()[i];
    if (!drawing.layer_of(id).visible) continue;
    const bool pale = brightness(drawing[id].style.color) > line_limits.max_on_light;
    pale_minus_dark += (length(drawing[id]) + drawing[id].style.width) * (pale ? 1 : -1);
  }
  return pale_minus_dark > 0 ? Paper::dark : Paper::light;
}

const PaperColors& colors_of(Paper paper) {
  static constexpr PaperColors light{
      {255, 255, 255}, {226, 229, 234}, {40, 60, 90, 13}, {40, 60, 90, 28}, {40, 48, 60}};
  static constexpr PaperColors dark{
      {16, 18, 22}, {26, 29, 35}, {200, 215, 240, 12}, {200, 215, 240, 26}, {225, 230, 238}};
  return paper == Paper::dark ? dark : light;
}

LineColors::LineColors(Paper paper) : paper_(paper) {
  fill_cache({});
}

void LineColors::fill_cache(Color color) {
  cached_ = color;
  for_fine_line_ = for_wide_line_ = with_alpha(color, 0);
  if (paper_ == Paper::automatic) return;
  for_wide_line_ = with_alpha(limit_brightness(paper_, color, line_limits), min_wide_alpha);
  for_fine_line_ = limit_brightness(paper_, color, fine_line_limits);
  const double contrast = std::abs(brightness(for_fine_line_) - brightness(colors_of(paper_).page));
  for_fine_line_.alpha =
      static_cast<std::uint8_t>(std::ceil(255 * std::min(min_fine_contrast / contrast, 1.0)));
}

Color LineColors::of(Color color, double width, double density) {
  if (color != cached_) fill_cache(color);
  const double strength = density * (width > 0 ? std::min(width, 1.0) : 1);
  // Adding 0.99 rounds up, so that a faint line does not vanish.
  const auto alpha =
      static_cast<std::uint8_t>(color.alpha * std::max(strength, min_strength) + 0.99);
  const Color adjusted = width > max_fine_width ? for_wide_line_ : for_fine_line_;
  return with_alpha(adjusted, std::max(alpha, adjusted.alpha));
}

Color blend_with_paper(Paper paper, Color color, double density) {
  return mix_with_grey(color, brightness(colors_of(paper).page),
                       1 - std::max(density, min_strength));
}

Legible legible_on(Paper paper) {
  return [paper](Color color, Painted what) {
    return limit_brightness(paper, color, what == Painted::text ? text_limits : line_limits);
  };
}

}  // namespace linepick
