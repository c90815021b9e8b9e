// What the editor needs from the program that hosts it: rendering a drawing to pixels for an
// export, the clipboard, a way to wake the event loop, and folders for its own files.
#pragma once

#include <filesystem>
#include <string>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace/camera.hpp>
#include <linepick/model/drawing.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

struct ImageRequest {
  Camera camera;
  bool has_underlay = false;  // whether to paint the picture that lies under the lines
  bool has_grid = false;
  bool has_lines = true;
  // If this is set, it is given a sentence for each reason why a picture became a placeholder.
  std::function<void(const std::string&)> report_fault{};
};

// Returns an opaque image, with the paper as its background. Throws an Error if it cannot.
using RenderImage = std::function<Image(const Drawing&, const ImageRequest&)>;

// All of the host's services. The defaults do nothing, which suits an editor with no window.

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
