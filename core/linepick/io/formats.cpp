#include <linepick/io/formats.hpp>

#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/text.hpp>
#include <linepick/model/details.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {
namespace {

constexpr std::array all_formats{
    Format{".svg", read_svg, write_svg}, Format{".dxf", read_dxf, write_dxf},
    Format{".csv", read_csv, write_csv}, Format{".tsv", read_csv, nullptr},
    Format{".maze", read_maze, nullptr}, Format{".txt", read_maze, nullptr},
};

[[noreturn]] void refuse_extension(bool writing) {
  std::string known;
  for (const Format& format : all_formats) {
    if (writing && format.write == nullptr) continue;
    known += fmt::format("{}{}", known.empty() ? "" : ", ", format.extension);
  }
  throw Error(fmt::format("cannot {} this kind of file; its name must end in one of {}",
                          writing ? "write" : "read", known));
}

template <class Job>
auto naming_the_file(const std::filesystem::path& path, Job job) {
  try {
    return job();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  } catch (const std::bad_alloc&) {
    throw Error(fmt::format("{}: there is not enough memory", path.string()));
  }
}

}  // namespace

std::span<const Format> formats() {
  return all_formats;
}

const Format* format_of(const std::filesystem::path& path) {
  const std::string extension = detail::to_lower(path.extension().string());
  const auto* const found = std::ranges::find(all_formats, extension, &Format::extension);
  return found == all_formats.end() ? nullptr : found;
}

ReadResult read_file(const std::filesystem::path& path, const ReadOptions& options) {
  return read_file_at(path, options, std::nullopt);
}

ReadResult read_file_at(const std::filesystem::path& path, const ReadOptions& options,
                        std::optional<double> dpi) {
  return naming_the_file(path, [&] {
    const Format* format = format_of(path);
    if (format == nullptr) refuse_extension(false);
    const std::string bytes = read_bytes(path);
    ReadResult read =
        format->read == read_svg ? read_svg_at(bytes, options, dpi) : format->read(bytes, options);
    if (dpi && !read.drawing.details().size.dpi)
      read.losses.add_notice("Its size does not depend on how many px make an inch");
    if (read.drawing.size() == 0) {
      read.losses.add_notice("Nothing was read: no lines were found in the file");
    } else if (read.drawing.visible_ids().empty()) {
      read.losses.add_notice("Nothing shows: all of its lines are on hidden layers");
    }
    return read;
  });
}

LossReport write_file(const std::filesystem::path& path, const Drawing& drawing,
                      const WriteOptions& options) {
  return naming_the_file(path, [&] {
    const Format* format = format_of(path);
    if (format == nullptr || format->write == nullptr) refuse_extension(true);

    AtomicFile file(path);
    Output out([&](std::string_view block) { file.write(block); }, options.progress);
    LossReport losses = format->write(drawing, out);
    out.flush();
    if (losses.empty() || !options.only_if_whole) file.commit();
    return losses;
  });
}

std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&)) {
  std::string text;
  Output out([&](std::string_view block) { text += block; });
  write(drawing, out);
  out.flush();
  return text;
}

}  // namespace linepick
