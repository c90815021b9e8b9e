#include <linepick/io/dxf/text/styles.hpp>

#include <linepick/io/dxf/reading/contents.hpp>

namespace linepick::dxf {
namespace {

// These are bits of group 1071, in the extended data that names a TrueType font's family.
constexpr int italic_font_flag = 0x100'0000;
constexpr int bold_font_flag = 0x200'0000;

// The fonts whose files on Windows are not named after their families.
struct KnownFont {
  std::string_view stem;
  std::string_view family;
  std::string_view generic;  // the CSS family that it is written for
};
constexpr std::array<KnownFont, 3> known_fonts{{{"arial", "Arial", "sans-serif"},
                                                {"times", "Times New Roman", "serif"},
                                                {"cour", "Courier New", "monospace"}}};

std::string_view suffix_for(bool is_bold, bool is_italic) {
  if (is_bold) return is_italic ? "bi" : "bd";
  return is_italic ? "i" : "";
}

TextStyle plain_text_style() {
  return {.size_is_cap_height = true};
}

// Sets the dimension variable that has this group code.
void set_variable(DimensionStyle& style, int code, const Tag& value) {
  LengthFormat& format = style.format;
  switch (code) {
    // A scale of 0 means that a layout's viewport decides, and model space has none.
    case dimension_scale_code: style.scale = value.number() > 0 ? value.number() : 1; break;
    // A negative factor applies only in a layout.
    case dimension_factor_code: style.factor = value.number() > 0 ? value.number() : 1; break;
    case 41: style.arrow_size = value.number(); break;
    case 45: format.rounding = std::max(value.number(), 0.0); break;
    case 72:
    case 170: style.has_other_numbers = style.has_other_numbers || value.integer() != 0; break;
    case 77: style.text_is_above = value.integer() != 0; break;
    case 78: format.set_zero_flags(value.integer()); break;
    case 140: style.text_height = value.number(); break;
    case 147: style.text_gap = std::abs(value.number()); break;
    case 271: format.precision = std::clamp(value.integer(), 0, 8); break;
    case 277:
      if (value.integer() >= 1 && value.integer() <= 5)
        format.notation = static_cast<LengthFormat::Notation>(value.integer());
      break;
    case 278: format.decimal_mark = value.integer() == ',' ? ',' : '.'; break;
    default: break;
  }
}

// Group 3 is the font's file. The extended data may name its family too.
FontChoice font_of(const Record& style, const Contents& contents) {
  const std::string_view family = style.text(1000);
  if (style.text(application_name_code) != "ACAD" || family.empty())
    return FontChoice::of_file(contents.to_text(style.text(3)));
  const int flags = style.integer(1071);
  return {family == known_fonts[0].generic ? "" : contents.to_text(family),
          (flags & bold_font_flag) != 0, (flags & italic_font_flag) != 0};
}

}  // namespace

FontChoice FontChoice::of(const TextStyle& style) {
  return {style.fonts.empty() ? "" : style.fonts.front(), style.weight > 550, style.is_italic};
}

FontChoice FontChoice::of_file(std::string_view name) {
  name.remove_prefix(name.find_last_of("/\\") + 1);
  name = name.substr(0, name.rfind('.'));
  for (const KnownFont& font : known_fonts) {
    for (const auto& [is_bold, is_italic] :
         {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
      if (same_ignoring_case(name, std::string(font.stem).append(suffix_for(is_bold, is_italic))))
        return {std::string(font.family), is_bold, is_italic};
    }
  }
  return {std::string(name)};
}

void FontChoice::apply_to(TextStyle& style) const {
  style.fonts.assign(family.empty() ? 0 : 1, family);
  style.weight = is_bold ? 700 : 400;
  style.is_italic = is_italic;
}

std::string FontChoice::style_name() const {
  const std::string_view shown = family.empty() ? known_fonts[0].generic : family;
  return sanitize_name(shown, 20, [](char32_t c) { return c == '-'; }) + (is_bold ? "_B" : "") +
         (is_italic ? "_I" : "");
}

void write_text_style(const FontChoice& font, bool has_extended_data, Output& out) {
  std::string family =
      font.family.empty() ? std::string(known_fonts[0].generic) : font.family.substr(0, 200);
  std::erase_if(family, [](char c) { return c >= 0 && c < ' '; });
  // The file's name keeps nothing that could make it a path.
  std::string stem = sanitize_name(family, 100, [](char32_t c) { return c == '-' || c == ' '; });
  for (const KnownFont& known : known_fonts) {
    if (same_ignoring_case(family, known.family) || family == known.generic)
      stem = std::string(known.stem).append(suffix_for(font.is_bold, font.is_italic));
  }
  out.print("40\n0\n41\n1\n50\n0\n71\n0\n42\n2.5\n3\n{}.ttf\n4\n\n", stem);
  if (has_extended_data)
    out.print("1001\nACAD\n1000\n{}\n1071\n{}\n", family,
              (font.is_bold ? bold_font_flag : 0) | (font.is_italic ? italic_font_flag : 0));
}

// Group 2 is a style's name, and group 5 its handle.
void StyleTables::add(const Record& record, const Contents& contents) {
  try {
    if (record.type == "dimstyle") {
      DimensionStyle style;
      for (const Tag& tag : record.tags) set_variable(style, tag.code, tag);
      dimensions_by_key_[contents.key_of(record.text(2))] = style;
      return;
    }
    TextStyle style = plain_text_style();
    style.width_factor = record.number(41) > 0 ? record.number(41) : 1;
    style.slant_degrees = record.number(50);
    const FontChoice font = font_of(record, contents);
    font.apply_to(style);
    text_by_key_[contents.key_of(record.text(2))] = text_by_handle_[record.text(5, "?")] = style;
    if (style.width_factor == 1 && style.slant_degrees == 0 && !record.text(2).empty())
      names_by_font_.try_emplace(font, record.text(2));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its entities get the defaults
  }
}

TextStyle StyleTables::text_named(std::string_view name, const Contents& contents) const {
  const auto found = text_by_key_.find(contents.key_of(name));
  return found != text_by_key_.end() ? found->second : plain_text_style();
}

TextStyle StyleTables::text_with_handle(std::string_view handle) const {
  const auto found = text_by_handle_.find(handle);
  return found != text_by_handle_.end() ? found->second : plain_text_style();
}

std::string_view StyleTables::name_of_style_with(const FontChoice& font) const {
  const auto found = names_by_font_.find(font);
  return found != names_by_font_.end() ? found->second : "";
}

// Group 3 names the style. Overrides are in the extended data: the text DSTYLE (group 1000), a
// brace, and then pairs of a variable's group code (in a group 1070) and its value.
DimensionStyle StyleTables::of_dimension(const Record& entity, const Contents& contents) const {
  const auto found = dimensions_by_key_.find(contents.key_of(entity.text(3, "Standard")));
  DimensionStyle style = found != dimensions_by_key_.end() ? found->second : DimensionStyle{};
  const std::vector<Tag>& tags = entity.tags;
  std::size_t i = 0;
  while (i < tags.size() && (tags[i].code != 1000 || trim(tags[i].bytes) != "DSTYLE")) ++i;
  for (i += 2; i + 1 < tags.size() && tags[i].code == 1070; i += 2)
    set_variable(style, tags[i].integer(), tags[i + 1]);
  return style;
}

}  // namespace linepick::dxf
