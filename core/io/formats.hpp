// The table of formats.
#pragma once

#include <filesystem>
#include <span>

#include <linepick/io/io.hpp>
#include <linepick/io/output.hpp>

namespace linepick {

struct Format {
  std::string_view extension;
  ReadResult (*read)(std::string_view bytes, const ReadOptions& options);
  LossReport (*write)(const Drawing& drawing, Output& out);  // null if it is only read
};

std::span<const Format> formats();
// Null for an extension that is not ours.
const Format* format_of(const std::filesystem::path& path);

// What `write_file` would write, in memory.
std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&));

}  // namespace linepick
