#include <linepick/editor/files/loading.hpp>

#include <linepick/edit/setup/placing.hpp>
#include <linepick/io/importing/first_lines.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// Absent if the file cannot be read.
std::optional<LossReport> what_is_not_read_of(const fs::path& file, const Progress& progress) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return LossReport{};
  try {
    return read_file(file, {.progress = progress}).losses;
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Returns what offers the rest. Any smaller file is open before there is much to see.
Watcher offer_first_lines(const fs::path& path, const ReadOptions& options,
                          LoadingPreviews& loading_previews) {
  constexpr std::uintmax_t least_bytes = 8 << 20;
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(path, failure);
  if (failure || size < least_bytes || format_of(path) == nullptr) return {};
  const auto start = [&] { return read_bytes(path, static_cast<std::size_t>(size / 48)); };
  if (const auto first = first_lines(*format_of(path), with_file_in_errors(path, start), options))
    loading_previews.offer(*first, first->properties());
  return [&loading_previews](const DrawingBuilder& read) {
    loading_previews.offer(read.so_far(), read.properties);
  };
}

void take_the_rest(Drawing& drawing, const Drawing& rest) {
  Edit edit = set_token(drawing, "", rest.properties().token);
  if (!drawing.setup().underlay) change_setup(edit, drawing).underlay = rest.setup().underlay;
  drawing.exchange(edit);
}

}  // namespace

OpenedFile open_file(const fs::path& path, const ReadOptions& options, const Progress& progress,
                     LoadingPreviews* loading_previews) {
  const FileStamp stamp = FileStamp::of(path);
  const ReadOptions only_watching{options.unit, options.flatten, stage(progress, 0, 0),
                                  options.dpi};
  const Watcher watcher = loading_previews != nullptr
                              ? offer_first_lines(path, only_watching, *loading_previews)
                              : nullptr;
  ReadWithSource read = read_source(
      path, {options.unit, options.flatten, stage(progress, 0, 0.9), options.dpi}, watcher);
  auto& [drawing, losses] = static_cast<ReadResult&>(read);
  // Only SVG can be trusted about its unit.
  const bool worth_a_look = !losses.empty() || !losses.notices().empty() || options.dpi ||
                            format_of(path) != format_of("any.svg") ||
                            !units_to_ask_about(drawing).empty();
  OpenedFile opened{Document(std::move(drawing)),
                    {path.filename().string(), fs::absolute(path), stamp, losses.empty()},
                    losses,
                    options.flatten,
                    worth_a_look};
  opened.source = std::move(read.source);
  progress(1);
  return opened;
}

OpenedFile open_recovery_copy(const RecoveryCopy& copy, FileRecord file, const Progress& progress) {
  if (copy.is_saved_in_place) {
    ReadWithSource read = read_source(copy.path, {.progress = progress});
    if (std::error_code ignored; fs::exists(copy.rest, ignored))
      take_the_rest(read.drawing, read_file(copy.rest).drawing);
    const bool keeps_more = !read.losses.empty();
    file.read_whole = !keeps_more;
    // It must not take the place of a file that may hold more than it shows.
    if (copy.is_a_stand_in)
      file = {file.path.stem().string() + "-recovered.svg", {}, {}, file.read_whole};
    return {.document = Document(std::move(read.drawing)),
            .file = std::move(file),
            .unread = std::move(read.losses),
            .worth_a_look = keeps_more,
            .is_unsaved = true,
            .source = std::move(read.source)};
  }
  Document document(read_file(copy.path, {.progress = progress}).drawing);
  // The run that left the copy may have been of a version that noticed less, so it is not taken at
  // its word.
  const auto unread = what_is_not_read_of(file.path, progress);
  file.read_whole = file.read_whole && unread && unread->empty();
  return {.document = std::move(document),
          .file = std::move(file),
          .unread = unread.value_or(LossReport{}),
          .is_unsaved = true};
}

}  // namespace linepick
