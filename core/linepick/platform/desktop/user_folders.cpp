#include <linepick/platform/desktop/user_folders.hpp>

#include <cstdlib>

namespace linepick {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const char* const stated = std::getenv(variable);
  if (stated != nullptr && *stated == '/') return std::filesystem::path(stated) / "linepick";
  return home_folder().empty() ? "" : home_folder() / under_home / "linepick";
}

}  // namespace

std::filesystem::path working_folder() {
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

std::filesystem::path home_folder() {
  const char* const home = std::getenv("HOME");
  return home != nullptr ? home : "";
}

std::filesystem::path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path state_folder() {
  return xdg_folder("XDG_STATE_HOME", ".local/state");
}

}  // namespace linepick
