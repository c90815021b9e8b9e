// What is remembered from one run to the next. None of it is worth an error: a file that cannot be
// read gives the defaults, and one that cannot be written is done without.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/settings.hpp>

namespace linepick {

// Keeps the settings in a file in the folder, unless the folder's name is empty.
class Preferences {
 public:
  // Loads them.
  Preferences(const std::filesystem::path& folder, Settings& settings, Wake wake);
  Preferences(const Preferences&) = delete;
  Preferences& operator=(const Preferences&) = delete;
  ~Preferences();

  // Stores them in the background, if they have changed.
  void update();

 private:
  std::filesystem::path file_;
  const Settings& settings_;
  Settings stored_;
  Wake wake_;
  std::optional<Job<void>> job_;
};

// The latest first. They are read from the folder each time, because other editors add to them.
std::vector<std::filesystem::path> recent_files(const std::filesystem::path& folder);
void add_recent_file(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace linepick
