// Delays SIGTERM, SIGINT and SIGHUP, so that the program can tidy up before they end it.
#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

namespace linepick {

// After this, a write that exceeds the limit on file size fails, and does not kill the program.
void ignore_file_size_signal();

// Blocks SIGTERM, SIGINT and SIGHUP in this thread, and in any thread that it starts meanwhile. A
// signal that has arrived ends the program when this is destroyed.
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

// Calls `wake`, on a thread of its own, when a held signal arrives.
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
