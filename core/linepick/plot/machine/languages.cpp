#include <linepick/plot/machine/languages.hpp>

#include <algorithm>

#include <linepick/io/dxf/dxf.hpp>

namespace linepick::plot {

// clang-format off
std::span<const Language> languages() {
  static const std::vector<Language> table{
    {.id = "gcode",
     .format = {.name = "G-code", .with_article = "G-code", .after_as = "G-code",
                .extension = ".gcode", .other_extensions = {".nc", ".ngc", ".gc"},
                .kind = FormatKind::machine_code},
     .write_program = write_gcode, .has_custom_moves = true},
    {.id = "hpgl",
     .format = {.name = "HPGL", .with_article = "HPGL", .after_as = "HPGL",
                .extension = ".hpgl", .other_extensions = {".plt", ".hpg"},
                .kind = FormatKind::machine_code},
     .write_program = write_hpgl, .selects_pens = true},
    {.id = "dxf",
     .format = *std::ranges::find(formats(), "DXF", &Format::name)},
    {.id = "dxf-r12",
     .format = {.name = "DXF", .with_article = "a DXF", .after_as = "DXF",
                .extension = ".dxf", .version = "r12", .write = write_dxf_r12}},
  };
  return table;
}
// clang-format on

const Language& language_with_id(std::string_view id) {
  return *std::ranges::find(languages(), id, &Language::id);
}

const Language* language_of(const Format& format) {
  for (const Language& language : languages()) {
    if (language.format.extension == format.extension && language.format.version == format.version)
      return &language;
  }
  return nullptr;
}

void write_commands(const CommandLines& commands, Output& out) {
  for (const std::string& line : commands) out.print("{}\n", line);
}

}  // namespace linepick::plot
