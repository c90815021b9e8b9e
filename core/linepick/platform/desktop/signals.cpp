#include <linepick/platform/desktop/signals.hpp>

#include <algorithm>
#include <array>

#include <pthread.h>
#include <unistd.h>

namespace linepick {
namespace {

constexpr std::array endings{SIGTERM, SIGINT, SIGHUP};
// Does nothing by default, so the listener can be stopped with it.
constexpr int nudge = SIGURG;

}  // namespace

void survive_file_size_limits() {
  std::signal(SIGXFSZ, SIG_IGN);
}

HeldSignals::HeldSignals() {
  sigemptyset(&held_);
  sigaddset(&held_, nudge);
  for (const int number : endings) {
    // One that is being ignored, as under nohup, ends nothing.
    struct sigaction action{};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
      sigaddset(&held_, number);
  }
  pthread_sigmask(SIG_BLOCK, &held_, &before_);
}

HeldSignals::~HeldSignals() {
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

bool HeldSignals::any_waits() const {
  sigset_t waiting;
  sigpending(&waiting);
  return std::ranges::any_of(endings, [&](int number) {
    return sigismember(&waiting, number) == 1 && sigismember(&held_, number) == 1;
  });
}

SignalListener::SignalListener(const HeldSignals& signals, std::function<void()> wake)
    : thread_([this, held = signals.held_, wake = std::move(wake)] {
        int number = nudge;
        while (number == nudge && !stopping_) sigwait(&held, &number);
        if (number == nudge) return;
        // Waiting for it took it, so it is sent again to go on waiting.
        kill(getpid(), number);
        wake();
      }) {}

SignalListener::~SignalListener() {
  stopping_ = true;
  pthread_kill(thread_.native_handle(), nudge);
  thread_.join();
}

}  // namespace linepick
