#include <linepick/editor/files/recovery.hpp>

#include <utility>

#include <fmt/format.h>

namespace linepick {

Recovery::Recovery(Workspace& workspace, Files& files, Dialogs& dialogs, const Host& host)
    : space_(workspace),
      files_(files),
      dialogs_(dialogs),
      wake_(host.wake),
      folder_(host.state_folder.empty() ? "" : host.state_folder / "recovery") {}

Recovery::~Recovery() {
  if (!files_.modified() || files_.quitting()) discard_copy();
}

void Recovery::update(double seconds) {
  if (folder_.empty()) return;
  if (!dialogs_.any() && !files_.activity() && !std::exchange(has_offered_, true)) offer();

  if (job_ && !files_.modified()) job_->cancel();
  if (job_ && job_->done()) finish_copy();
  if (!files_.modified() || copied_ == space_.version()) {
    countdown_ = infinity;
    if (!files_.modified() && !job_) discard_copy();
    return;
  }
  countdown_ = countdown_ == infinity ? delay : countdown_ - seconds;
  if (countdown_ <= 0 && !job_) start_copy();
}

void Recovery::flush() {
  if (folder_.empty() || !files_.modified() || files_.quitting()) return;
  if (job_ && copied_ != space_.version()) job_->cancel();
  if (job_) finish_copy();
  // Here, since what ends the program may be that there is no room for a thread.
  if (copied_ != space_.version() || failed_) write_copy(space_.drawing(), files_.origin(), {});
}

void Recovery::write_copy(const Drawing& drawing, const Origin& origin, const Progress& progress) {
  if (!stash_) stash_ = Stash::create(folder_);
  stash_->write(drawing, origin, progress);
}

void Recovery::start_copy() {
  failed_ = false;
  copied_ = space_.version();
  countdown_ = infinity;
  // Nothing else touches `stash_` while there is a job.
  job_.emplace([this, snapshot = space_.drawing(), origin = files_.origin()](
                   const Progress& progress) { write_copy(snapshot, origin, progress); },
               wake_);
}

void Recovery::finish_copy() {
  try {
    job_->take();
  } catch (const Cancelled&) {
    copied_.reset();
  } catch (const std::exception& error) {
    failed_ = true;
    space_.notice = "No recovery copy could be kept, so save often: " + cause_of(error);
    // If its folder has been taken away, the next edit makes another.
    if (std::error_code ignored;
        stash_ && !std::filesystem::exists(stash_->drawing_file(), ignored))
      stash_.reset();
  }
  job_.reset();
}

void Recovery::discard_copy() {
  job_.reset();
  copied_.reset();
  if (stash_) std::exchange(stash_, nullptr)->discard();
}

bool Recovery::offer() {
  offer(Stash::left_behind(folder_));
  return dialogs_.question.has_value();
}

void Recovery::offer(Stashes stashes) {
  if (stashes.empty()) return;
  const std::shared_ptr<Stash> stash = stashes.back();
  stashes.pop_back();
  const Origin origin = stash->origin();

  // The stash becomes our own, so there is no moment at which the work is not on disk.
  const Action take_over = [this, stash, more = !stashes.empty()] {
    discard_copy();
    stash_ = stash;
    copied_ = space_.version();
    if (more) space_.notice = "There is more: see File > Recover Unsaved Work";
  };
  const Action recover = [=, this] { files_.recover(stash->drawing_file(), origin, take_over); };
  const Action next = [this, stashes] { offer(stashes); };
  const Action discard = [stash, next] {
    stash->discard();
    next();
  };
  dialogs_.question = {
      "Recover unsaved work?",
      {fmt::format("linepick ended before the changes to {} were saved.", origin.name)},
      {{"Recover", recover}, {"Discard", discard}, {"Later", next}}};
}

}  // namespace linepick
