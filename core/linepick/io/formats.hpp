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

// As `read_file`, but an SVG's px are so many to the inch, whichever program made it.
ReadResult read_file_at(const std::filesystem::path& path, const ReadOptions& options,
                        std::optional<double> dpi);

// What `write_file` would write, in memory.
std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&));

}  // namespace linepick
