// The user's folders. Each function returns an empty path if the system does not say.
#pragma once

#include <filesystem>

namespace linepick {

std::filesystem::path working_folder();
std::filesystem::path home_folder();
// These are linepick's own, placed by the XDG Base Directory Specification.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

}  // namespace linepick
