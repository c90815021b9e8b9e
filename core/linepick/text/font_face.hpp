// One font of a font file, which HarfBuzz reads and shapes. It is not thread-safe.
#pragma once

#include <unordered_map>

#include <hb.h>

#include <linepick/model/content/shaper.hpp>
#include <linepick/platform/desktop/font_catalog.hpp>
#include <linepick/text/script_runs.hpp>

namespace linepick {

class FontFace {
 public:
  // Returns null if the file is missing or damaged, or has no outlines that HarfBuzz can read.
  static std::unique_ptr<FontFace> open(const FontFile& file);

  const FontMetrics& metrics() const { return metrics_; }
  bool has_character(char32_t character) const;
  // Adds the glyphs of a run of the line, from left to right.
  void shape(std::u32string_view line, const ScriptRun& run, const TextStyle& style,
             std::vector<ShapedGlyph>& glyphs);

 private:
  FontFace(hb_face_t* face, bool is_slanted);

  void measure();
  const SharedOutline& outline_of(hb_codepoint_t glyph, bool adds_a_slant);

  std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font_;
  std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer_;
  double unit_;  // in ems
  bool is_slanted_;
  FontMetrics metrics_;
  std::unordered_map<hb_codepoint_t, SharedOutline> outlines_;
  std::unordered_map<hb_codepoint_t, SharedOutline> slanted_outlines_;
};

// Returns the box that stands for a letter that no font has.
ShapedGlyph missing_glyph(std::size_t cluster);

}  // namespace linepick
