#include <linepick/platform/desktop/signals.hpp>

#include <algorithm>
#include <array>

#include <pthread.h>
#include <unistd.h>

namespace linepick {
namespace {

constexpr std::array termination_signals{SIGTERM, SIGINT, SIGHUP};
// This signal is ignored by default, so it is safe to use for stopping the listener's thread.
constexpr int stop_signal = SIGURG;

}  // namespace

void ignore_file_size_signal() {
  std::signal(SIGXFSZ, SIG_IGN);
}

HeldSignals::HeldSignals() {
  sigemptyset(&held_);
  sigaddset(&held_, stop_signal);
  for (const int number : termination_signals) {
    // A signal that is ignored, as under nohup, must not count as a request to end.
    struct sigaction action{};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
      sigaddset(&held_, number);
  }
  pthread_sigmask(SIG_BLOCK, &held_, &before_);
}

HeldSignals::~HeldSignals() {
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

bool HeldSignals::is_any_pending() const {
  sigset_t pending;
  sigpending(&pending);
  return std::ranges::any_of(termination_signals, [&](int number) {
    return sigismember(&pending, number) == 1 && sigismember(&held_, number) == 1;
  });
}

SignalListener::SignalListener(const HeldSignals& signals, std::function<void()> wake)
    : thread_([this, held = signals.held_, wake = std::move(wake)] {
        int number = stop_signal;
        while (number == stop_signal && !stopping_) sigwait(&held, &number);
        if (number == stop_signal) return;
        // `sigwait` has consumed the signal. Send it again, so that it stays pending.
        kill(getpid(), number);
        wake();
      }) {}

SignalListener::~SignalListener() {
  stopping_ = true;
  pthread_kill(thread_.native_handle(), stop_signal);
  thread_.join();
}

}  // namespace linepick
