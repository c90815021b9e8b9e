#include <linepick/editor/files/loading.hpp>

#include <linepick/edit/setup/placing.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/platform/disk.hpp>
#include <linepick/text/installed_fonts.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// Returns what reading the file leaves out, or nothing if it cannot be read at all. A file that
// does not exist has an empty report.
std::optional<LossReport> find_unread_content(const fs::path& file, const Progress& progress) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return LossReport{};
  try {
    return read_file(file, {.progress = progress, .objects = true}).losses;
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Offers the first lines of a big file, and returns the callback that offers more as they are read.
// A small file gets no preview, since it is open before one would be seen.
PreviewCallback offer_first_lines(const fs::path& path, const ReadOptions& options,
                                  LoadingPreviews& previews) {
  constexpr std::uint64_t least_bytes = 8 << 20;
  std::error_code failure;
  const std::uint64_t size = fs::file_size(path, failure);
  if (failure || size < least_bytes || format_of(path) == nullptr) return {};
  // The first preview comes from parsing only a small fraction of the file.
  const auto start = [&] { return read_bytes(path, size / 48); };
  if (const auto first = first_lines(*format_of(path), with_file_in_errors(path, start), options))
    previews.offer(*first, first->properties(),
                   [&](SegmentId id) { return is_boundary(*first, id); });
  return [&previews](const DrawingBuilder& read, const auto& is_boundary) {
    previews.offer(read.so_far(), read.properties, is_boundary);
  };
}

void restore_token_and_underlay(Drawing& drawing, const Drawing& extras) {
  Edit edit = set_token(drawing, "", extras.properties().token);
  if (!drawing.setup().underlay) change_setup(edit, drawing).underlay = extras.setup().underlay;
  drawing.exchange(edit);
}

}  // namespace

OpenedFile open_file(const fs::path& path, const ReadOptions& options, const Progress& progress,
                     LoadingPreviews* previews) {
  const FileStamp stamp = FileStamp::of(path);
  // Reading the first lines can be cancelled, but does not advance the progress bar.
  const ReadOptions preview_options{options.unit, options.flatten, stage(progress, 0, 0),
                                    options.dpi, /*objects=*/true};
  const PreviewCallback show_preview =
      previews != nullptr ? offer_first_lines(path, preview_options, *previews) : nullptr;
  ReadWithSource read = read_source(path,
                                    {options.unit, options.flatten, stage(progress, 0, 0.9),
                                     options.dpi, /*objects=*/true, &installed_fonts()},
                                    show_preview);
  auto& [drawing, losses] = static_cast<ReadResult&>(read);
  // Any format but SVG, the native one, gets a report, which is where its unit can be corrected.
  const bool needs_report = !losses.empty() || !losses.notices().empty() || options.dpi ||
                            !format_of(path)->is_native || !units_to_ask_about(drawing).empty();
  OpenedFile opened{Document(std::move(drawing)),
                    {path.filename().string(), fs::absolute(path), stamp, losses.empty()},
                    losses,
                    options.flatten,
                    needs_report};
  opened.source = std::move(read.source);
  progress(1);
  return opened;
}

OpenedFile open_recovery_copy(const RecoveryCopy& copy, FileRecord file, const Progress& progress) {
  if (copy.has_source_content) {
    ReadWithSource read =
        read_source(copy.path, {.progress = progress, .shaper = &installed_fonts()});
    if (file_exists(copy.extras))
      restore_token_and_underlay(read.drawing, read_file(copy.extras).drawing);
    const bool has_unread_content = !read.losses.empty();
    file.read_whole = !has_unread_content;
    // A stand-in gets a new name, so that Save cannot overwrite the original, which may hold more.
    if (copy.is_a_stand_in)
      file = {.name = file.path.stem().string() + "-recovered.svg", .read_whole = file.read_whole};
    return {.document = Document(std::move(read.drawing)),
            .file = std::move(file),
            .unread = std::move(read.losses),
            .needs_report = has_unread_content,
            .is_unsaved = true,
            .source = std::move(read.source)};
  }
  Document document(
      read_file(copy.path, {.progress = progress, .objects = true, .shaper = &installed_fonts()})
          .drawing);
  // The copy may be from an older version, which noticed fewer losses, so the original is read
  // again to see whether it is safe to overwrite.
  const auto unread = find_unread_content(file.path, progress);
  file.read_whole = file.read_whole && unread && unread->empty();
  return {.document = std::move(document),
          .file = std::move(file),
          .unread = unread.value_or(LossReport{}),
          .is_unsaved = true};
}

}  // namespace linepick
