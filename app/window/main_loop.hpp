// The entry point of the graphical editor.
#pragma once

#include <linepick/io/formats.hpp>

namespace linepick {

// Opens the window on the file, or on a sample if the path is empty, and returns when it closes.
void run_editor(const std::filesystem::path& file, const ReadOptions& options);

}  // namespace linepick
