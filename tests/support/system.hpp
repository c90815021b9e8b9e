// Helpers for scratch folders, for running other programs, and for finding the corpus of real
// files.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include <gmock/gmock.h>

#include <linepick/model/limits.hpp>
#include <linepick/platform/disk.hpp>

namespace linepick::test {

namespace fs = std::filesystem;

class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }
  fs::path write(const fs::path& name, std::string_view bytes) const;

 private:
  fs::path path_;
};

struct Outcome {
  int status;
  std::string out;
  std::string errors;
};

// Runs a shell command in the folder. `linepick` there is the program under test.
Outcome shell(const Scratch& folder, const std::string& command);

// The corpus's files in one of its folders, by extension. Empty if LINEPICK_CORPUS is not set.
std::vector<fs::path> corpus(const std::string& folder, const std::string& extension);

// Polls the condition for up to a minute.
bool eventually(const std::function<bool()>& happened);

// Matches a function that throws an Error with each of these in its message.
template <class... Words>
auto refuses(const Words&... words) {
  return testing::ThrowsMessage<Error>(
      testing::AllOf(testing::HasSubstr(""), testing::HasSubstr(words)...));
}

}  // namespace linepick::test
