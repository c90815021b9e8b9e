#include <linepick/editor/files/files.hpp>

#include <fmt/core.h>

#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/editor/workspace_edits.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

namespace fs = std::filesystem;

std::vector<fs::path> Files::recent() const {
  return recent_files(host_.state_folder);
}

fs::path Files::folder() const {
  std::error_code ignored;
  return file_.path.empty() ? fs::current_path(ignored) : file_.path.parent_path();
}

JobControl* Files::job() const {
  if (const auto* opening = std::get_if<Opening>(&state_)) return opening->job.get();
  if (const auto* saving = std::get_if<Saving>(&state_)) return saving->job.get();
  if (const auto* exporting = std::get_if<Exporting>(&state_)) return exporting->job.get();
  return nullptr;
}

std::optional<Activity> Files::activity() const {
  const auto activity_of = [](const auto& state) -> std::optional<Activity> {
    if constexpr (requires { state.job; }) return Activity{state.label, state.job->fraction()};
    return std::nullopt;
  };
  return std::visit(activity_of, state_);
}

void Files::cancel() {
  if (job() != nullptr) job()->cancel();
}

std::shared_ptr<const LoadingPreview> Files::loading_preview() const {
  return opening() ? std::get<Opening>(state_).loading_preview : nullptr;
}

void Files::poll() {
  if (auto* const opening = std::get_if<Opening>(&state_);
      opening != nullptr && opening->loading_previews)
    opening->loading_preview = opening->loading_previews->latest();
  if (job() != nullptr && job()->done()) finish();
}

void Files::finish() {
  if (job() == nullptr) return;
  const Action waiting = std::exchange(waiting_, {});
  const auto ended = std::exchange(state_, Idle{});
  const auto take_it_up = [this](const auto& state) {
    if constexpr (requires { state.job; }) return this->take_up(state);
    return false;
  };
  const bool done = std::visit(take_it_up, ended);
  if (done && waiting && !dialogs_.any()) waiting();
}

void Files::once_work_is_safe(const Action& action) {
  const Action again = [this, action] { once_work_is_safe(action); };
  if (!idle()) {
    waiting_ = again;
  } else if (modified()) {
    dialogs_.question = {
        "Save your changes?",
        {fmt::format("{} has changes that will be lost if you do not.", file_.name)},
        {{"Save", [this, again] { save(again); }}, {"Discard", action}, {"Cancel"}}};
  } else {
    action();
  }
}

void Files::quit() {
  if (opening()) state_ = Idle{};
  once_work_is_safe([this] { state_ = Closed{}; });
}

void Files::start(Drawing drawing, std::string name) {
  once_work_is_safe([this, drawing = std::move(drawing), name = std::move(name)] {
    adopt({Document(drawing), {name}, {}});
  });
}

void Files::choose_and_open() {
  dialogs_.file_request = {"Open",
                           false,
                           folder() / "",
                           extensions_of_formats(false),
                           {},
                           [this](const ChosenFile& chosen) { open(chosen.path); }};
}

void Files::open(const fs::path& path, const ReadOptions& options) {
  start_opening(path, options, {});
}

void Files::start_opening(const fs::path& path, const ReadOptions& options, const Action& then) {
  const auto loading_previews = std::make_shared<LoadingPreviews>();
  const auto work = [=, state_folder = host_.state_folder](const Progress& progress) {
    OpenedFile opened = open_file(path, options, progress, loading_previews.get());
    add_recent_file(state_folder, path);
    return opened;
  };
  once_work_is_safe([=, this] {
    state_ = Opening{"Opening " + path.filename().string(), "The file was not opened", then,
                     std::make_unique<Job<OpenedFile>>(work, host_.wake), loading_previews};
  });
}

void Files::recover(const RecoveryCopy& copy, const FileRecord& file, const Action& then) {
  const auto work = [=](const Progress& progress) {
    return open_recovery_copy(copy, file, progress);
  };
  once_work_is_safe([=, this] {
    state_ = Opening{"Recovering " + file.name, "The work was not recovered", then,
                     std::make_unique<Job<OpenedFile>>(work, host_.wake)};
  });
}

bool Files::take_up(const Opening& opening) {
  auto opened = result_of(*opening.job, opening.if_it_fails);
  if (!opened) return false;
  adopt(std::move(*opened));
  if (opening.then) opening.then();
  return true;
}

void Files::adopt(OpenedFile opened) {
  space_.open(std::move(opened.document), std::move(opened.source));
  file_ = std::move(opened.file);
  flatten_ = opened.flatten;
  unread_ = std::move(opened.unread);
  report_shown_ = opened.worth_a_look;
  saved_state_ = space_.document().history().state();
  if (opened.is_unsaved) saved_state_.reset();
}

// It is an edit like any other, so it has yet to be saved.
void Files::read_again(const ReadOptions& options, bool is_a_change) {
  start_opening(file_.path, options, [this, is_a_change] {
    if (is_a_change && space_.source()) saved_state_.reset();
  });
}

void Files::correct_unit(Unit unit) {
  if (unit == space_.properties().unit && !units_to_ask_about(space_.drawing()).empty())
    return void(space_.submit(confirm_unit(space_.drawing())));
  if (!can_read_again()) return change_unit_and_page(space_, in_unit(space_.drawing(), unit));
  read_again({.unit = unit, .flatten = flatten_, .dpi = space_.drawing().setup().unit_evidence.dpi},
             unit != space_.properties().unit);
}

void Files::correct_dpi(double dpi) {
  if (!can_read_again()) return change_unit_and_page(space_, at_dpi(space_.drawing(), dpi));
  read_again({.flatten = flatten_, .dpi = dpi}, dpi != space_.drawing().setup().unit_evidence.dpi);
}

}  // namespace linepick
