// Saves a drawing by patching the file that it came from, so that the rest of that file survives.
// That file, as it was read, is called the source.
//
// The format's `patch` function applies the changes to the source's bytes. The result is then read
// back and compared with the drawing, and must still have all the text and pictures that the
// user did not delete. If that fails, one more try is made on a simplified form of the source, such
// as an SVG in which each element states its own style. Nothing is written unless one of the tries
// succeeds.
#pragma once

#include <filesystem>

#include <linepick/io/io.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

// This is thrown if the source cannot be patched, or the result does not read back as the drawing.
// The message is only the cause, without the file's name.
class CannotSaveInPlace : public Error {
 public:
  using Error::Error;
};

// Whether a save in place can be tried: the path must be of the source's format, and that format
// must be able to state the drawing's unit. The source may be null.
bool can_save_in_place(const Source* source, const Drawing& drawing,
                       const std::filesystem::path& path);

// Returns the patched bytes, with what the file could only approximate as their losses. The drawing
// must be the source's own, after any number of edits.
WriteResult save_in_place(const Source& source, const Drawing& drawing,
                          const Progress& progress = {});
// The same, and it replaces the file at `path` atomically.
LossReport save_in_place(const std::filesystem::path& path, const Source& source,
                         const Drawing& drawing, const Progress& progress = {});

}  // namespace linepick
