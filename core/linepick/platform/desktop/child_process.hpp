// Another program, and what it prints.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <linepick/platform/disk.hpp>

namespace linepick {

class ChildProcess {
 public:
  // The first word is looked for along the PATH, and no shell sees any of them. Throws an Error if
  // it cannot be started.
  explicit ChildProcess(std::span<const std::string> words);
  // Ends it, if it still runs.
  ~ChildProcess();

  // Never waits. Gives the exit status once it has ended, or -1 if a signal ended it.
  std::optional<int> poll();
  const std::string& output() const { return output_; }

 private:
  int start(std::span<const std::string> words);

  int id_ = 0;
  FileDescriptor pipe_;
  std::string output_;
  std::optional<int> status_;
};

}  // namespace linepick
