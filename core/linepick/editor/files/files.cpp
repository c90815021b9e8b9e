#include <linepick/editor/files/files.hpp>

#include <fmt/core.h>

#include <linepick/editor/files/naming.hpp>
#include <linepick/editor/files/preferences.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/editor/workspace_edits.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/true_size.hpp>
#include <linepick/model/details.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

std::string page_warning(const Drawing& drawing) {
  return detail::runs_off_the_page(drawing)
             ? ". Some lines are off the page: File > Unit and Page can fit it to them."
             : "";
}

std::vector<std::string> extensions(bool writable) {
  std::vector<std::string> all;
  for (const Format& format : formats()) {
    if (!writable || format.write != nullptr) all.emplace_back(format.extension);
  }
  return all;
}

}  // namespace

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
  return nullptr;
}

std::optional<Files::Activity> Files::activity() const {
  if (job() == nullptr) return std::nullopt;
  return Activity{opening() ? std::get<Opening>(state_).label : std::get<Saving>(state_).label,
                  job()->fraction()};
}

void Files::cancel() {
  if (job() != nullptr) job()->cancel();
}

void Files::poll() {
  if (job() != nullptr && job()->done()) finish();
}

void Files::finish() {
  if (job() == nullptr) return;
  const Action waiting = std::exchange(waiting_, {});
  const auto ended = std::exchange(state_, Idle{});
  const auto* opening = std::get_if<Opening>(&ended);
  const bool done = opening != nullptr ? take_up(*opening) : take_up(std::get<Saving>(ended));
  if (done && waiting && !dialogs_.any()) waiting();
}

template <class Result>
std::optional<Result> Files::result_of(Job<Result>& job, const char* if_it_fails) {
  try {
    return job.take();
  } catch (const Cancelled&) {
    space_.notice.say("Cancelled");
  } catch (const std::exception& error) {
    dialogs_.tell(if_it_fails, cause_of(error));
  }
  return std::nullopt;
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
  dialogs_.file_request = {
      "Open", false, folder() / "", extensions(false), {}, [this](const ChosenFile& chosen) {
        open(chosen.path);
      }};
}

void Files::open(const fs::path& path, const ReadOptions& options, std::optional<double> dpi) {
  const auto work = [=, state_folder = host_.state_folder](const Progress& progress) {
    OpenedFile opened = open_file(path, options, dpi, progress);
    add_recent_file(state_folder, path);
    return opened;
  };
  once_work_is_safe([=, this] {
    state_ = Opening{"Opening " + path.filename().string(), "The file was not opened", Action{},
                     std::make_unique<Job<OpenedFile>>(work, host_.wake)};
  });
}

void Files::recover(const fs::path& copy, const DocumentFile& file, const Action& then) {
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
  space_.open(std::move(opened.document));
  file_ = std::move(opened.file);
  flatten_ = opened.flatten;
  unread_ = std::move(opened.unread);
  report_shown_ = opened.worth_a_look;
  saved_state_ = space_.document().history().state();
  if (opened.is_unsaved) saved_state_.reset();
}

void Files::correct_unit(Unit unit) {
  if (!can_read_again()) return change_unit_and_page(space_, in_unit(space_.drawing(), unit));
  open(file_.path, {unit, flatten_}, space_.drawing().details().size.dpi);
}

void Files::correct_dpi(double dpi) {
  if (!can_read_again()) return change_unit_and_page(space_, at_dpi(space_.drawing(), dpi));
  open(file_.path, {.flatten = flatten_}, dpi);
}

void Files::save(const Action& then) {
  if (!idle()) {
    waiting_ = [this, then] { save(then); };
  } else if (file_.path.empty() || !file_.read_whole || format_of(file_.path)->write == nullptr) {
    save_as(then);
  } else if (std::error_code ignored;
             fs::exists(file_.path, ignored) && FileStamp::of(file_.path) != file_.stamp) {
    dialogs_.question = {
        "The file has changed on disk",
        {fmt::format("Another program has changed {} since it was opened.", file_.name)},
        {{"Save As...", [this, then] { save_as(then); }},
         {"Overwrite", [this, then] { write(file_.path, true, then); }},
         {"Cancel"}}};
  } else {
    write(file_.path, true, then);
  }
}

