#include <linepick/editor/files/session/recovery.hpp>

#include <utility>

#include <fmt/format.h>

#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

Recovery::Recovery(const FileContext& context, Opener& opener)
    : workspace_(context.workspace),
      file_(context.file),
      jobs_(context.jobs),
      opener_(opener),
      dialogs_(context.dialogs),
      wake_(context.host.wake),
      parent_folder_(context.host.state_folder.empty() ? ""
                                                       : context.host.state_folder / "recovery") {}

Recovery::~Recovery() {
  if (!file_.modified() || jobs_.quitting()) discard_copy();
}

void Recovery::update(double seconds) {
  if (parent_folder_.empty()) return;
  if (!dialogs_.any() && !jobs_.activity() && !std::exchange(has_offered_, true)) offer();

  if (job_ && !file_.modified()) job_->cancel();
  if (job_ && job_->done()) finish_copy();
  if (!file_.modified() || copied_version_ == workspace_.version()) {
    countdown_ = infinity;
    if (!file_.modified() && !job_) discard_copy();
    return;
  }
  countdown_ = countdown_ == infinity ? delay : countdown_ - seconds;
  if (countdown_ <= 0 && !job_) start_copy();
}

void Recovery::flush() {
  if (parent_folder_.empty() || !file_.modified() || jobs_.quitting()) return;
  if (job_ && copied_version_ != workspace_.version()) job_->cancel();
  if (job_) finish_copy();
  // This is done on the calling thread. The program may be ending because it is out of memory, and
  // then no other thread could be started.
  if (copied_version_ != workspace_.version() || failed_)
    write_copy(workspace_.drawing(), workspace_.source().get(), file_.record(), {});
}

void Recovery::write_copy(const Drawing& drawing, const Source* source, const FileRecord& file,
                          const Progress& progress) {
  if (!own_folder_) own_folder_ = RecoveryFolder::create(parent_folder_);
  own_folder_->write(drawing, source, file, progress);
}

void Recovery::start_copy() {
  failed_ = false;
  copied_version_ = workspace_.version();
  countdown_ = infinity;
  // Nothing else touches `own_folder_` while there is a job.
  job_.emplace(
      [this, snapshot = workspace_.drawing(), source = workspace_.source(), file = file_.record()](
          const Progress& progress) { write_copy(snapshot, source.get(), file, progress); },
      wake_);
}

void Recovery::finish_copy() {
  try {
    job_->take();
  } catch (const Cancelled&) {
    copied_version_.reset();
  } catch (const std::exception& error) {
    failed_ = true;
    workspace_.notice.say("No recovery copy could be kept, so save often: " +
                          error_message_of(error));
    // If the folder has been deleted, forget it, so that the next edit makes another.
    if (own_folder_ && !own_folder_->copy()) own_folder_.reset();
  }
  job_.reset();
}

void Recovery::discard_copy() {
  job_.reset();
  copied_version_.reset();
  if (own_folder_) std::exchange(own_folder_, nullptr)->discard();
}

bool Recovery::offer() {
  offer(RecoveryFolder::left_behind(parent_folder_));
  return dialogs_.question.has_value();
}

void Recovery::offer(Folders folders) {
  if (folders.empty()) return;
  const std::shared_ptr<RecoveryFolder> abandoned = folders.back();
  folders.pop_back();
  const FileRecord file = abandoned->file();
  const RecoveryCopy copy = abandoned->copy().value_or(RecoveryCopy{});

  // The folder is reused for this run, so there is no moment at which the work is not on disk.
  const Action take_over = [this, abandoned, more = !folders.empty()] {
    discard_copy();
    own_folder_ = abandoned;
    copied_version_ = workspace_.version();
    if (more) workspace_.notice.say("There is more: see File > Recover Unsaved Work");
  };
  const Action recover = [=, this] { opener_.recover(copy, file, take_over); };
  const Action next = [this, folders] { offer(folders); };
  const Action discard = [abandoned, next] {
    abandoned->discard();
    next();
  };
  dialogs_.question = {
      "Recover unsaved work?",
      {fmt::format("linepick ended before the changes to {} were saved.", file.name)},
      {{"Recover", recover}, {"Discard", discard}, {"Later", next}}};
}

}  // namespace linepick
