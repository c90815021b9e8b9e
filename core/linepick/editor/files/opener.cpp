#include <linepick/editor/files/opener.hpp>

#include <fmt/core.h>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// Returns the action that makes the opened file current, and then runs `then`.
Action adopt_later(CurrentFile& current, OpenedFile opened, const Action& then) {
  return [&current, shared = std::make_shared<OpenedFile>(std::move(opened)), then] {
    current.adopt(std::move(*shared));
    if (then) then();
  };
}

}  // namespace

void Opener::once_work_is_safe(const Action& action) {
  context_.jobs.when_idle([this, action] {
    if (!context_.file.modified()) return action();
    // The user may edit while the save runs, so the question may have to be asked again.
    const Action ask_again = [this, action] { once_work_is_safe(action); };
    context_.dialogs.question = {
        "Save your changes?",
        {fmt::format("{} has changes that will be lost if you do not.", context_.file.name())},
        {{"Save", [this, ask_again] { saver_.save(ask_again); }}, {"Discard", action}, {"Cancel"}}};
  });
}

void Opener::quit() {
  context_.jobs.abandon_opening();
  once_work_is_safe([this] { context_.jobs.quit(); });
}

void Opener::start(Drawing drawing, std::string name) {
  once_work_is_safe([this, drawing = std::move(drawing), name = std::move(name)] {
    context_.file.adopt({.document = Document(drawing), .file = {name}, .unread = {}});
  });
}

void Opener::choose_and_open() {
  const auto open_it = [this](const ChosenFile& chosen) { open(chosen.path); };
  context_.dialogs.file_request = {.title = "Open",
                                   .suggestion = context_.file.folder() / "",
                                   .extensions = readable_extensions(),
                                   .chosen = open_it};
}

void Opener::open(const fs::path& path, const ReadOptions& options, const Action& then) {
  const auto previews = std::make_shared<LoadingPreviews>();
  const auto work = [=, &current = context_.file,
                     state_folder = context_.host.state_folder](const Progress& progress) {
    OpenedFile opened = open_file(path, options, progress, previews.get());
    add_recent_file(state_folder, path);
    return adopt_later(current, std::move(opened), then);
  };
  once_work_is_safe([=, this] {
    context_.jobs.start({.label = "Opening " + path.filename().string(),
                         .failure_title = "The file was not opened",
                         .work = work,
                         .is_opening = true,
                         .previews = previews});
  });
}

void Opener::recover(const RecoveryCopy& copy, const FileRecord& file, const Action& then) {
  const auto work = [=, &current = context_.file](const Progress& progress) {
    return adopt_later(current, open_recovery_copy(copy, file, progress), then);
  };
  once_work_is_safe([=, this] {
    context_.jobs.start({.label = "Recovering " + file.name,
                         .failure_title = "The work was not recovered",
                         .work = work,
                         .is_opening = true});
  });
}

bool Opener::can_read_again() const {
  return !context_.file.modified() && !context_.file.path().empty();
}

// `is_a_change` says that the correction differs from how the file was read before. If Save can
// patch it into the file's original text (the source), it counts as an unsaved change.
void Opener::read_again(const ReadOptions& options, bool is_a_change) {
  open(context_.file.path(), options, [this, is_a_change] {
    if (is_a_change && context_.workspace.source()) context_.file.mark_modified();
  });
}

void Opener::correct_unit(Unit unit) {
  Workspace& workspace = context_.workspace;
  const Drawing& drawing = workspace.drawing();
  const bool is_a_change = unit != drawing.properties().unit;
  // The unit was in doubt, and the user has said that it is right.
  if (!is_a_change && !units_to_ask_about(drawing).empty())
    return void(workspace.submit(confirm_unit(drawing)));
  if (!can_read_again()) return change_unit_and_page(workspace, scaling_for_unit(drawing, unit));
  read_again(
      {.unit = unit, .flatten = context_.file.flatten(), .dpi = drawing.setup().unit_evidence.dpi},
      is_a_change);
}

void Opener::correct_dpi(double dpi) {
  const Drawing& drawing = context_.workspace.drawing();
  if (!can_read_again())
    return change_unit_and_page(context_.workspace, scaling_for_dpi(drawing, dpi));
  read_again({.flatten = context_.file.flatten(), .dpi = dpi},
             dpi != drawing.setup().unit_evidence.dpi);
}

}  // namespace linepick
