#include "render/colors.hpp"

namespace linepick {
namespace {

struct Contrast {
  double palest_on_light;
  double darkest_on_dark;
};

constexpr Contrast for_lines{195, 85};
// A CAD file's colours were chosen for a black screen, and its text must be read even when dimmed.
constexpr Contrast for_text{60, 190};
constexpr std::uint8_t faintest = 20;
// With no paper to go by, a thin line is drawn at least this strongly.
constexpr double palest = 0.2;
// Up to this many pixels wide, a line differs from the paper by at least so many levels of 255.
// That is three times the bold lines of the grid.
constexpr double widest_thin_line = 2.5;
constexpr double least_contrast = 80;
constexpr Contrast for_thin_lines{165, 110};

double brightness(Color color) {
  return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
}

Color mixed(Color color, double grey, double share) {
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
    *channel = static_cast<std::uint8_t>(*channel + (grey - *channel) * share);
  }
  return color;
}

Color kept_apart_from(Paper paper, Color color, Contrast contrast) {
  const auto [palest_on_light, darkest_on_dark] = contrast;
  const double value = brightness(color);
  if (paper == Paper::light && value > palest_on_light) {
    return mixed(color, 0, 1 - palest_on_light / value);
  }
  if (paper == Paper::dark && value < darkest_on_dark) {
    return mixed(color, 255, (darkest_on_dark - value) / (255 - value));
  }
  return color;
}

}  // namespace

Paper paper_for(const Drawing& drawing) {
  constexpr std::size_t sample_size = 4096;
  double pale_less_dark = 0;
  for (std::size_t i = 0; i < drawing.size(); i += drawing.size() / sample_size + 1) {
    const SegmentId id = drawing.paint_order()[i];
    if (!drawing.layer_of(id).visible) continue;
    const bool pale = brightness(drawing[id].style.color) > for_lines.palest_on_light;
    pale_less_dark += (length(drawing[id]) + drawing[id].style.width) * (pale ? 1 : -1);
  }
  return pale_less_dark > 0 ? Paper::dark : Paper::light;
}

const PaperColors& colors_of(Paper paper) {
  static constexpr PaperColors light{
      {255, 255, 255}, {226, 229, 234}, {40, 60, 90, 13}, {40, 60, 90, 28}, {40, 48, 60}};
  static constexpr PaperColors dark{
      {16, 18, 22}, {26, 29, 35}, {200, 215, 240, 12}, {200, 215, 240, 26}, {225, 230, 238}};
  return paper == Paper::dark ? dark : light;
}

LineColors::LineColors(Paper paper) : paper_(paper) {
  take({});
}

void LineColors::take(Color color) {
  last_ = color;
  thin_ = broad_ = faded(color, 0);
  if (paper_ == Paper::automatic) return;
  broad_ = faded(kept_apart_from(paper_, color, for_lines), faintest);
  thin_ = kept_apart_from(paper_, color, for_thin_lines);
  const double contrast = std::abs(brightness(thin_) - brightness(colors_of(paper_).page));
  thin_.alpha =
      static_cast<std::uint8_t>(std::ceil(255 * std::min(least_contrast / contrast, 1.0)));
}

Color LineColors::of(Color color, double width, double tone) {
  if (color != last_) take(color);
  const double strength = tone * (width > 0 ? std::min(width, 1.0) : 1);
  const auto alpha = static_cast<std::uint8_t>(color.alpha * std::max(strength, palest) + 0.99);
  const Color shown = width > widest_thin_line ? broad_ : thin_;
  return faded(shown, std::max(alpha, shown.alpha));
}

Color tinted(Paper paper, Color color, double tone) {
  return mixed(color, brightness(colors_of(paper).page), 1 - std::max(tone, palest));
}

Legible legible_on(Paper paper) {
  return [paper](Color color, Painted what) {
    return kept_apart_from(paper, color, what == Painted::text ? for_text : for_lines);
  };
}
}  // namespace linepick
