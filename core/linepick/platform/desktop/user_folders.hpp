// Where the user's things are kept. Each is empty if the system does not say.
#pragma once

#include <filesystem>

namespace linepick {

std::filesystem::path home_folder();
// linepick's own, as the XDG Base Directory Specification has them.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

}  // namespace linepick