void Files::ask_where(const FileRequest& request) {
  ask_for_a_name(dialogs_, request, file_.read_whole ? fs::path() : file_.path);
}

void Files::save_as(const Action& then) {
  std::vector<std::string> lines = unread_.sentences(space_.properties().unit);
  if (!file_.read_whole)
    lines.insert(lines.begin(),
                 fmt::format("Saving over {} would lose what was not read.", name()));
  const bool clashes = !file_.read_whole && format_of(file_.path) == format_of("any.svg");
  const std::string suggestion =
      fs::path(name()).stem().string() + (clashes ? "-edited.svg" : ".svg");
  ask_where({"Save As", true, folder() / suggestion, extensions(true), std::move(lines),
             [this, then](const ChosenFile& chosen) { write(chosen.path, true, then); }});
}

void Files::export_png() {
  const auto draw = [this](const ChosenFile& chosen) {
    try {
      host_.write_png(chosen.path, space_.drawing());
      space_.notice.say("Exported " + chosen.path.filename().string() +
                        page_warning(space_.drawing()));
    } catch (const Error& error) {
      dialogs_.tell("The picture was not exported", error.what());
    }
  };
  const fs::path suggestion = folder() / fs::path(name()).replace_extension(".png");
  if (host_.write_png) ask_where({"Export PNG", true, suggestion, {".png"}, {}, draw});
}

void Files::write(const fs::path& path, bool only_if_whole, const Action& then) {
  if (!idle()) {
    waiting_ = [=, this] { write(path, only_if_whole, then); };
    return;
  }
  const auto work = [=, snapshot = space_.drawing(),
                     state_folder = host_.state_folder](const Progress& progress) -> SavedFile {
    const LossReport losses = write_file(path, snapshot, {only_if_whole, progress});
    if (only_if_whole && !losses.empty()) return {losses};
    add_recent_file(state_folder, path);
    return {losses, FileStamp::of(path), !detail::units_to_ask_about(snapshot).empty(),
            page_warning(snapshot)};
  };
  state_ = Saving{"Saving " + path.filename().string(),
                  path,
                  space_.document().history().state(),
                  only_if_whole,
                  then,
                  std::make_unique<Job<SavedFile>>(work, host_.wake)};
}

bool Files::take_up(const Saving& saving) {
  const auto saved = result_of(*saving.job, "The drawing was not saved, and the file is as it was");
  if (!saved) return false;
  if (saving.only_if_whole && !saved->losses.empty()) {
    ask_about_losses(saving, saved->losses);
  } else {
    note_saved(saving, *saved);
    if (saving.then) saving.then();
  }
  return true;
}

void Files::note_saved(const Saving& saving, const SavedFile& saved) {
  const std::string name = saving.path.filename().string();
  const bool whole = saved.losses.empty();
  if (whole) {
    file_ = {name, fs::absolute(saving.path)};
    unread_ = {};
    report_shown_ = report_shown_ && saved.unit_is_in_doubt;
    saved_state_ = saving.history_state;
  }
  if (std::error_code ignored; fs::equivalent(saving.path, file_.path, ignored)) {
    file_.stamp = saved.stamp;
    // Its own file no longer has it all.
    if (!whole) saved_state_.reset();
  }
  std::string words = whole ? "Saved " + name + saved.warning : "Wrote what fits in " + name;
  for (const std::string& notice : saved.losses.notices())
    words += (words.ends_with('.') ? " " : ". ") + notice;
  space_.notice.say(words);
}

void Files::ask_about_losses(const Saving& saving, const LossReport& losses) {
  dialogs_.question = {fmt::format("{} cannot hold everything", saving.path.filename().string()),
                       losses.sentences(space_.properties().unit),
                       {{"Write It Anyway", [this, path = saving.path,
                                             then = saving.then] { write(path, false, then); }},
                        {"Save as SVG...", [this, then = saving.then] { save_as(then); }},
                        {"Cancel"}}};
}

}  // namespace linepick
