// Text styles (STYLE) and dimension styles (DIMSTYLE), as a DXF file's tables state them.
#pragma once

#include <map>

#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/content/length_format.hpp>
#include <linepick/model/content/text.hpp>

namespace linepick::dxf {

struct Contents;

// What a STYLE says about its font. A DXF names a font by its file, which is never opened.
struct FontChoice {
  std::string family{};  // empty for the default
  bool is_bold = false;
  bool is_italic = false;

  static FontChoice of(const TextStyle& style);
  static FontChoice of_file(std::string_view name);
  void apply_to(TextStyle& style) const;
  // Returns a name for a STYLE of this font, which is legal in every version.
  std::string style_name() const;

  friend auto operator<=>(const FontChoice&, const FontChoice&) = default;
};

// Prints the groups of a STYLE that follow its name and flags. The family must be in the file's
// encoding.
void write_text_style(const FontChoice& font, bool has_extended_data, Output& out);

// The variables of a DIMSTYLE that linepick uses, with AutoCAD's defaults.
struct DimensionStyle {
  double scale = 1;            // DIMSCALE, which multiplies the next three
  double arrow_size = 0.18;    // DIMASZ
  double text_height = 0.18;   // DIMTXT
  double text_gap = 0.09;      // DIMGAP
  bool text_is_above = false;  // DIMTAD
  double factor = 1;           // DIMLFAC
  // Set by DIMALT and DIMLIM, with which the text has more than one number that depends on the
  // length.
  bool has_other_numbers = false;
  LengthFormat format{.precision = 4, .shows_trailing_zeros = true};
};

// These are the group codes of some of those variables.
inline constexpr int dimension_scale_code = 40;
inline constexpr int dimension_factor_code = 144;

class StyleTables {
 public:
  // Call this for each STYLE and DIMSTYLE record. One that is malformed is ignored.
  void add(const Record& record, const Contents& contents);

  // These return the default style if the file does not define the one that is asked for. Its size
  // is a cap height of 1.
  TextStyle text_named(std::string_view name, const Contents& contents) const;
  TextStyle text_with_handle(std::string_view handle) const;
  bool has_text_style(const std::string& key) const { return text_by_key_.contains(key); }
  // Returns the name, as the file spells it, of a plain style with this font, or "" if there is
  // none.
  std::string_view name_of_style_with(const FontChoice& font) const;
  // Returns the style of a dimension or a leader, with the entity's own overrides applied.
  DimensionStyle of_dimension(const Record& entity, const Contents& contents) const;

 private:
  std::map<std::string, TextStyle> text_by_key_;
  std::map<std::string_view, TextStyle> text_by_handle_;
  std::map<FontChoice, std::string_view> names_by_font_;
  std::map<std::string, DimensionStyle> dimensions_by_key_;
};

}  // namespace linepick::dxf
