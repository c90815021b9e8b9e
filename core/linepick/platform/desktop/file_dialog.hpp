// The desktop's own dialog for choosing a file: kdialog under KDE, and otherwise zenity.
#pragma once

#include <filesystem>
#include <vector>

#include <linepick/platform/desktop/child_process.hpp>

namespace linepick {

class DesktopFileDialog {
 public:
  enum class State { open, chosen, cancelled, unavailable };

  // `suggestion` is a whole path, which may end in a slash. When saving, the dialog asks before it
  // gives the name of a file that is there already.
  DesktopFileDialog(const std::string& title, bool saving, const std::filesystem::path& suggestion,
                    std::span<const std::string> extensions);

  // Never waits. The dialog closes when this goes.
  State poll();
  // Once it has been chosen.
  std::filesystem::path path() const;

 private:
  std::optional<ChildProcess> process_;
};

}  // namespace linepick
