// Implements scratch folders and the running of programs, and configures the leak sanitizer.
#include "support/system.hpp"

#include <thread>

#include <fmt/core.h>
#include <sys/wait.h>

#include <linepick/io/text/text.hpp>

// Graphics drivers keep memory until the process ends, which is no leak of ours. So does
// fontconfig, and it holds some by offsets, which the checker cannot follow.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
  return "leak:<unknown module>\nleak:_dri.so\nleak:libEGL\nleak:libgallium\nleak:libfontconfig\n";
}

// GCC 12's checker guesses the size of a graphics driver's thread-local storage from its address.
// When that happens to lie 16 bytes into a page, it guesses wrong and crashes as the process ends.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __asan_default_options() {
  return "intercept_tls_get_addr=0";
}

namespace linepick::test {

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "linepick-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
  write_bytes(path_ / name, bytes);
  return path_ / name;
}

Outcome shell(const Scratch& folder, const std::string& command) {
  const Scratch streams;
  const std::string script =
      fmt::format("cd '{}' && PATH='{}':$PATH && ( {}\n) >'{}' 2>'{}' </dev/null",
                  folder.path().string(), fs::path(LINEPICK_PROGRAM).parent_path().string(),
                  command, (streams / "out").string(), (streams / "errors").string());
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read_bytes(streams / "out"), read_bytes(streams / "errors")};
}

std::vector<fs::path> corpus(const std::string& folder, const std::string& extension) {
  const char* const root = std::getenv("LINEPICK_CORPUS");
  std::vector<fs::path> files;
  if (root == nullptr) return files;
  for (const auto& entry : fs::directory_iterator(fs::path(root) / folder)) {
    if (to_lower(entry.path().filename().string()).ends_with(extension))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

bool eventually(const std::function<bool()>& happened) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!happened()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

}  // namespace linepick::test
