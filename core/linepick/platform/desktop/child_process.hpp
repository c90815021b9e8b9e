// Runs another program in the background, and collects its standard output.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <linepick/platform/disk.hpp>

namespace linepick {

class ChildProcess {
 public:
  // The program is looked up in PATH, and no shell is involved. Throws an Error if it cannot start.
  explicit ChildProcess(std::span<const std::string> command_line);
  // Kills the process, if it is still running.
  ~ChildProcess();

  // Never waits. Returns the exit status once the process has ended, or -1 if a signal ended it.
  std::optional<int> poll();
  const std::string& output() const { return output_; }

 private:
  // Returns the descriptor from which its output is read.
  int start(std::span<const std::string> command_line);

  int id_ = 0;  // the process id, which `start` sets, so it must be declared before `pipe_`
  FileDescriptor pipe_;
  std::string output_;
  std::optional<int> status_;
};

}  // namespace linepick
