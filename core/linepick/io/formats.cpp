#include <linepick/io/formats.hpp>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/io/uvtt/uvtt.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {
namespace {

constexpr std::array all_formats{
    Format{".svg", read_svg, write_svg, patch_svg, simplify_svg},
    Format{".dxf", read_dxf, write_dxf, patch_dxf},
    Format{".csv", read_csv, write_csv},
    Format{".tsv", read_csv, nullptr},
    Format{".maze", read_maze, write_maze},
    Format{".txt", read_maze, nullptr},
#ifdef LINEPICK_HAS_UVTT
    Format{".dd2vtt", read_uvtt, write_uvtt, patch_uvtt},
    Format{".uvtt", read_uvtt, write_uvtt, patch_uvtt},
    Format{".df2vtt", read_uvtt, write_uvtt, patch_uvtt},
#endif
};

const Format* format_with(std::string_view extension) {
  const auto* const found = std::ranges::find(all_formats, to_lower(extension), &Format::extension);
  return found == all_formats.end() ? nullptr : found;
}

// `rule` says how the format was to be given.
const Format& usable(const Format* format, bool writing, std::string_view rule) {
  if (format != nullptr && (!writing || format->write != nullptr)) return *format;
  std::string known;
  for (const Format& other : all_formats) {
    if (writing && other.write == nullptr) continue;
    known += fmt::format("{}{}", known.empty() ? "" : ", ", other.extension);
  }
  throw Error(fmt::format("cannot {} this kind of file; {} one of {}", writing ? "write" : "read",
                          rule, known));
}

const Format& format_of_file(const std::filesystem::path& path, bool writing) {
  return usable(format_of(path), writing, "its name must end in");
}

const Format& format_named(std::string_view name, bool writing) {
  const std::string extension = (name.starts_with('.') ? "" : ".") + std::string(name);
  return usable(format_with(extension), writing, "the format must be");
}

ReadResult read_as(const Format& format, std::string_view bytes, const ReadOptions& options,
                   SourceMap* map = nullptr) {
  if (options.dpi && !(*options.dpi >= 1 && *options.dpi <= 1e6))
    throw Error("the dpi must be from 1 to 1000000");
  ReadResult read = format.read(bytes, options, map);
  if (options.dpi && !read.drawing.setup().unit_evidence.dpi)
    read.losses.add_notice("Its size does not depend on how many px make an inch");
  if (read.drawing.size() == 0) {
    read.losses.add_notice("Nothing was read: no lines were found in the file");
  } else if (read.drawing.visible_ids().empty()) {
    read.losses.add_notice("Nothing shows: all of its lines are on hidden layers");
  }
  return read;
}

WriteResult write_with(LossReport (*write)(const Drawing&, Output&), const Drawing& drawing,
                       const Progress& progress) {
  WriteResult written;
  Output out([&](std::string_view block) { written.bytes += block; }, progress);
  written.losses = write(drawing, out);
  out.flush();
  return written;
}

}  // namespace

std::span<const Format> formats() {
  return all_formats;
}

std::vector<std::string> extensions_of_formats(bool only_writable) {
  std::vector<std::string> all;
  for (const Format& format : formats()) {
    if (!only_writable || format.write != nullptr) all.emplace_back(format.extension);
  }
  return all;
}

const Format* format_of(const std::filesystem::path& path) {
  return format_with(path.extension().string());
}

bool is_a_map(const std::filesystem::path& path) {
  return format_of(path) != nullptr && format_of(path)->is_a_map();
}

ReadResult read_file(const std::filesystem::path& path, const ReadOptions& options) {
  return with_file_in_errors(path, [&] {
    const Format& format = format_of_file(path, false);
    return read_as(format, read_bytes(path), options);
  });
}

ReadResult read_with_map(const Format& format, std::string_view bytes, const ReadOptions& options,
                         SourceMap& map) {
  return read_as(format, bytes, options, &map);
}

ReadWithSource read_source(const std::filesystem::path& path, const ReadOptions& options,
                           const Watcher& watcher) {
  return with_file_in_errors(path, [&] {
    const Format& format = format_of_file(path, false);
    return read_source(format, read_bytes(path), options, watcher);
  });
}

ReadWithSource read_source(const Format& format, std::string bytes, const ReadOptions& options,
                           const Watcher& watcher) {
  auto source = std::make_shared<Source>(
      Source{&format, std::move(bytes), {.unit = options.unit, .dpi = options.dpi}});
  const bool keeps_source = format.patch != nullptr && !options.flatten;
  source->map.watcher = watcher;
  ReadResult read =
      read_as(format, source->bytes, options, keeps_source || watcher ? &source->map : nullptr);
  source->map.watcher = nullptr;
  if (!keeps_source || source->map.is_damaged) return {std::move(read), nullptr};
  source->drawing = read.drawing;
  // All that a map shows is its picture.
  if (format.is_a_map()) return {std::move(read), std::move(source)};
  const auto has = [&](auto... kinds) { return (read.losses.count(kinds) + ...) > 0; };
  source->map.has_loose_backdrop = has(Loss::text, Loss::images, Loss::dimensions) ||
                                   (format.read == read_dxf && has(Loss::fills));
  source->map.has_backdrop =
      source->map.has_loose_backdrop || has(Loss::fills, Loss::outlines, Loss::markers);
  return {std::move(read), std::move(source)};
}

LossReport write_file(const std::filesystem::path& path, const Drawing& drawing,
                      const WriteOptions& options) {
  const auto write = with_file_in_errors(path, [&] { return format_of_file(path, true).write; });
  return write_file_with(path, options, [&](Output& out) { return write(drawing, out); });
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

ReadResult read_memory(std::string_view bytes, std::string_view format,
                       const ReadOptions& options) {
  return read_as(format_named(format, false), bytes, options);
}

WriteResult write_memory(const Drawing& drawing, std::string_view format,
                         const Progress& progress) {
  return write_with(format_named(format, true).write, drawing, progress);
}

std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&)) {
  return write_with(write, drawing, {}).bytes;
}

}  // namespace linepick
