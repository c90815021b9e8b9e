// Keeps the two textures of the backdrop (a file's text and pictures) up to date for the canvas.
//
// Building the backdrop's SVG, parsing it and rasterising it are all done on another thread, one
// job at a time. Each job is given the last one's result, and parses again only if the backdrop has
// changed.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace/workspace.hpp>

#include "render/backdrop_rasterizer.hpp"
#include "render/textures/async_texture.hpp"

namespace linepick {

class BackdropRenderer {
 public:
  // Collects a finished job and starts the next, without waiting. It sets the workspace's backdrop
  // bounds, and reports any failure in the workspace's notice. `paper` is the canvas's light or
  // dark background. `wake` is called when a job finishes.
  void update(Workspace& workspace, Paper paper, const Wake& wake);
  bool working() const { return job_.has_value(); }
  // These go under and over the drawing.
  std::optional<TextureView> under() const { return under_.view(); }
  std::optional<TextureView> over() const { return over_.view(); }

 private:
  // Everything that the image depends on.
  struct Request {
    SharedSource source;  // the file that the drawing was read from
    Version version;
    Camera camera;
    Paper paper;

    friend bool operator==(const Request&, const Request&) = default;
  };

  struct Result {
    Request request;
    Drawing drawing{};
    std::shared_ptr<const BackdropRasterizer> rasterizer{};  // null if parsing failed
    std::optional<std::pair<Image, Image>> images{};  // under and over; absent to keep the last
    std::string failure{};
  };

  static Result paint(const Request& request, const Drawing& drawing,
                      const std::optional<Result>& last, const Progress& progress);
  void collect_job(Workspace& workspace);

  std::optional<Result> last_;
  ImageTexture under_;
  ImageTexture over_;
  std::optional<Job<Result>> job_;
};

}  // namespace linepick
