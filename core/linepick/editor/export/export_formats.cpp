#include <linepick/editor/export/export_formats.hpp>

#include <algorithm>

#include <linepick/editor/export/map_export.hpp>
#include <linepick/editor/export/png_export.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick {
namespace {

// clang-format off
std::vector<ExportFormat> program_only_formats() {
  return {
    {{.name = "PNG", .with_article = "a PNG", .after_as = "a PNG",
      .extension = ".png", .kind = FormatKind::picture},
     paint_png},
  };
}
// clang-format on

std::vector<ExportFormat> build_export_formats() {
  std::vector<ExportFormat> table;
  for (const Format& format : formats()) {
    if (format.write == nullptr) continue;
    // The program can give a tabletop game map a picture, which the library cannot.
    table.push_back({format, format.kind == FormatKind::map ? paint_map : nullptr});
  }
  std::ranges::copy(program_only_formats(), std::back_inserter(table));
  for (const plot::Language& language : plot::languages()) {
    const auto has_it = [&](const Format& row) { return plot::language_of(row) == &language; };
    if (std::ranges::none_of(table, has_it)) table.push_back({language.format});
  }
  return table;
}

std::span<const ExportFormat> export_formats() {
  static const std::vector<ExportFormat> table = build_export_formats();
  return table;
}

}  // namespace

const ExportFormat* export_format_of(const std::filesystem::path& path, std::string_view version) {
  for (const ExportFormat& format : export_formats()) {
    if (format.is_written_to(path) && (version.empty() || version == format.version))
      return &format;
  }
  return nullptr;
}

FormatList export_formats_where(const std::function<bool(const ExportFormat&)>& is_wanted) {
  FormatList list;
  for (const ExportFormat& format : export_formats()) {
    if (is_wanted(format)) list.push_back(&format);
  }
  return list;
}

FormatList export_formats_of_kind(std::initializer_list<FormatKind> kinds) {
  return export_formats_where(
      [=](const Format& format) { return std::ranges::count(kinds, format.kind) > 0; });
}

}  // namespace linepick
