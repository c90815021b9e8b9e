// Lets work be put in order before SIGTERM, SIGINT or SIGHUP ends the program.
#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

namespace linepick {

// Passing a limit on file size then fails the write, and does not end the program.
void ignore_file_size_signal();

// While this lasts, those signals wait: in this thread, and in any that it starts. One that has
// come meanwhile ends the program when this goes.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

  bool is_any_pending() const;

 private:
  friend class SignalListener;

  sigset_t held_{};
  sigset_t before_{};
};

// Calls `wake`, on a thread of its own, when a held signal comes.
class SignalListener {
 public:
  SignalListener(const HeldSignals& signals, std::function<void()> wake);
  SignalListener(const SignalListener&) = delete;
  SignalListener& operator=(const SignalListener&) = delete;
  ~SignalListener();

 private:
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace linepick
