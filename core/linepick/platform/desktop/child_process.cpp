#include <linepick/platform/desktop/child_process.hpp>

#include <array>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <linepick/model/error.hpp>

namespace linepick {

ChildProcess::ChildProcess(std::span<const std::string> command_line)
    : pipe_(start(command_line)) {}

int ChildProcess::start(std::span<const std::string> command_line) {
  std::vector<char*> arguments;
  for (const std::string& word : command_line) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Error("cannot start " + command_line.front());
  const FileDescriptor write_end(ends[1]);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, write_end.number(), STDOUT_FILENO);

  // The child would otherwise inherit the signals that `HeldSignals` blocks.
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  const int failure =
      posix_spawnp(&id_, arguments.front(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) {
    close(ends[0]);
    throw Error("cannot start " + command_line.front());
  }
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return ends[0];
}

ChildProcess::~ChildProcess() {
  if (status_) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

// This asks `waitpid` and does not wait for the pipe to close, because the process's own children
// may hold the pipe open after it has ended.
std::optional<int> ChildProcess::poll() {
  if (!status_) {
    int status = 0;
    const int ended = waitpid(id_, &status, WNOHANG);  // 0 while it runs, and -1 on failure
    if (ended != 0) status_ = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(pipe_.number(), block.data(), block.size())) > 0;)
    output_.append(block.data(), static_cast<std::size_t>(count));
  return status_;
}

}  // namespace linepick
