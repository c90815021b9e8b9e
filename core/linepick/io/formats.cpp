#include <linepick/io/formats.hpp>

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

// clang-format off
std::span<const Format> formats() {
  static const std::vector<Format> table{
    {.name = "SVG", .with_article = "an SVG", .after_as = "SVG",
     .extension = ".svg", .media_type = "image/svg+xml",
     .holds = {.underlay = true, .viewport = true, .fills = true},
     .is_native = true,
     .read = read_svg, .write = write_svg, .patch = patch_svg, .simplify = simplify_svg,
     .close_truncated = close_truncated_svg},
    {.name = "DXF", .with_article = "a DXF", .after_as = "DXF",
     .extension = ".dxf", .version = "r2007", .media_type = "image/vnd.dxf",
     .holds = {.fills = true},
     .has_unreliable_unit = true,
     .read = read_dxf, .write = write_dxf, .patch = patch_dxf,
     .can_patch_in = [](Unit unit) { return dxf::number_of(unit).has_value(); },
     .close_truncated = close_truncated_dxf},
    {.name = "CSV", .with_article = "a CSV", .after_as = "CSV",
     .extension = ".csv", .read_only_extensions = {".tsv"},
     .read = read_csv, .write = write_csv, .close_truncated = close_truncated_csv},
    {.name = "maze", .with_article = "a maze", .after_as = "a maze",
     .extension = ".maze", .read_only_extensions = {".txt"},
     .read = read_maze, .write = write_maze},
#ifdef LINEPICK_HAS_UVTT
    {.name = "tabletop map", .with_article = "a map", .after_as = "a map",
     .extension = ".dd2vtt", .other_extensions = {".uvtt", ".df2vtt"},
     .kind = FormatKind::map,
     .holds = {.underlay = true},
     .read = read_uvtt, .write = write_uvtt, .patch = patch_uvtt},
#endif
  };
  return table;
}
// clang-format on

namespace {

enum class Access { read, write };

std::vector<std::string> extensions_for(Access access, const FormatList& list) {
  std::vector<std::string> all;
  const auto add = [&](std::string_view extension) {
    if (std::ranges::count(all, extension) == 0) all.emplace_back(extension);
  };
  for (const Format* format : list) {
    add(format->extension);
    std::ranges::for_each(format->other_extensions, add);
    if (access == Access::read) std::ranges::for_each(format->read_only_extensions, add);
  }
  return all;
}

FormatList formats_for(Access access) {
  return formats_where([=](const Format& format) {
    return access == Access::read ? format.read != nullptr : format.write != nullptr;
  });
}

bool has_extension(const Format& format, Access access, std::string_view extension) {
  return std::ranges::count(extensions_for(access, {&format}), to_lower(extension)) > 0;
}

const Format* find_format(Access access, std::string_view extension) {
  for (const Format* format : formats_for(access)) {
    if (has_extension(*format, access, extension)) return format;
  }
  return nullptr;
}

// `rule` is the part of the error message that says how a format is chosen.
const Format& require_format(Access access, std::string_view extension, std::string_view rule) {
  if (const Format* const format = find_format(access, extension)) return *format;
  throw Error(fmt::format("cannot {} this kind of file; {} one of {}",
                          access == Access::write ? "write" : "read", rule,
                          fmt::join(extensions_for(access, formats_for(access)), ", ")));
}

const Format& require_format_of_file(Access access, const std::filesystem::path& path) {
  return require_format(access, path.extension().string(), "its name must end in");
}

const Format& require_format_named(Access access, std::string_view name) {
  const std::string extension = (name.starts_with('.') ? "" : ".") + std::string(name);
  return require_format(access, extension, "the format must be");
}

ReadResult read_as(const Format& format, std::string_view bytes, const ReadOptions& options,
                   SourceMap* map = nullptr) {
  if (options.dpi && (std::isnan(*options.dpi) || *options.dpi < 1 || *options.dpi > 1e6))
    throw Error("the dpi must be from 1 to 1000000");
  ReadResult read = format.read(bytes, options, map);
  if (options.dpi && !read.drawing.setup().unit_evidence.dpi)
    read.losses.add_notice("Its size does not depend on how many px make an inch");
  if (read.drawing.size() == 0) {
    read.losses.add_notice("Nothing was read: no lines were found in the file");
  } else if (std::ranges::none_of(read.drawing.paint_order(), [&](SegmentId id) {
               return read.drawing.layer_of(id).visible;
             })) {
    read.losses.add_notice("Nothing shows: all of its lines are on hidden layers");
  }
  return read;
}

WriteResult write_to_memory(const std::function<LossReport(Output&)>& write,
                            const Progress& progress) {
  WriteResult written;
  Output out([&](std::string_view block) { written.bytes += block; }, progress);
  written.losses = write(out);
  out.flush();
  return written;
}

}  // namespace

bool Format::is_written_to(const std::filesystem::path& path) const {
  return has_extension(*this, Access::write, path.extension().string());
}

