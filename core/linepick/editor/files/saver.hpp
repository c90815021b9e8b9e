// Save and Save As.
//
// Where possible, a drawing is saved in place: its changes are patched into its source, which is
// the file's text as it was opened, so that all else in the file is kept. Otherwise it is written
// as a fresh file. The user is asked before anything could be lost: content of the file that was
// never read, another program's changes, or what the new format cannot hold.
#pragma once

#include <filesystem>

#include <linepick/editor/files/exporter.hpp>

namespace linepick {

class Saver {
 public:
  Saver(const FileContext& context, Exporter& exporter) : context_(context), exporter_(exporter) {}

  // `then` runs once the file has been written.
  void save(const Action& then = {});
  // Suggests the file's own format if it can be saved in place, and otherwise SVG, the native one.
  // With `prefers_native` it always suggests SVG.
  void save_as(const Action& then = {}, bool prefers_native = false);

 private:
  struct SaveAttempt;

  bool saves_in_place(const std::filesystem::path& path) const;
  // With `accepts_losses`, a fresh file is written even if it cannot hold everything.
  void write(const std::filesystem::path& path, const Action& then, bool accepts_losses = false);
  void finish(const SaveAttempt& attempt, const Action& then);
  void note_written(const SaveAttempt& attempt);
  void ask_about_losses(const SaveAttempt& attempt, const Action& then);
  void offer_an_export(const SaveAttempt& attempt);

  FileContext context_;
  Exporter& exporter_;
};

}  // namespace linepick
