#include <linepick/editor/files/files.hpp>

#include <algorithm>

#include <fmt/ranges.h>

#include <linepick/edit/unit_and_page.hpp>
#include <linepick/editor/files/preferences.hpp>
#include <linepick/io/text.hpp>
#include <linepick/io/true_size.hpp>
#include <linepick/model/details.hpp>

namespace linepick {
namespace {

namespace fs = std::filesystem;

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

// Absent if the file cannot be read. The run that left a recovery copy may have been of a version
// that noticed less, so it is not taken at its word.
std::optional<LossReport> what_is_not_read_of(const fs::path& file, const Progress& progress) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return LossReport{};
  try {
    return read_file(file, {.progress = progress}).losses;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<fs::path> Files::recent() const {
  return recent_files(host_.state_folder);
}

fs::path Files::folder() const {
  std::error_code ignored;
  return file_.path.empty() ? fs::current_path(ignored) : file_.path.parent_path();
}

void Files::run(std::string label, std::string failure, bool blocks_editing,
                std::function<Action(const Progress&)> work) {
  activity_ = {std::move(label), 0, blocks_editing};
  failure_ = std::move(failure);
  job_.emplace(std::move(work), host_.wake);
}

std::optional<Files::Activity> Files::activity() const {
  if (!job_) return std::nullopt;
  return Activity{activity_.label, job_->fraction(), activity_.blocks_editing};
}

void Files::cancel() {
  if (job_) job_->cancel();
}

void Files::poll() {
  if (job_ && job_->done()) finish();
}

void Files::finish() {
  if (!job_) return;
  const Action waiting = std::exchange(waiting_, {});
  Action outcome;
  try {
    outcome = job_->take();
  } catch (const Cancelled&) {
    space_.notice = "Cancelled";
  } catch (const std::exception& error) {
    dialogs_.tell(failure_, cause_of(error));
  }
  job_.reset();
  if (outcome) outcome();
  if (outcome && waiting && !dialogs_.any()) waiting();
}

void Files::once_work_is_safe(const Action& action) {
  const Action again = [this, action] { once_work_is_safe(action); };
  if (job_) {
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

void Files::adopt(Document document, DocumentFile file) {
  space_.open(std::move(document));
  file_ = std::move(file);
  unread_ = {};
  report_shown = false;
  saved_state_ = space_.document().history().state();
}

void Files::start(Drawing drawing, std::string name) {
  once_work_is_safe([this, drawing = std::move(drawing), name = std::move(name)] {
    adopt(Document(drawing), {name});
  });
}

void Files::open(const fs::path& path, const ReadOptions& options, std::optional<double> dpi) {
  once_work_is_safe([=, this] { load(path, options, dpi); });
}

void Files::choose_and_open() {
  dialogs_.file_request = {"Open",
                           false,
                           folder() / "",
                           extensions(false),
                           {},
                           [this](const fs::path& path) { open(path); }};
}

void Files::quit() {
  if (job_ && activity_.blocks_editing) job_.reset();
  once_work_is_safe([this] { quitting_ = true; });
}

void Files::load(const fs::path& path, const ReadOptions& options, std::optional<double> dpi) {
  const std::string name = path.filename().string();
  run("Opening " + name, "The file was not opened", true,
      [=, this](const Progress& progress) -> Action {
        const FileStamp stamp = FileStamp::of(path);
        ReadResult read = read_file_at(
            path, {options.unit, options.flatten, detail::stage(progress, 0, 0.9)}, dpi);
        // Only SVG can be trusted about its unit.
        const bool worth_a_look = !read.losses.empty() || !read.losses.notices().empty() || dpi ||
                                  format_of(path) != format_of("any.svg") ||
                                  !detail::units_to_ask_about(read.drawing).empty();
        const auto document = std::make_shared<Document>(std::move(read.drawing));
        progress(1);
        add_recent_file(host_.state_folder, path);
        return [=, this, losses = std::move(read.losses)] {
          adopt(std::move(*document), {name, fs::absolute(path), stamp, losses.empty()});
          read_options_ = options;
          unread_ = losses;
          report_shown = worth_a_look;
        };
      });
}

void Files::recover(const fs::path& copy, const DocumentFile& file, const Action& then) {
  const auto read = [=, this](const Progress& progress) -> Action {
    const auto document =
        std::make_shared<Document>(read_file(copy, {.progress = progress}).drawing);
    const auto unread = what_is_not_read_of(file.path, progress);
    return [=, this] {
      adopt(std::move(*document), file);
      file_.read_whole = file.read_whole && unread && unread->empty();
      unread_ = unread.value_or(LossReport{});
      saved_state_.reset();
      then();
    };
  };
  once_work_is_safe(
      [=, this] { run("Recovering " + file.name, "The work was not recovered", true, read); });
}

void Files::correct_unit(Unit unit) {
  if (!can_read_again()) return correct_unit_in_place(space_, unit);
  open(file_.path, {unit, read_options_.flatten}, space_.drawing().details().size.dpi);
}

void Files::correct_dpi(double dpi) {
  if (!can_read_again()) return correct_dpi_in_place(space_, dpi);
  open(file_.path, {.flatten = read_options_.flatten}, dpi);
}

void Files::save(const Action& then) {
  if (job_) {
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

void Files::ask_where(FileRequest request) {
  const auto named = [this, request](const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return request.chosen(path);
    Question question{"Replace the file?",
                      {fmt::format("{} is there already.", path.filename().string())},
                      {{"Replace", [=] { request.chosen(path); }}, {"Cancel"}}};
    // A hasty Enter must not erase what was never read.
    if (!file_.read_whole && fs::equivalent(path, file_.path, ignored)) {
      question.lines = request.lines;
      question.answers.insert(question.answers.begin(),
                              {"Another Name...", [=, this] { ask_where(request); }});
    }
    dialogs_.question = std::move(question);
  };
  request.chosen = [this, named, request](const fs::path& path) {
    const std::string typed = path.extension().string();
    const std::string& usual = request.extensions.front();
    if (std::ranges::count(request.extensions, detail::to_lower(typed)) > 0) return named(path);
    if (typed.empty()) return named(path.string() + usual);
    // In "plan v1.2", what follows the dot is part of the name.
    const bool is_a_format =
        std::ranges::any_of(typed, detail::is_letter) && typed.find(' ') == std::string::npos;
    const fs::path instead =
        is_a_format ? fs::path(path).replace_extension(usual) : fs::path(path.string() + usual);
    FileRequest again = request;
    again.suggestion = instead;
    dialogs_.question = {fmt::format("Save it as {}?", instead.filename().string()),
                         {fmt::format("A name that ends in {} cannot be written here, only {}.",
                                      typed, fmt::join(request.extensions, ", "))},
                         {{"Save", [=] { named(instead); }},
                          {"Another Name...", [=, this] { ask_where(again); }},
                          {"Cancel"}}};
  };
  dialogs_.file_request = std::move(request);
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
             [this, then](const fs::path& path) { write(path, true, then); }});
}

void Files::export_png() {
  const auto draw = [this](const fs::path& path) {
    try {
      host_.write_png(path, space_.drawing());
      space_.notice = "Exported " + path.filename().string() + page_warning(space_.drawing());
    } catch (const Error& error) {
      dialogs_.tell("The picture was not exported", error.what());
    }
  };
  if (host_.write_png)
    ask_where({"Export PNG",
               true,
               folder() / fs::path(name()).replace_extension(".png"),
               {".png"},
               {},
               draw});
}

void Files::write(const fs::path& path, bool only_if_whole, const Action& then) {
  if (job_) {
    waiting_ = [=, this] { write(path, only_if_whole, then); };
    return;
  }
  const std::string name = path.filename().string();
  const std::uint64_t state = space_.document().history().state();
  run("Saving " + name, "The drawing was not saved, and the file is as it was", false,
      [=, this, snapshot = space_.drawing()](const Progress& progress) -> Action {
        const LossReport losses = write_file(path, snapshot, {only_if_whole, progress});
        if (only_if_whole && !losses.empty())
          return [=, this] { ask_about_losses(path, losses, then); };
        add_recent_file(host_.state_folder, path);
        const bool unit_is_in_doubt = !detail::units_to_ask_about(snapshot).empty();
        return [=, this, stamp = FileStamp::of(path), warning = page_warning(snapshot)] {
          std::error_code ignored;
          if (losses.empty()) {
            file_ = {name, fs::absolute(path)};
            unread_ = {};
            report_shown = report_shown && unit_is_in_doubt;
            saved_state_ = state;
          }
          if (fs::equivalent(path, file_.path, ignored)) {
            file_.stamp = stamp;
            // Its own file no longer has it all.
            if (!losses.empty()) saved_state_.reset();
          }
          space_.notice = losses.empty() ? "Saved " + name + warning : "Wrote what fits in " + name;
          if (then) then();
        };
      });
}

void Files::ask_about_losses(const fs::path& path, const LossReport& losses, const Action& then) {
  dialogs_.question = {fmt::format("{} cannot hold everything", path.filename().string()),
                       losses.sentences(space_.properties().unit),
                       {{"Write It Anyway", [=, this] { write(path, false, then); }},
                        {"Save as SVG...", [this, then] { save_as(then); }},
                        {"Cancel"}}};
}

}  // namespace linepick
