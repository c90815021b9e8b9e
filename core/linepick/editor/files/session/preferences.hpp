// The settings and the list of recent files, which are kept between runs. Failures are silent: a
// file that cannot be read gives the defaults, and one that cannot be written is skipped.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace/settings.hpp>

namespace linepick {

// Keeps the settings in preferences.json in the folder. With an empty path, nothing is kept.
class Preferences {
 public:
  // Loads the stored settings into `settings`.
  Preferences(const std::filesystem::path& folder, Settings& settings, Wake wake);
  Preferences(const Preferences&) = delete;
  Preferences& operator=(const Preferences&) = delete;
  ~Preferences();

  // Stores the settings in the background, if they have changed.
  void update();

 private:
  std::filesystem::path file_;
  const Settings& settings_;
  Settings stored_;
  Wake wake_;
  std::optional<Job<void>> job_;
};

// Returns the latest first. The list is read each time, because other running editors add to it.
std::vector<std::filesystem::path> recent_files(const std::filesystem::path& folder);
void add_recent_file(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace linepick
