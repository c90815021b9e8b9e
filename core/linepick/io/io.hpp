// Reading and writing drawings, as files or in memory: the whole of the `linepick::io` library.
//
// The extension, in any letter case, chooses the format; docs/formats.md says what each holds.
// Failures throw an Error that names the file, the place and the cause. Any number of threads may
// call these at once.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <linepick/io/reading.hpp>

namespace linepick {

ReadResult read_file(const std::filesystem::path& path, const ReadOptions& options = {});

struct WriteOptions {
  bool only_if_whole = false;  // leave the file as it is if anything would be lost
  Progress progress{};
};

// Replaces the file atomically, so a failure leaves the old one as it was.
LossReport write_file(const std::filesystem::path& path, const Drawing& drawing,
                      const WriteOptions& options = {});

// Reads from memory in place of a file. `format` is an extension, with or without its dot: "svg".
ReadResult read_memory(std::string_view bytes, std::string_view format,
                       const ReadOptions& options = {});

struct WriteResult {
  std::string bytes;
  LossReport losses;
};

WriteResult write_memory(const Drawing& drawing, std::string_view format,
                         const Progress& progress = {});

}  // namespace linepick
