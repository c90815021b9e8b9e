#include <linepick/text/stroke_fonts.hpp>

#include <array>
#include <mutex>

#include <fmt/core.h>

#include <linepick/io/text/text.hpp>
#include <linepick/text/graphemes.hpp>
#include <linepick/text/hershey/font_files.hpp>
#include <linepick/text/hershey/hershey_font.hpp>

namespace linepick {
namespace {

constexpr double hershey_units_in_an_em = 30;

constexpr auto hershey_names = std::to_array<std::string_view>(
    {"Hershey Sans", "Hershey Sans Bold", "Hershey Serif", "Hershey Serif Bold",
     "Hershey Serif Italic", "Hershey Script", "Hershey Gothic"});
constexpr std::array<std::string_view (*)(), hershey_names.size()> hershey_file_list{
    hershey_files::hershey_sans,         hershey_files::hershey_sans_bold,
    hershey_files::hershey_serif,        hershey_files::hershey_serif_bold,
    hershey_files::hershey_serif_italic, hershey_files::hershey_script,
    hershey_files::hershey_gothic};

// Returns the number of the fonts if it is none of them.
std::size_t index_of_stroke_font(std::string_view name) {
  const auto is_it = [&](std::string_view one) { return same_ignoring_case(one, trim(name)); };
  return static_cast<std::size_t>(std::ranges::find_if(hershey_names, is_it) -
                                  hershey_names.begin());
}

ShapedGlyph shaped_glyph_of(const HersheyGlyph& glyph) {
  Outline outline;
  for (const std::vector<Point>& stroke : glyph.strokes) {
    outline.move_to(stroke.front());
    for (const Point point : std::span(stroke).subspan(1)) outline.line_to(point);
    if (stroke.size() > 3 && stroke.front() == stroke.back()) outline.close();
  }
  ShapedGlyph shaped{.advance = (glyph.right - glyph.left) / hershey_units_in_an_em,
                     .is_stroked = true};
  if (!glyph.strokes.empty())
    shaped.outline = std::make_shared<const Outline>(outline.with_points_moved([&](Point point) {
      return (point - Point{glyph.left, HersheyGlyph::baseline}) / hershey_units_in_an_em;
    }));
  return shaped;
}

class StrokeFonts final : public Shaper {
 public:
  FontMetrics metrics_of(const TextStyle& /*style*/) const override {
    return {.cap_height = HersheyGlyph::cap_height / hershey_units_in_an_em,
            .x_height = 14 / hershey_units_in_an_em,
            .descent = 7 / hershey_units_in_an_em,
            .underline_thickness = 0};
  }

  // None of the fonts' scripts is written from right to left.
  std::vector<ShapedGlyph> shape(std::u32string_view line, std::span<const TextStyle* const> styles,
                                 bool /*is_right_to_left*/) const override {
    std::vector<ShapedGlyph> glyphs;
    const std::scoped_lock lock(mutex_);
    for (std::size_t first = 0, last = 0; first < line.size(); first = last) {
      last = end_of_grapheme(line, first);
      const std::vector<std::string>& wanted = styles[first]->fonts;
      const std::size_t font = wanted.empty() ? 0 : index_of_stroke_font(wanted.front());
      glyphs.push_back(
          glyph_of(font < hershey_names.size() ? font : 0, line.substr(first, last - first)));
      glyphs.back().cluster = first;
    }
    return glyphs;
  }

 private:
  const ShapedGlyph& glyph_of(std::size_t index, std::u32string_view grapheme) const {
    std::u32string letters(grapheme);
    std::erase_if(letters, is_a_format_character);
    auto& known = glyphs_[index];
    if (const auto found = known.find(letters); found != known.end()) return found->second;
    if (!fonts_[index]) fonts_[index].emplace(hershey_file_list[index]());
    const auto glyph = letters.empty() ? HersheyGlyph{} : fonts_[index]->glyph_of(letters);
    if (glyph) return known[letters] = shaped_glyph_of(*glyph);
    throw Error(fmt::format("the font {} has no \"{}\" (U+{:04X})", hershey_names[index],
                            to_utf8(letters.substr(0, 4)),
                            static_cast<std::uint32_t>(letters.front())));
  }

  mutable std::mutex mutex_;
  mutable std::array<std::optional<HersheyFont>, hershey_names.size()> fonts_;
  mutable std::array<std::map<std::u32string, ShapedGlyph>, hershey_names.size()> glyphs_;
};

}  // namespace

std::span<const std::string_view> stroke_font_names() {
  return hershey_names;
}

std::optional<std::string_view> find_stroke_font(std::string_view name) {
  const std::size_t index = index_of_stroke_font(name);
  return index < hershey_names.size() ? std::optional(hershey_names[index]) : std::nullopt;
}

const Shaper& stroke_fonts() {
  static const StrokeFonts fonts;
  return fonts;
}

}  // namespace linepick
