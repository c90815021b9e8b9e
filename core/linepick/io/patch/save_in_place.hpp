// Saving a drawing into the file that it came from, so that only what was changed changes.
#pragma once

#include <filesystem>

#include <linepick/io/io.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

// The changes cannot be made in the source, or it would not then be read as the drawing. Its
// message is only the cause.
class CannotSaveInPlace : public Error {
 public:
  using Error::Error;
};

// Whether a file of that name can be the source with the drawing's changes. It must be of the
// source's format, and a DXF cannot be in px or pt. The source may be null.
bool can_save_in_place(const Source* source, const Drawing& drawing,
                       const std::filesystem::path& path);

// The drawing must be the source's, after any edits. The result has been read back and compared
// with it, and its losses are what the file could only approximate.
WriteResult save_in_place(const Source& source, const Drawing& drawing,
                          const Progress& progress = {});
// Replaces the file all at once, or not at all.
LossReport save_in_place(const std::filesystem::path& path, const Source& source,
                         const Drawing& drawing, const Progress& progress = {});

}  // namespace linepick
