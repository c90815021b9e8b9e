#include <linepick/editor/files/exporter.hpp>

#include <fmt/core.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/plot/machine/checking.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick {
namespace {

constexpr const char* export_failed = "Nothing was exported";

// Returns an empty string if the file shows nothing but lines.
std::string note_on_what_is_not_plotted(LossReport unread, const Drawing& drawing) {
  unread.add(Loss::fills, count_fills(drawing));
  add_lost_content(drawing, drawing.paint_order(), unread);
  std::string kinds;
  for (const auto& [kind, name] : {std::pair{Loss::text, "text"},
                                   {Loss::dimensions, "dimensions"},
                                   {Loss::fills, "fills"},
                                   {Loss::images, "pictures"},
                                   {Loss::markers, "markers"},
                                   {Loss::unknown, "objects that are not shown"}}) {
    if (unread.count(kind) > 0) kinds.append(kinds.empty() ? "" : ", ").append(name);
  }
  return kinds.empty() ? "" : "Only lines go to the machine. These are not plotted: " + kinds;
}

// The suggestion is the current file's name, with the suffix and the first format's extension.
FileRequest request_name(std::string title, const CurrentFile& file, const std::string& suffix,
                         const FormatList& offered) {
  const std::vector<std::string> extensions = writable_extensions(offered);
  return {.title = std::move(title),
          .saving = true,
          .suggestion = file.sibling(suffix + extensions.front()),
          .extensions = extensions};
}

}  // namespace

void Exporter::export_lines() {
  const CurrentFile& file = context_.file;
  const FormatList offered = export_formats_where([this](const Format& format) {
    return format.kind == FormatKind::drawing ||
           (format.kind == FormatKind::picture && context_.host.render_image);
  });
  FileRequest request = request_name("Export", file, "-export", offered);
  if (!file.record().read_whole)
    request.lines = {fmt::format("It may lack some of what else {} holds. Save As keeps all of it.",
                                 file.name())};
  ask_and_export(request, OverwriteRisk::unread_content, {});
}

void Exporter::export_fresh_svg() {
  ask_and_export(request_name("Export", context_.file, "-edited", {&native_format()}),
                 OverwriteRisk::unread_content, {.with_underlay = true});
}

void Exporter::export_png(const PngOptions& png) {
  if (!context_.host.render_image) return;
  const FormatList offered = export_formats_of_kind({FormatKind::picture});
  ask_and_export(
      request_name("Export PNG", context_.file, "", offered), OverwriteRisk::none,
      {.with_underlay = png.with_underlay, .with_grid = png.with_grid, .png_size = png.size});
}

void Exporter::export_map(const MapSize& size) {
  if (!context_.host.render_image) return;
  const CurrentFile& file = context_.file;
  const Format* const own_format = format_of(file.path());
  const bool would_clash = own_format != nullptr && own_format->kind == FormatKind::map;
  FileRequest request = request_name("Export Map", file, would_clash ? "-export" : "",
                                     export_formats_of_kind({FormatKind::map}));
  if (file.unread().count(Loss::lights) > 0)
    request.lines = {"It will have no lights. Save As keeps them."};
  ask_and_export(request, OverwriteRisk::none, {.with_underlay = true, .map_size = size});
}

void Exporter::export_for(const plot::Machine& machine, bool one_file_a_layer) {
  const Drawing& drawing = context_.workspace.drawing();
  check_machine_can_take(plot::plot_of(drawing, plot::layers_to_plot(drawing), one_file_a_layer),
                         machine, one_file_a_layer);
  const Format& format = machine.language->format;
  // Some machines take DXF. The suffix keeps the suggested name from being the drawing's own.
  const char* const suffix = format.kind == FormatKind::drawing ? "-cut" : "";
  FileRequest request =
      request_name("Export for " + machine.name, context_.file, suffix, {&format});
  if (one_file_a_layer)
    request.lines = {"Each file gets this name, with a layer's number and name."};
  if (const std::string note = note_on_what_is_not_plotted(context_.file.unread(), drawing);
      !note.empty())
    request.lines.push_back(note + '.');
  ask_and_export(request, OverwriteRisk::none,
                 {.one_file_a_layer = one_file_a_layer, .machine = machine});
}

