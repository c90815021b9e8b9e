#include <linepick/io/hand_back.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/splice/spliced.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick {

bool can_hand_back(const Source* source, const Drawing& drawing,
                   const std::filesystem::path& path) {
  return source != nullptr && format_of(path) != nullptr &&
         source->format->read == format_of(path)->read &&
         (source->format->extension != ".dxf" || dxf::number_of(drawing.properties().unit));
}

WriteResult hand_back(const Source& source, const Drawing& drawing, const Progress& progress) {
  // What the caller throws to cancel is no fault of the splice.
  std::exception_ptr cancelled;
  const Progress watched = [&](double fraction) {
    try {
      if (progress) progress(fraction);
    } catch (...) {
      cancelled = std::current_exception();
      throw;
    }
  };
  try {
    detail::Spliced spliced =
        source.format->splice(source, drawing, detail::stage(watched, 0, 0.3));
    const ReadResult back =
        source.format->read(spliced.bytes, {.progress = detail::stage(watched, 0.3, 1)});
    check_read_back(back.drawing, drawing, spliced);
    return {std::move(spliced.bytes), std::move(spliced.losses)};
  } catch (const Error& error) {
    if (cancelled) std::rethrow_exception(cancelled);
    throw CannotHandBack(error.what());
  }
}

LossReport hand_back(const std::filesystem::path& path, const Source& source,
                     const Drawing& drawing, const Progress& progress) {
  WriteResult written = hand_back(source, drawing, progress);
  naming_the_file(path, [&] { write_bytes(path, written.bytes); });
  return std::move(written.losses);
}

SharedSource detail::read_again(const Source& source, std::string bytes, const Progress& progress) {
  return read_source(*source.format, std::move(bytes), {source.unit, {}, progress}, source.dpi)
      .source;
}

SharedSource detail::read_as_stated(const Source& source, std::string bytes,
                                    const Progress& progress) {
  return read_source(*source.format, std::move(bytes), {.progress = progress}, {}).source;
}

}  // namespace linepick
