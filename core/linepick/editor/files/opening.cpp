#include <linepick/editor/files/opening.hpp>

#include <linepick/io/formats.hpp>
#include <linepick/io/true_size.hpp>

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

}  // namespace

OpenedFile open_file(const fs::path& path, const ReadOptions& options, std::optional<double> dpi,
                     const Progress& progress) {
  const FileStamp stamp = FileStamp::of(path);
  auto [drawing, losses] =
      read_file_at(path, {options.unit, options.flatten, detail::stage(progress, 0, 0.9)}, dpi);
  // Only SVG can be trusted about its unit.
  const bool worth_a_look = !losses.empty() || !losses.notices().empty() || dpi ||
                            format_of(path) != format_of("any.svg") ||
                            !detail::units_to_ask_about(drawing).empty();
  OpenedFile opened{Document(std::move(drawing)),
                    {path.filename().string(), fs::absolute(path), stamp, losses.empty()},
                    losses,
                    options.flatten,
                    worth_a_look};
  progress(1);
  return opened;
}

OpenedFile open_recovery_copy(const fs::path& copy, DocumentFile file, const Progress& progress) {
  Document document(read_file(copy, {.progress = progress}).drawing);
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
