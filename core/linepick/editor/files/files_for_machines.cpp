// The part of `Files` that exports for a machine.
#include <fmt/core.h>

#include <linepick/editor/files/files.hpp>
#include <linepick/editor/files/prompts.hpp>
#include <linepick/editor/quantity.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// Empty if the file shows nothing but lines.
std::string note_on_what_is_not_plotted(const LossReport& unread) {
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

}  // namespace

void Files::export_for(const plot::Machine& machine, bool one_file_a_layer) {
  const Drawing& drawing = space_.drawing();
  check_machine_can_take(plot::plot_of(drawing, plot::layers_to_plot(drawing), one_file_a_layer),
                         machine, one_file_a_layer);
  const auto extensions = extensions_of(machine.language);
  const fs::path suggestion =
      folder() / fmt::format("{}{}{}", fs::path(name()).stem().string(),
                             extensions.front() == ".dxf" ? "-cut" : "", extensions.front());
  FileRequest request{"Export for " + machine.name,           true, suggestion,
                      {extensions.begin(), extensions.end()}, {},   {}};
  request.chosen = [=, this](const ChosenFile& chosen) {
    const plot::LayerFile all{chosen.path, plot::layers_to_plot(space_.drawing())};
    if (!one_file_a_layer) return write_for(machine, {all});
    ask_before_replacing(machine, plot::one_file_a_layer(space_.drawing(), all));
  };
  if (one_file_a_layer)
    request.lines = {"Each file gets this name, with a layer's number and name."};
  if (const std::string note = note_on_what_is_not_plotted(unread_); !note.empty())
    request.lines.push_back(note + '.');
  ask_for_a_name(dialogs_, request, {});
}

void Files::ask_before_replacing(const plot::Machine& machine,
                                 const std::vector<plot::LayerFile>& portions) {
  const auto is_there = [](const plot::LayerFile& portion) {
    std::error_code ignored;
    return fs::exists(portion.path, ignored);
  };
  const auto count = static_cast<std::size_t>(std::ranges::count_if(portions, is_there));
  if (count == 0) return write_for(machine, portions);
  dialogs_.question = {
      "Replace " + format_count(count, "file") + '?',
      {fmt::format("{} is there already.",
                   std::ranges::find_if(portions, is_there)->path.filename().string())},
      {{"Replace", [=, this] { write_for(machine, portions); }}, {"Cancel"}}};
}

// It is the drawing as it is now that is written, even if that has to wait for a save.
void Files::write_for(const plot::Machine& machine, const std::vector<plot::LayerFile>& portions) {
  if (std::ranges::any_of(portions,
                          [this](const plot::LayerFile& one) { return is_own_file(one.path); }))
    return;
  const std::string what = portions.size() == 1 ? portions.front().path.filename().string()
                                                : format_count(portions.size(), "file");
  const auto work = [=, snapshot = space_.drawing(),
                     not_plotted = note_on_what_is_not_plotted(unread_)](const Progress& progress) {
    std::string words = fmt::format("Exported {} for {}", what, machine.name);
    if (!not_plotted.empty()) words += ". " + not_plotted;
    for (const std::string& note : plot::export_for(machine, snapshot, portions, progress))
      words += ". " + note;
    return words;
  };
  start_exporting(what, work);
}

}  // namespace linepick
