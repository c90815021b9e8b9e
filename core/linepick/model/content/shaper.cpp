#include <linepick/model/content/shaper.hpp>

namespace linepick {
namespace {

// These are near to the widths of the usual sans-serif fonts.
double estimated_advance(char32_t letter) {
  const auto is_among = [&](std::u32string_view some) {
    return some.find(letter) != std::u32string_view::npos;
  };
  if (letter >= 0x300 && letter < 0x370) return 0;  // a combining accent
  if (is_an_ideograph(letter)) return 1;
  if (is_among(U" !'(),./:;I[]fijlt|\u00A0")) return 0.28;
  if (is_among(U"%@MWmw")) return 0.87;
  return letter >= 'A' && letter <= 'Z' ? 0.68 : 0.55;
}

class EstimatingShaper final : public Shaper {
 public:
  FontMetrics metrics_of(const TextStyle& /*style*/) const override { return {}; }

  std::vector<ShapedGlyph> shape(std::u32string_view line,
                                 std::span<const TextStyle* const> /*styles*/,
                                 bool /*is_right_to_left*/) const override {
    std::vector<ShapedGlyph> glyphs(line.size());
    for (std::size_t i = 0; i < line.size(); ++i)
      glyphs[i] = {.cluster = i, .advance = estimated_advance(line[i])};
    return glyphs;
  }
};

}  // namespace

const Shaper& estimating_shaper() {
  static const EstimatingShaper shaper;
  return shaper;
}

}  // namespace linepick
