#include "render/colors.hpp"

#include <algorithm>
#include <cmath>

#include <linepick/model/objects/frames.hpp>

namespace linepick {
namespace {

// The limits of brightness, from 0 to 255, that keep a colour distinct from each paper.
struct BrightnessLimits {
  double max_on_light;
  double min_on_dark;
};

constexpr BrightnessLimits line_limits{195, 85};
constexpr BrightnessLimits fine_line_limits{165, 110};
// Letters need more contrast to be read than a line does to be seen.
constexpr BrightnessLimits text_limits{105, 160};
// At this fraction of their contrast, dimmed letters can still be read, and a black line shows on a
// dimmed black picture.
constexpr int dimmed_strength = 140;  // in 255ths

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
           return fill_inside(drawing, id) != nullptr && covers_the_paper(object_of(drawing, id)) &&
                  drawing.layer_of(id).visible;
         });
}

// `paper` must be premultiplied by the colour's alpha if the colour is.
Color fade_towards(Color paper, Color color) {
  for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
    color.*channel = static_cast<std::uint8_t>(
        (color.*channel * dimmed_strength + paper.*channel * (255 - dimmed_strength) + 127) / 255);
  }
  return color;
}

}  // namespace

bool covers_the_paper(const Object& shape) {
  if (shape.content) return shape.content->picture && shape.content->picture->base64;
  return shape.fill && !shape.fill->pattern;
}

Paper choose_paper(const Drawing& drawing) {
  if (has_solid_fill(drawing)) return Paper::light;
  constexpr std::size_t sample_size = 4096;
  const auto vote_of = [](Color color) {
    return brightness(color) > line_limits.max_on_light ? 1 : -1;
  };
  double pale_minus_dark = 0;  // lengths; a text counts by its frame
  for (std::size_t i = 0; i < drawing.size(); i += drawing.size() / sample_size + 1) {
    const SegmentId id = drawing.paint_order()[i];
    if (!drawing.layer_of(id).visible) continue;
    const Segment& line = drawing[id];
    const Color color =
        content_of(drawing, id) != nullptr ? object_of(drawing, id).fill->color : line.style.color;
    pale_minus_dark += (length(line) + line.style.width) * vote_of(color);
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

Color legible_text_color(Paper paper, Color color) {
  return limit_brightness(paper, color, text_limits);
}

bool are_in_contrast(Color one, Color other) {
  return std::abs(brightness(one) - brightness(other)) >= min_fine_contrast;
}

Color thinned(Color color, double width, Paper paper) {
  return with_alpha(color, LineColors(paper).of(color, width, /*density=*/1).alpha);
}

Color dimmed(Color color, Paper paper) {
  return fade_towards(colors_of(paper).page, color);
}

Fill dimmed(Fill fill, Paper paper) {
  fill.color = dimmed(fill.color, paper);
  if (!fill.gradient) return fill;
  Gradient gradient = *fill.gradient;
  for (GradientStop& stop : gradient.stops) stop.color = dimmed(stop.color, paper);
  fill.gradient = std::make_shared<const Gradient>(std::move(gradient));
  return fill;
}

void dim(Image& image, Paper paper) {
  const Color page = colors_of(paper).page;
  for (Color& pixel : image.pixels)
    pixel = fade_towards(premultiplied(with_alpha(page, pixel.alpha)), pixel);
}

// The alpha was rounded when the opacity was multiplied in, so one that is within rounding of the
// opacity itself was opaque.
Color without_opacity(Color color, double opacity) {
  if (opacity == 1) return color;
  if (color.alpha > 0 && color.alpha + 0.6 >= 255 * opacity) return with_alpha(color, 255);
  return with_alpha(color, static_cast<std::uint8_t>(std::lround(color.alpha / opacity)));
}

}  // namespace linepick
