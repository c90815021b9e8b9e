// The desktop's own dialog for choosing a file: kdialog under KDE, and otherwise zenity.
#pragma once

#include <filesystem>
#include <vector>

#include <linepick/platform/desktop/child_process.hpp>

namespace linepick {

class DesktopFileDialog {
 public:
  enum class State { open, chosen, cancelled, unavailable };

  // Shows the dialog until this is destroyed. `suggestion` is an absolute path, which ends in a
  // slash if it is a folder. When saving, the dialog itself asks before it accepts an existing
  // file. Each extension includes its dot.
  DesktopFileDialog(const std::string& title, bool saving, const std::filesystem::path& suggestion,
                    std::span<const std::string> extensions);

  // Never waits.
  State poll();
  // Call this only after `poll` has returned `chosen`.
  std::filesystem::path path() const;

 private:
  std::optional<ChildProcess> process_;
};

}  // namespace linepick
