// The table of file formats, and the reading and writing that go by it.
//
// A format is one row. Code elsewhere asks a row what it can do, and never which format it is. The
// lists of formats in dialogs, messages and help texts are made from the rows too. This table has
// the library's formats; editor/export/export_formats.hpp adds those that only the program writes.
//
// To *save in place* is to patch a drawing's changes into the file that it was read from, which is
// called its *source*. A `SourceMap` records which of the source's bytes drew which segments.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <linepick/io/io.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick {

enum class FormatKind {
  drawing,       // lines, which can be opened again
  map,           // a tabletop map: walls over a picture, which they may run outside
  picture,       // pixels only
  machine_code,  // the commands that drive a plotter
};

// What a format's files can hold, as far as code outside its reader and writer has to know.
struct FormatContents {
  // A picture under the lines.
  bool underlay = false;
  // One mapping of all its numbers on to the page. A change of unit then scales text and fills
  // along with the lines, and the page cuts off whatever lies outside it.
  bool viewport = false;
  // Filled shapes, groups and text. Any other format's writer is given only the lines.
  bool fills = false;
};

struct Format {
  // These say what the format is called in a sentence: "maze", "in a maze", "written as a maze".
  std::string_view name{};
  std::string_view with_article{};
  std::string_view after_as{};

  // Each extension is in lower case, with its dot. `extension` is the usual one.
  std::string_view extension{};
  std::vector<std::string_view> other_extensions{};
  std::vector<std::string_view> read_only_extensions{};
  // Tells apart rows that share an extension, such as this table's DXF "r2007" and the program's
  // "r12". If no version is asked for, the first such row is used.
  std::string_view version{};
  // If this is set, the desktop offers to open files of that media (MIME) type in linepick.
  std::string_view media_type{};

  FormatKind kind = FormatKind::drawing;
  FormatContents holds{};
  bool is_native = false;            // it is SVG, which keeps all of a drawing exactly
  bool has_unreliable_unit = false;  // other programs often state a wrong unit in it, or none

  // Each function below is null if the format does not support that operation.

  // Fills in `map` too, unless it is null.
  ReadResult (*read)(std::string_view bytes, const ReadOptions& options, SourceMap* map) = nullptr;
  LossReport (*write)(const Drawing& drawing, Output& out) = nullptr;
  // Applies a drawing's changes to its source, for a save in place.
  PatchResult (*patch)(const Source&, const Drawing&, const Progress&) = nullptr;
  // Whether `patch` can state that unit. If this is null, it can state any.
  bool (*can_patch_in)(Unit) = nullptr;
  // Returns a file that looks the same, in a form that is easier to patch, or nothing if the source
  // is in that form already. It is tried when a patch has failed.
  std::optional<std::string> (*simplify)(const Source&) = nullptr;
  // Turns the first bytes of a file into a valid shorter file, for the loading preview.
  void (*close_truncated)(std::string& start, const Progress&) = nullptr;

  // Whether the path ends in `extension` or one of `other_extensions`, in any letter case.
  bool is_written_to(const std::filesystem::path& path) const;
};

std::span<const Format> formats();
const Format& native_format();
// Returns the format that reads a file of that name, or null if there is none.
const Format* format_of(const std::filesystem::path& path);
// Returns the format that writes a file of that name, or null if there is none.
const Format* writable_format_of(const std::filesystem::path& path);
// The same, but it throws an Error that lists the extensions that can be written.
const Format& require_writable_format(const std::filesystem::path& path);

// Some rows, in the order of their table.
using FormatList = std::vector<const Format*>;
FormatList formats_where(const std::function<bool(const Format&)>& is_wanted);
// These three give each extension or word once, even if several rows share it.
std::vector<std::string> readable_extensions();
std::vector<std::string> writable_extensions(const FormatList& list);
// For `&Format::with_article`, this is "an SVG, a DXF or a map".
std::string list_in_words(const FormatList& list, std::string_view Format::* word);

// Calls `format.read`, which fills in the map, and adds the notices that all formats share.
ReadResult read_with_map(const Format& format, std::string_view bytes, const ReadOptions& options,
                         SourceMap& map);

// Returns the lines in the first bytes of a file, or nothing if they cannot be read by themselves.
// A reader parses all of a file before it gives any lines, so this is how a big file is shown
// sooner.
std::optional<Drawing> first_lines(const Format& format, std::string start,
                                   const ReadOptions& options);

struct ReadWithSource : ReadResult {
  // This is null if the format cannot be patched, `ReadOptions::flatten` was set, or the file is
  // damaged.
  SharedSource source;
};

// These read as `read_file` does, always with objects, and also keep the source, so that it can be
// saved in place.
ReadWithSource read_source(const std::filesystem::path& path, const ReadOptions& options = {},
                           const PreviewCallback& show_preview = {});
ReadWithSource read_source(const Format& format, std::string bytes, const ReadOptions& options = {},
                           const PreviewCallback& show_preview = {});

// Reports the texts, pictures and annotations among these segments as left out.
void add_lost_content(const Drawing& drawing, std::span<const SegmentId> ids, LossReport& losses);

// Calls `format.write` with as much of the drawing as the format can hold.
LossReport write_as(const Format& format, const Drawing& drawing, Output& out);

// Replaces a file as `write_file` does, with whatever `write` prints.
LossReport write_file_with(const std::filesystem::path& path, const WriteOptions& options,
                           const std::function<LossReport(Output&)>& write);
// Returns what `write` prints for the drawing.
std::string write_text(const Drawing& drawing, LossReport (*write)(const Drawing&, Output&));

// Runs the job, and puts `prefix`, such as an option's name, before the message of any Error.
template <class Job>
auto with_error_prefix(std::string_view prefix, Job job) {
  try {
    return job();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", prefix, error.what()));
  } catch (const std::bad_alloc&) {
    throw Error(fmt::format("{}: there is not enough memory", prefix));
  }
}

template <class Job>
auto with_file_in_errors(const std::filesystem::path& path, Job job) {
  return with_error_prefix(path.string(), std::move(job));
}

}  // namespace linepick
