// All of the host's services. The defaults do nothing, which suits an editor with no window.
#pragma once

#include <filesystem>
#include <string>

#include <linepick/editor/image_request.hpp>
#include <linepick/editor/jobs/job.hpp>

namespace linepick {

struct HostServices {
  // Background jobs call this to make the program draw another frame.
  Wake wake{};
  std::function<std::string()> clipboard = [] { return ""; };
  std::function<void(const std::string&)> set_clipboard = [](const std::string&) {};
  RenderImage render_image{};

  std::filesystem::path config_folder{};  // for preferences
  std::filesystem::path state_folder{};   // for the recent files and unsaved work
};

}  // namespace linepick
