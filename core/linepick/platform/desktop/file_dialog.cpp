#include <linepick/platform/desktop/file_dialog.hpp>

#include <cstdlib>

#include <linepick/model/error.hpp>

namespace linepick {
namespace {

// GTK's patterns are case-sensitive, so ".svg" becomes "*.[sS][vV][gG]".
std::string pattern_in_any_case(std::string_view extension) {
  std::string pattern = "*.";
  for (const char letter : extension.substr(1)) {
    const bool has_a_capital = letter >= 'a' && letter <= 'z';
    pattern += {'[', letter, has_a_capital ? static_cast<char>(letter - 'a' + 'A') : letter, ']'};
  }
  return pattern;
}

bool is_kde() {
  const char* const desktop = std::getenv("XDG_CURRENT_DESKTOP");
  return desktop != nullptr && std::string_view(desktop).find("KDE") != std::string_view::npos;
}

}  // namespace

DesktopFileDialog::DesktopFileDialog(const std::string& title, bool saving,
                                     const std::filesystem::path& suggestion,
                                     std::span<const std::string> extensions) {
  std::string patterns;
  std::string in_any_case;
  for (const std::string& extension : extensions) {
    patterns += (patterns.empty() ? "*" : " *") + extension;
    in_any_case += ' ' + pattern_in_any_case(extension);
  }
  // Zenity's filter is a label, then a bar, and then the patterns to match.
  std::vector<std::string> zenity{"zenity", "--file-selection", "--title=" + title,
                                  "--filename=" + suggestion.string(),
                                  "--file-filter=" + patterns + " |" + in_any_case};
  if (saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
  const std::vector<std::string> kdialog{"kdialog", "--title=" + title,
                                         saving ? "--getsavefilename" : "--getopenfilename",
                                         suggestion.string(), "Files (" + patterns + ')'};

  for (const auto& command_line :
       is_kde() ? std::vector{kdialog, zenity} : std::vector<decltype(zenity)>{zenity}) {
    try {
      process_.emplace(command_line);
      return;
    } catch (const Error&) {
      continue;  // it is not installed
    }
  }
}

// Both programs print the path and exit with 0, or exit with 1 if the user cancels.
DesktopFileDialog::State DesktopFileDialog::poll() {
  const std::optional<int> status = process_ ? process_->poll() : -1;
  if (!status) return State::open;
  if (status == 1) return State::cancelled;
  return status == 0 && path().is_absolute() ? State::chosen : State::unavailable;
}

std::filesystem::path DesktopFileDialog::path() const {
  std::string_view line = process_->output();
  // One of the dialog's libraries may have printed a warning before the path.
  if (const std::size_t before = line.find("\n/"); !line.starts_with('/') && before != line.npos)
    line.remove_prefix(before + 1);
  if (line.ends_with('\n')) line.remove_suffix(1);
  return line;
}

}  // namespace linepick
