// Reading and writing drawings as files: the whole of the `linepick::io` library.
//
// The extension, in any letter case, chooses the format; docs/formats.md says what each holds.
// Failures throw an Error that names the file, the place and the cause. Any number of threads may
// call these at once.
#pragma once

#include <filesystem>

#include <linepick/io/reading.hpp>

namespace linepick {

ReadResult read_file(const std::filesystem::path& path, const ReadOptions& options = {});

struct WriteOptions {
  bool only_if_whole = false;  // leave the file as it is unless the loss report is empty
  Progress progress{};
};

// Replaces the file all at once, or not at all.
LossReport write_file(const std::filesystem::path& path, const Drawing& drawing,
                      const WriteOptions& options = {});

}  // namespace linepick
