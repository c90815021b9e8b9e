#include <linepick/io/patch/save_in_place.hpp>

#include <linepick/io/formats.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

namespace {

// Patches `base`, which is the source or a simplified form of it, and checks against the source.
WriteResult patch_and_check(const Source& source, const Source& base, const Drawing& drawing,
                            const Progress& progress) {
  PatchResult patched = source.format->patch(base, drawing, stage(progress, 0, 0.3));
  const ReadOptions options{
      .progress = stage(progress, 0.3, 1), .objects = true, .shaper = source.options.shaper};
  // Making a map takes time, so it is done only if there are unpainted items to look for.
  SourceMap map;
  const ReadResult read_back = source.map.items.empty()
                                   ? source.format->read(patched.bytes, options, nullptr)
                                   : read_with_map(*source.format, patched.bytes, options, map);

  check_read_back(read_back.drawing, drawing, patched);
  check_items_are_kept(source, drawing, map.items);
  return {std::move(patched.bytes), std::move(patched.losses)};
}

// Returns nothing if the source has no simplified form with the same number of segments.
std::optional<WriteResult> patch_simplified(const Source& source, const Drawing& drawing,
                                            const Progress& progress) {
  auto bytes = source.format->simplify != nullptr ? source.format->simplify(source) : std::nullopt;
  if (!bytes) return std::nullopt;
  const SharedSource simpler = read_again(source, std::move(*bytes), stage(progress, 0, 0));
  if (simpler->drawing.size() != source.drawing.size()) return std::nullopt;
  WriteResult written = patch_and_check(source, *simpler, drawing, progress);
  written.losses.add_notice(
      "The change would have altered how other elements look, so each now states its own style");
  return written;
}

}  // namespace

bool can_save_in_place(const Source* source, const Drawing& drawing,
                       const std::filesystem::path& path) {
  if (source == nullptr || source->format != writable_format_of(path)) return false;
  const auto can_patch_in = source->format->can_patch_in;
  return can_patch_in == nullptr || can_patch_in(drawing.properties().unit);
}

WriteResult save_in_place(const Source& source, const Drawing& drawing, const Progress& progress) {
  // A caller cancels by throwing from `progress`. That must not be taken for a failed patch.
  std::exception_ptr cancelled;
  const Progress watched = monotonic_progress([&](double fraction) {
    try {
      if (progress) progress(fraction);
    } catch (...) {
      cancelled = std::current_exception();
      throw;
    }
  });
  std::string cause;
  try {
    return patch_and_check(source, source, drawing, watched);
  } catch (const Error& error) {
    cause = error.what();
  }
  try {
    if (auto written = cancelled ? std::nullopt : patch_simplified(source, drawing, watched))
      return std::move(*written);
  } catch (const Error& error) {
    cause = error.what();
  }
  if (cancelled) std::rethrow_exception(cancelled);
  throw CannotSaveInPlace(cause);
}

LossReport save_in_place(const std::filesystem::path& path, const Source& source,
                         const Drawing& drawing, const Progress& progress) {
  WriteResult written = save_in_place(source, drawing, progress);
  with_file_in_errors(path, [&] { write_bytes(path, written.bytes); });
  return std::move(written.losses);
}

// These two are declared in patch_result.hpp.
SharedSource read_again(const Source& source, std::string bytes, const Progress& progress) {
  return read_source(*source.format, std::move(bytes),
                     {.unit = source.options.unit,
                      .progress = progress,
                      .dpi = source.options.dpi,
                      .shaper = source.options.shaper})
      .source;
}

SharedSource read_as_stated(const Source& source, std::string bytes, const Progress& progress) {
  return read_source(*source.format, std::move(bytes),
                     {.progress = progress, .shaper = source.options.shaper})
      .source;
}

}  // namespace linepick
