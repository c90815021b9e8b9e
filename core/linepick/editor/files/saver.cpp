#include <linepick/editor/files/saver.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {

namespace fs = std::filesystem;

// One try at writing the file, and what came of it.
struct Saver::SaveAttempt {
  CompletedSave save;
  bool is_written = false;
  LossReport losses{};
  std::string refusal{};  // why the source could not be patched
  bool is_off_the_page = false;

  // This is the slow part, which runs on another thread.
  void write(const Drawing& drawing, const Source* source, bool accepts_losses,
             const Progress& progress) {
    try {
      losses = save.is_in_place
                   ? save_in_place(save.path, *source, drawing, progress)
                   : write_file(save.path, drawing,
                                {.only_if_whole = !accepts_losses, .progress = progress});
    } catch (const CannotSaveInPlace& error) {
      refusal = error.what();
      return;
    }
    is_written = save.is_in_place || accepts_losses || losses.empty();
    if (!is_written) return;
    save.stamp = FileStamp::of(save.path);
    save.unit_is_in_doubt = !units_to_ask_about(drawing).empty();
    is_off_the_page = format_of(save.path)->kind != FormatKind::map && runs_off_the_page(drawing);
  }
};

bool Saver::saves_in_place(const fs::path& path) const {
  return can_save_in_place(context_.workspace.source().get(), context_.workspace.drawing(), path);
}

void Saver::save(const Action& then) {
  context_.jobs.when_idle([this, then] {
    const CurrentFile& file = context_.file;
    if (writable_format_of(file.path()) == nullptr) return save_as(then);
    const bool would_erase_unread = !file.record().read_whole && !saves_in_place(file.path());
    if (would_erase_unread) return save_as(then);
    if (!file.has_changed_on_disk()) return write(file.path(), then);
    context_.dialogs.question = {
        "The file has changed on disk",
        {fmt::format("Another program has changed {} since it was opened.", file.name())},
        {{"Save As...", [this, then] { save_as(then); }},
         {"Overwrite", [this, then] { write(context_.file.path(), then); }},
         {"Cancel"}}};
  });
}

void Saver::save_as(const Action& then, bool prefers_native) {
  const CurrentFile& file = context_.file;
  const Format* const own_format = format_of(file.path());
  const bool is_in_place = saves_in_place(file.path());
  // A fresh tabletop game map needs a size and a picture, so it is an export, and is not offered
  // here.
  const FormatList offered = formats_where([&](const Format& format) {
    return (format.kind == FormatKind::drawing && format.write != nullptr) ||
           (is_in_place && &format == own_format);
  });
  const auto write_it = [this, then](const ChosenFile& chosen) { write(chosen.path, then); };
  FileRequest request{.title = "Save As",
                      .saving = true,
                      .extensions = writable_extensions(offered),
                      .chosen = write_it};
  const std::string native(native_format().extension);

  if (is_in_place) {
    const std::string own = to_lower(file.path().extension().string());
    const std::string& wanted = prefers_native ? native : own;
    std::ranges::stable_partition(request.extensions,
                                  [&](const std::string& one) { return one == wanted; });
    request.suggestion =
        wanted == own ? file.path() : fs::path(file.path()).replace_extension(wanted);
    if (!file.record().read_whole)
      request.lines = {
          fmt::format("As {} it keeps everything. Another format takes only what is shown.", own)};
    return ask_for_a_name(context_, request, OverwriteRisk::none);
  }

  // Do not suggest the file's own name if a fresh file would erase what was not read of it.
  const bool would_clash = !file.record().read_whole && own_format == &native_format();
  request.suggestion = file.sibling(would_clash ? "-edited" + native : native);
  request.lines = file.unread().sentences(context_.workspace.properties().unit);
  if (!file.record().read_whole)
    request.lines.insert(request.lines.begin(),
                         fmt::format("Saving over {} would lose what was not read.", file.name()));
  ask_for_a_name(context_, request, OverwriteRisk::unread_content);
}

void Saver::write(const fs::path& path, const Action& then, bool accepts_losses) {
  context_.jobs.when_idle([=, this] {
    const Workspace& workspace = context_.workspace;
    const CompletedSave save{.path = path,
                             .history_state = workspace.document().history().state(),
                             .is_in_place = !accepts_losses && saves_in_place(path)};
    const auto work = [=, this, drawing = workspace.drawing(), source = workspace.source(),
                       state_folder = context_.host.state_folder](const Progress& progress) {
      SaveAttempt attempt{save};
      attempt.write(drawing, source.get(), accepts_losses, progress);
      if (attempt.is_written) add_recent_file(state_folder, path);
      return [this, attempt, then] { finish(attempt, then); };
    };
    context_.jobs.start({"Saving " + path.filename().string(),
                         "The drawing was not saved, and the file is as it was", work});
  });
}

void Saver::finish(const SaveAttempt& attempt, const Action& then) {
  if (!attempt.refusal.empty()) return offer_an_export(attempt);
  if (!attempt.is_written) return ask_about_losses(attempt, then);
  note_written(attempt);
  if (then) then();
}

void Saver::note_written(const SaveAttempt& attempt) {
  const CompletedSave& save = attempt.save;
  const bool is_saved = save.is_in_place || attempt.losses.empty();
  if (is_saved) {
    context_.file.note_saved(save);
  } else if (is_same_file(save.path, context_.file.path())) {
    context_.file.note_overwritten(save.stamp);
  }

  std::string text = (is_saved ? "Saved " : "Wrote what fits in ") + save.path.filename().string();
  if (is_saved && attempt.is_off_the_page) add_sentence(text, off_the_page_advice);
  // The user has already been shown the losses of a fresh file, but not those of a save in place.
  if (save.is_in_place)
    add_sentences(text, attempt.losses.sentences(context_.workspace.properties().unit));
  add_sentences(text, attempt.losses.notices());
  context_.workspace.notice.say(text);
}

void Saver::ask_about_losses(const SaveAttempt& attempt, const Action& then) {
  const fs::path& path = attempt.save.path;
  context_.dialogs.question = {
      fmt::format("{} cannot hold everything", path.filename().string()),
      attempt.losses.sentences(context_.workspace.properties().unit),
      {{"Write It Anyway", [this, path, then] { write(path, then, /*accepts_losses=*/true); }},
       {"Save as SVG...", [this, then] { save_as(then, /*prefers_native=*/true); }},
       {"Cancel"}}};
}

void Saver::offer_an_export(const SaveAttempt& attempt) {
  context_.dialogs.question = {
      fmt::format("{} was not saved, and is as it was", attempt.save.path.filename().string()),
      {fmt::format("The changes cannot be made in it: {}.", attempt.refusal),
       "An export keeps all of your lines, fills, text and pictures in a new SVG."},
      {{"Export...", [this] { exporter_.export_fresh_svg(); }}, {"Cancel"}}};
}

}  // namespace linepick
