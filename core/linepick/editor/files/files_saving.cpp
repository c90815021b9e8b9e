// The half of `Files` that saves and exports.
#include <fmt/core.h>

#include <linepick/editor/files/files.hpp>
#include <linepick/editor/files/prompts.hpp>
#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

void add_sentence(std::string& words, std::string_view sentence) {
  words.append(words.ends_with('.') ? " " : ". ").append(sentence);
}

// A new map needs a size and a picture, so it has an export of its own.
std::vector<std::string> extensions_to_save_as(bool with_maps) {
  std::vector<std::string> extensions = extensions_of_formats(true);
  std::erase_if(extensions,
                [&](const std::string& one) { return !with_maps && is_a_map("any" + one); });
  return extensions;
}

}  // namespace

SaveMode Files::mode_for(const fs::path& path) const {
  return can_save_in_place(space_.source().get(), space_.drawing(), path) ? SaveMode::save_in_place
                                                                          : SaveMode::whole;
}

void Files::save(const Action& then) {
  const Action write_own_file = [this, then] { write(file_.path, mode_for(file_.path), then); };
  if (!idle()) {
    waiting_ = [this, then] { save(then); };
  } else if (file_.path.empty() || format_of(file_.path)->write == nullptr ||
             (!file_.read_whole && mode_for(file_.path) != SaveMode::save_in_place)) {
    save_as(then);
  } else if (std::error_code ignored;
             fs::exists(file_.path, ignored) && FileStamp::of(file_.path) != file_.stamp) {
    dialogs_.question = {
        "The file has changed on disk",
        {fmt::format("Another program has changed {} since it was opened.", file_.name)},
        {{"Save As...", [this, then] { save_as(then); }},
         {"Overwrite", write_own_file},
         {"Cancel"}}};
  } else {
    write_own_file();
  }
}

void Files::ask_where(const FileRequest& request, bool spares_the_file) {
  ask_for_a_name(dialogs_, request, file_.read_whole || spares_the_file ? fs::path() : file_.path);
}

std::vector<std::string> Files::what_saving_over_it_loses() const {
  std::vector<std::string> lines = unread_.sentences(space_.properties().unit);
  if (!file_.read_whole)
    lines.insert(lines.begin(),
                 fmt::format("Saving over {} would lose what was not read.", name()));
  return lines;
}

void Files::save_as(const Action& then, std::string_view extension) {
  const bool saves_in_place = mode_for(file_.path) == SaveMode::save_in_place;
  FileRequest request{
      "Save As",
      true,
      {},
      extensions_to_save_as(saves_in_place && is_a_map(file_.path)),
      {},
      [this, then](const ChosenFile& chosen) { write(chosen.path, mode_for(chosen.path), then); }};
  if (saves_in_place) {
    const std::string_view own = space_.source()->format->extension;
    const std::string_view wanted = extension.empty() ? own : extension;
    std::ranges::stable_partition(request.extensions,
                                  [&](const std::string& one) { return one == wanted; });
    request.suggestion =
        wanted == own ? file_.path : fs::path(file_.path).replace_extension(wanted);
    if (!file_.read_whole)
      request.lines = {
          fmt::format("As {} it keeps everything. Another format takes only the lines.", own)};
  } else {
    const bool clashes = !file_.read_whole && format_of(file_.path) == format_of("any.svg");
    request.suggestion =
        folder() / (fs::path(name()).stem().string() + (clashes ? "-edited.svg" : ".svg"));
    request.lines = what_saving_over_it_loses();
  }
  ask_where(request, saves_in_place);
}

void Files::export_lines() {
  const auto write_it = [this](const ChosenFile& chosen) {
    format_of(chosen.path) != nullptr ? write(chosen.path, SaveMode::export_lines, {})
                                      : write_png(chosen.path, {});
  };
  std::vector<std::string> extensions = extensions_to_save_as(false);
  if (host_.render_image) extensions.emplace_back(".png");
  std::vector<std::string> lines;
  if (!file_.read_whole)
    lines = {fmt::format("It will have the lines alone, without the rest of {}.", name())};
  ask_where({"Export", true, folder() / (fs::path(name()).stem().string() + "-lines.svg"),
             extensions, lines, write_it},
            false);
}

bool Files::is_own_file(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path, file_.path, ignored)) return false;
  dialogs_.tell("Nothing was exported",
                name() + " is the drawing's own file, so choose another name");
  return true;
}