void Exporter::ask_and_export(FileRequest request, OverwriteRisk risk,
                              const ExportOptions& options) {
  request.chosen = [this, options](const ChosenFile& chosen) {
    ExportOptions named = options;
    named.path = chosen.path;
    named.format = *export_format_of(chosen.path);
    // If the chosen file is the current one, the user has just agreed to replace it. Even so,
    // `export_drawing` refuses unless the export is a plain copy of the whole drawing.
    named.input = {.path = context_.file.path(), .may_lose_content = true};
    named.one_file_a_layer ? ask_before_replacing_layer_files(named) : start(named);
  };
  ask_for_a_name(context_, request, risk);
}

// The file dialog has asked only about the name that was typed, and not about those made from it.
void Exporter::ask_before_replacing_layer_files(const ExportOptions& options) {
  std::vector<plot::LayerFile> existing;
  if (!try_or_report(context_.workspace.notice,
                     [&] { existing = list_export_files(context_.workspace.drawing(), options); }))
    return;
  std::erase_if(existing, [](const plot::LayerFile& file) { return !file_exists(file.path); });
  if (existing.empty()) return start(options);
  context_.dialogs.question = {
      "Replace " + format_count(existing.size(), "file") + '?',
      {fmt::format("{} is there already.", existing.front().path.filename().string())},
      {{"Replace", [this, options] { start(options); }}, {"Cancel"}}};
}

// The drawing is exported as it is now, even if the writing has to wait for another job.
void Exporter::start(const ExportOptions& options) {
  std::vector<ExportTask> tasks;
  std::vector<plot::LayerFile> files;
  try {
    files = export_drawing(context_.workspace.drawing(), context_.workspace.source(), options,
                           context_.host.render_image,
                           [&](const ExportTask& task) { tasks.push_back(task); });
  } catch (const WouldReplaceInput&) {
    return context_.dialogs.tell(
        export_failed, context_.file.name() + " is the drawing's own file, so choose another name");
  } catch (const std::exception& error) {
    return context_.dialogs.tell(export_failed, error_message_of(error));
  }

  const std::string what = files.size() == 1 ? files.front().path.filename().string()
                                             : format_count(files.size(), "file");
  const auto work = [this, options, tasks, what](const Progress& progress) {
    std::vector<ExportResult> results;
    results.reserve(tasks.size());
    for (const ExportTask& task : tasks) results.push_back(task(progress));
    return [=, this] { finish(options, "Exported " + what, results); };
  };
  context_.jobs.when_idle(
      [this, what, work] { context_.jobs.start({"Exporting " + what, export_failed, work}); });
}

void Exporter::finish(const ExportOptions& options, std::string text,
                      std::vector<ExportResult> results) {
  const LossReport& unread = context_.file.unread();
  const Unit unit = context_.workspace.properties().unit;
  if (options.machine) {
    text += " for " + options.machine->name;
    if (const std::string note = note_on_what_is_not_plotted(unread, context_.workspace.drawing());
        !note.empty())
      add_sentence(text, note);
  }
  for (ExportResult& result : results) {
    if (!options.machine && is_same_file(result.path, context_.file.path()))
      context_.file.note_overwritten(FileStamp::of(result.path));
    if (result.cuts_off_lines) add_sentence(text, off_the_page_advice);
    // A tabletop map's notices give its size, so they come before its losses. The lights of the map
    // that was opened are not in the drawing, so the export loses them too.
    const bool is_a_map = options.format.kind == FormatKind::map;
    if (is_a_map) {
      add_sentences(text, result.losses.notices());
      result.losses.add(Loss::lights, unread.count(Loss::lights));
    }
    add_sentences(text, result.losses.sentences(unit));
    if (!is_a_map) add_sentences(text, result.losses.notices());
  }
  context_.workspace.notice.say(text);
}

}  // namespace linepick
