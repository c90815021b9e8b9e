// Opening and saving, in the background, with a question wherever work could be lost.
//
//   Idle -> Opening -> Idle      Idle -> Saving or Exporting -> Idle      Idle or Opening -> Closed
//
// What is asked for meanwhile waits for Idle, and is dropped if the job fails.
#pragma once

#include <variant>

#include <linepick/editor/dialogs.hpp>
#include <linepick/editor/export/map_export.hpp>
#include <linepick/editor/export/png_export.hpp>
#include <linepick/editor/files/loading.hpp>
#include <linepick/editor/files/saving.hpp>
#include <linepick/editor/host.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/plot/machine/plot_files.hpp>

namespace linepick {

class Files {
 public:
  Files(Workspace& workspace, Dialogs& dialogs, const Host& host)
      : space_(workspace), dialogs_(dialogs), host_(host) {}

  // Each of these first asks about unsaved work.
  void start(Drawing drawing, std::string name);
  void open(const std::filesystem::path& path, const ReadOptions& options = {});
  void choose_and_open();
  // Opens a copy of unsaved work in place of the file that it came from.
  void recover(const RecoveryCopy& copy, const FileRecord& file, const Action& then);
  void quit();

  // `then` runs once the drawing is safely on disk.
  void save(const Action& then = {});
  // It suggests that extension, or else the one that keeps the most.
  void save_as(const Action& then = {}, std::string_view extension = "");
  // These leave the document's name and state as they are.
  void export_lines();
  void export_png(const PngOptions& choices);
  void export_map(const MapSize& size);
  // Throws an Error, before it asks for a name, if the machine cannot take the drawing.
  void export_for(const plot::Machine& machine, bool one_file_a_layer);

  // Says what the numbers really mean. While there are no edits to lose, the file is read again, so
  // that its curves and lineweights suit the unit too.
  void correct_unit(Unit unit);
  // The same for how many of an SVG's px make an inch.
  void correct_dpi(double dpi);

  // Takes up the result of a job that has finished.
  void poll();
  // The same, but waits for it.
  void finish();

  // While a file is being opened, saved or exported.
  std::optional<Activity> activity() const;
  void cancel();
  bool opening() const { return std::holds_alternative<Opening>(state_); }
  // Of the file that is being opened, as of the last `poll`. Null if there is none.
  std::shared_ptr<const LoadingPreview> loading_preview() const;
  bool quitting() const { return std::holds_alternative<Closed>(state_); }

  const FileRecord& file() const { return file_; }
  const std::string& name() const { return file_.name; }
  // Its own, or else the current one.
  std::filesystem::path folder() const;
  std::vector<std::filesystem::path> recent() const;
  bool modified() const { return saved_state_ != space_.document().history().state(); }

  // What the open file holds that the drawing does not.
  const LossReport& unread() const { return unread_; }
  bool report_shown() const { return report_shown_; }
  void close_report() { report_shown_ = false; }

 private:
  struct Idle {};
  struct Opening {
    std::string label;
    const char* if_it_fails;
    Action then;
    std::unique_ptr<Job<OpenedFile>> job;
    std::shared_ptr<const LoadingPreviews> loading_previews{};
    std::shared_ptr<const LoadingPreview> loading_preview{};
  };
  struct Saving {
    std::string label;
    std::filesystem::path path;
    std::uint64_t history_state;  // of the drawing that is being written
    SaveMode mode;
    Action then;
    std::unique_ptr<Job<SavedFile>> job;
  };
  struct Exporting {
    std::string label;
    std::unique_ptr<Job<std::string>> job;  // it gives what is to be said
  };
  struct Closed {};
  using ExportWork = std::function<std::string(const Progress&)>;

  static constexpr std::string_view off_the_page =
      "Some lines are off the page: File > Unit and Page can fit it to them.";

  bool idle() const { return std::holds_alternative<Idle>(state_); }
  // Null while there is none.
  JobControl* job() const;
  void once_work_is_safe(const Action& action);
  void write(const std::filesystem::path& path, SaveMode mode, const Action& then);
  void write_png(const std::filesystem::path& path, const PngOptions& choices);
  void write_map(const std::filesystem::path& path, const MapSize& size);
  void start_exporting(const std::string& what, const ExportWork& work);
  // `paint` is called at once, and gives the rest of the work.
  void paint_and_export(const std::filesystem::path& path,
                        const std::function<ExportWork()>& paint);
  // If it is, that is said.
  bool is_own_file(const std::filesystem::path& path);
  void write_for(const plot::Machine& machine, const std::vector<plot::LayerFile>& portions);
  void ask_before_replacing(const plot::Machine& machine,
                            const std::vector<plot::LayerFile>& portions);
  SaveMode mode_for(const std::filesystem::path& path) const;
  void read_again(const ReadOptions& options, bool is_a_change);
  void start_opening(const std::filesystem::path& path, const ReadOptions& options,
                     const Action& then);

  // These return whether the job got to its end.
  bool take_up(const Opening& opening);
  bool take_up(const Saving& saving);
  bool take_up(const Exporting& exporting);
  template <class Result>
  std::optional<Result> result_of(Job<Result>& job, const char* if_it_fails);
  void adopt(OpenedFile opened);
  void note_saved(const Saving& saving, const SavedFile& saved);

  // `spares_the_file` is false if what is written may have less than the open file has.
  void ask_where(const FileRequest& request, bool spares_the_file);
  std::vector<std::string> what_saving_over_it_loses() const;
  void offer_an_export(const Saving& saving, const std::string& refusal);
  void ask_about_losses(const Saving& saving, const LossReport& losses);
  bool can_read_again() const { return !modified() && !file_.path.empty(); }

  Workspace& space_;
  Dialogs& dialogs_;
  const Host& host_;

  FileRecord file_;
  std::optional<double> flatten_;
  LossReport unread_;
  bool report_shown_ = false;
  std::optional<std::uint64_t> saved_state_ = 0;  // absent if no state of the history is on disk

  Action waiting_;
  std::variant<Idle, Opening, Saving, Exporting, Closed> state_;
};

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

}  // namespace linepick
