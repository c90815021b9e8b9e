// The table of formats.
#pragma once

#include <filesystem>
#include <span>

#include <linepick/io/io.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

struct Format {
  std::string_view extension;
  // The map may be null.
  ReadResult (*read)(std::string_view bytes, const ReadOptions& options, SourceMap* map);
  LossReport (*write)(const Drawing& drawing, Output& out);  // null if it is only read
  // Null if it is always written afresh.
  PatchResult (*patch)(const Source&, const Drawing&, const Progress&) = nullptr;

  // The same picture in terms that are easier to change, for a source that a splice has failed on.
  // It gives nothing if the source is in such terms already. Null if the format has none.
  std::optional<std::string> (*simplify)(const Source&) = nullptr;

  bool is_a_map() const { return extension.ends_with("vtt"); }
};

std::span<const Format> formats();
std::vector<std::string> extensions_of_formats(bool only_writable);
// Null for an extension that is not ours.
const Format* format_of(const std::filesystem::path& path);
bool is_a_map(const std::filesystem::path& path);

// As `format.read`, and it fills in the map.
ReadResult read_with_map(const Format& format, std::string_view bytes, const ReadOptions& options,
                         SourceMap& map);

struct ReadWithSource : ReadResult {
  SharedSource source;  // null if the format has none, or its curves were flattened
};

// The same, keeping what it takes to hand the file back.
ReadWithSource read_source(const std::filesystem::path& path, const ReadOptions& options = {},
                           const Watcher& watcher = {});
ReadWithSource read_source(const Format& format, std::string bytes, const ReadOptions& options = {},
                           const Watcher& watcher = {});

// Puts a file's or an option's name before the message of whatever Error the job throws.
template <class Job>
auto with_error_prefix(std::string_view place, Job job) {
  try {
    return job();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", place, error.what()));
  } catch (const std::bad_alloc&) {
    throw Error(fmt::format("{}: there is not enough memory", place));
  }
}

template <class Job>
auto with_file_in_errors(const std::filesystem::path& path, Job job) {
  return with_error_prefix(path.string(), std::move(job));
}

// As `write_file`, by a writer that is not in the table.
LossReport write_file_with(const std::filesystem::path& path, const WriteOptions& options,
                           const std::function<LossReport(Output&)>& write);
// What `write_file` would write, in memory.
std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&));

}  // namespace linepick
