// Opening and saving, in the background, with a question wherever work could be lost.
#pragma once

#include <linepick/editor/dialogs.hpp>
#include <linepick/editor/files/document_file.hpp>
#include <linepick/editor/host.hpp>
#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/io/formats.hpp>

namespace linepick {

class Files {
 public:
  Files(Workspace& workspace, Dialogs& dialogs, const Host& host)
      : space_(workspace), dialogs_(dialogs), host_(host) {}

  // Each of these first asks about unsaved work.
  void start(Drawing drawing, std::string name);
  void open(const std::filesystem::path& path, const ReadOptions& options = {},
            std::optional<double> dpi = {});
  void choose_and_open();
  // Opens a copy of unsaved work in place of the file that it came from.
  void recover(const std::filesystem::path& copy, const DocumentFile& file, const Action& then);
  void quit();

  // `then` runs once the drawing is safely on disk.
  void save(const Action& then = {});
  void save_as(const Action& then = {});
  void export_png();

  // Says what the numbers really mean. While there are no edits to lose, the file is read again, so
  // that its curves and lineweights suit the unit too.
  void correct_unit(Unit unit);
  // The same for how many of an SVG's px make an inch.
  void correct_dpi(double dpi);

  // Takes up the result of a job that has finished.
  void poll();
  // The same, but waits for it.
  void finish();

  struct Activity {
    std::string label;
    double fraction;
    bool blocks_editing;
  };
  std::optional<Activity> activity() const;
  void cancel();

  const DocumentFile& file() const { return file_; }
  const std::string& name() const { return file_.name; }
  std::vector<std::filesystem::path> recent() const;
  bool modified() const { return saved_state_ != space_.document().history().state(); }
  bool quitting() const { return quitting_; }

  // What the open file holds that the drawing does not.
  const LossReport& unread() const { return unread_; }
  bool report_shown = false;

 private:
  // `work` runs on another thread, and returns what is then to be done on this one.
  void run(std::string label, std::string failure, bool blocks_editing,
           std::function<Action(const Progress&)> work);
  void once_work_is_safe(const Action& action);
  bool can_read_again() const { return !modified() && !file_.path.empty(); }
  void load(const std::filesystem::path& path, const ReadOptions& options,
            std::optional<double> dpi);
  void adopt(Document document, DocumentFile file);
  // Asks for a name, and then before changing its extension or replacing a file.
  void ask_where(FileRequest request);
  void write(const std::filesystem::path& path, bool only_if_whole, const Action& then);
  void ask_about_losses(const std::filesystem::path& path, const LossReport& losses,
                        const Action& then);
  std::filesystem::path folder() const;

  Workspace& space_;
  Dialogs& dialogs_;
  const Host& host_;

  DocumentFile file_;
  ReadOptions read_options_;
  LossReport unread_;
  std::optional<std::uint64_t> saved_state_ = 0;
  bool quitting_ = false;

  Activity activity_;
  std::string failure_;
  Action waiting_;  // asked for while a job ran
  std::optional<Job<Action>> job_;
};

}  // namespace linepick