void Files::start_exporting(const std::string& what, const ExportWork& work) {
  const Action start = [=, this] {
    state_ = Exporting{"Exporting " + what, std::make_unique<Job<std::string>>(work, host_.wake)};
  };
  idle() ? start() : void(waiting_ = start);
}

bool Files::take_up(const Exporting& exporting) {
  const auto words = result_of(*exporting.job, "Nothing was exported");
  if (words) space_.notice.say(*words);
  return words.has_value();
}

void Files::write(const fs::path& path, SaveMode mode, const Action& then) {
  if (!idle()) {
    const bool is_a_save = mode == SaveMode::save_in_place || mode == SaveMode::whole;
    waiting_ = [=, this] { write(path, is_a_save ? mode_for(path) : mode, then); };
    return;
  }
  const auto work = [=, snapshot = space_.drawing(), source = space_.source(),
                     state_folder = host_.state_folder](const Progress& progress) {
    SavedFile saved = save_file(path, snapshot, source.get(), mode, progress);
    if (saved.is_written && !is_an_export(mode)) add_recent_file(state_folder, path);
    return saved;
  };
  state_ = Saving{(is_an_export(mode) ? "Exporting " : "Saving ") + path.filename().string(),
                  path,
                  space_.document().history().state(),
                  mode,
                  then,
                  std::make_unique<Job<SavedFile>>(work, host_.wake)};
}

bool Files::take_up(const Saving& saving) {
  const auto saved = result_of(*saving.job, "The drawing was not saved, and the file is as it was");
  if (!saved) return false;
  if (saved->is_written) {
    note_saved(saving, *saved);
    if (saving.then) saving.then();
  } else if (saved->refusal.empty()) {
    ask_about_losses(saving, saved->losses);
  } else {
    offer_an_export(saving, saved->refusal);
  }
  return true;
}

void Files::note_saved(const Saving& saving, const SavedFile& saved) {
  const std::string name = saving.path.filename().string();
  const bool is_saved_in_place = saving.mode == SaveMode::save_in_place;
  const bool is_exported = is_an_export(saving.mode);
  const bool is_saved = is_saved_in_place || (!is_exported && saved.losses.empty());
  if (is_saved) {
    file_ = {name, fs::absolute(saving.path), {}, !is_saved_in_place || file_.read_whole};
    saved_state_ = saving.history_state;
  }
  if (is_saved && !is_saved_in_place) {
    space_.forget_source();
    unread_ = {};
    report_shown_ = report_shown_ && saved.unit_is_in_doubt;
  }
  if (std::error_code ignored; fs::equivalent(saving.path, file_.path, ignored)) {
    file_.stamp = saved.stamp;
    // Its own file no longer has it all.
    if (!is_saved) saved_state_.reset();
  }

  std::string words = (is_saved      ? "Saved "
                       : is_exported ? "Exported "
                                     : "Wrote what fits in ") +
                      name;
  if (is_saved && saved.runs_off_the_page) add_sentence(words, off_the_page);
  // Nobody has been asked about these.
  if (is_saved_in_place || is_exported) {
    for (const std::string& loss : saved.losses.sentences(space_.properties().unit))
      add_sentence(words, loss);
  }
  for (const std::string& notice : saved.losses.notices()) add_sentence(words, notice);
  space_.notice.say(words);
}

void Files::ask_about_losses(const Saving& saving, const LossReport& losses) {
  const Action write_anyway = [this, path = saving.path, then = saving.then] {
    write(path, SaveMode::whatever_fits, then);
  };
  dialogs_.question = {fmt::format("{} cannot hold everything", saving.path.filename().string()),
                       losses.sentences(space_.properties().unit),
                       {{"Write It Anyway", write_anyway},
                        {"Save as SVG...", [this, then = saving.then] { save_as(then, ".svg"); }},
                        {"Cancel"}}};
}

void Files::offer_an_export(const Saving& saving, const std::string& refusal) {
  const Action export_it = [this] {
    const auto write_it = [this](const ChosenFile& chosen) {
      if (!is_own_file(chosen.path)) write(chosen.path, SaveMode::export_whole, {});
    };
    ask_where({"Export",
               true,
               folder() / (fs::path(name()).stem().string() + "-edited.svg"),
               {".svg"},
               {},
               write_it},
              false);
  };
  dialogs_.question = {
      fmt::format("{} was not saved, and is as it was", saving.path.filename().string()),
      {fmt::format("The changes cannot be made in it: {}.", refusal),
       "An export keeps all of your lines in a new SVG, over this file's text, fills and "
       "pictures."},
      {{"Export...", export_it}, {"Cancel"}}};
}

}  // namespace linepick