const Format& native_format() {
  return *std::ranges::find_if(formats(), &Format::is_native);
}

const Format* format_of(const std::filesystem::path& path) {
  return find_format(Access::read, path.extension().string());
}

const Format* writable_format_of(const std::filesystem::path& path) {
  return find_format(Access::write, path.extension().string());
}

const Format& require_writable_format(const std::filesystem::path& path) {
  return *with_file_in_errors(path, [&] { return &require_format_of_file(Access::write, path); });
}

FormatList formats_where(const std::function<bool(const Format&)>& is_wanted) {
  FormatList list;
  for (const Format& format : formats()) {
    if (is_wanted(format)) list.push_back(&format);
  }
  return list;
}

std::vector<std::string> readable_extensions() {
  return extensions_for(Access::read, formats_for(Access::read));
}

std::vector<std::string> writable_extensions(const FormatList& list) {
  return extensions_for(Access::write, list);
}

std::string list_in_words(const FormatList& list, std::string_view Format::* word) {
  std::vector<std::string_view> words;
  for (const Format* format : list) {
    if (std::ranges::count(words, format->*word) == 0) words.push_back(format->*word);
  }
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options) {
  if (format.close_truncated == nullptr) return std::nullopt;
  try {
    format.close_truncated(start, options.progress);
    return format.read(start, options, nullptr).drawing;
  } catch (const Error&) {
    return std::nullopt;
  }
}

ReadResult read_file(const std::filesystem::path& path, const ReadOptions& options) {
  return with_file_in_errors(path, [&] {
    const Format& format = require_format_of_file(Access::read, path);
    return read_as(format, read_bytes(path), options);
  });
}

ReadResult read_memory(std::string_view bytes, std::string_view format,
                       const ReadOptions& options) {
  return read_as(require_format_named(Access::read, format), bytes, options);
}

ReadResult read_with_map(const Format& format, std::string_view bytes, const ReadOptions& options,
                         SourceMap& map) {
  return read_as(format, bytes, options, &map);
}

ReadWithSource read_source(const std::filesystem::path& path, const ReadOptions& options,
                           const PreviewCallback& show_preview) {
  return with_file_in_errors(path, [&] {
    const Format& format = require_format_of_file(Access::read, path);
    return read_source(format, read_bytes(path), options, show_preview);
  });
}

ReadWithSource read_source(const Format& format, std::string bytes, const ReadOptions& options,
                           const PreviewCallback& show_preview) {
  auto source = std::make_shared<Source>();
  source->format = &format;
  source->bytes = std::move(bytes);
  source->options.unit = options.unit;
  source->options.dpi = options.dpi;
  source->options.shaper = options.shaper;
  const bool keeps_source = format.patch != nullptr && !options.flatten;
  // A reader finds the callback in the map. It is cleared afterwards, since the source outlives it.
  source->map.show_preview = show_preview;
  ReadOptions with_objects = options;
  with_objects.objects = true;
  ReadResult read = read_as(format, source->bytes, with_objects,
                            keeps_source || show_preview ? &source->map : nullptr);
  source->map.show_preview = nullptr;
  if (!keeps_source || source->map.is_damaged) return {std::move(read), nullptr};
  source->drawing = read.drawing;
  return {std::move(read), std::move(source)};
}

void add_lost_content(const Drawing& drawing, std::span<const SegmentId> ids, LossReport& losses) {
  const auto [texts, pictures, annotations] = count_content(drawing, ids);
  losses.add(Loss::text, texts);
  losses.add(Loss::images, pictures);
  losses.add(Loss::dimensions, annotations);
}

LossReport write_as(const Format& format, const Drawing& drawing, Output& out) {
  if (format.holds.fills) return format.write(drawing, out);
  LossReport losses = format.write(lines_only(drawing), out);
  losses.add(Loss::fills, count_fills(drawing));
  add_lost_content(drawing, drawing.paint_order(), losses);
  return losses;
}

LossReport write_file(const std::filesystem::path& path, const Drawing& drawing,
                      const WriteOptions& options) {
  const Format& format = require_writable_format(path);
  return write_file_with(path, options,
                         [&](Output& out) { return write_as(format, drawing, out); });
}

LossReport write_file_with(const std::filesystem::path& path, const WriteOptions& options,
                           const std::function<LossReport(Output&)>& write) {
  return with_file_in_errors(path, [&] {
    AtomicFile file(path);
    Output out([&](std::string_view block) { file.write(block); }, options.progress);
    LossReport losses = write(out);
    out.flush();
    if (losses.empty() || !options.only_if_whole) file.commit();
    return losses;
  });
}

WriteResult write_memory(const Drawing& drawing, std::string_view format,
                         const Progress& progress) {
  const Format& row = require_format_named(Access::write, format);
  return write_to_memory([&](Output& out) { return write_as(row, drawing, out); }, progress);
}

std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&)) {
  return write_to_memory([&](Output& out) { return write(drawing, out); }, {}).bytes;
}

}  // namespace linepick
