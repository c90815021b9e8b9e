#include "render/canvas/backdrop_renderer.hpp"

#include <linepick/editor/workspace/notice.hpp>

#include "render/colors.hpp"

namespace linepick {

BackdropRenderer::Result BackdropRenderer::paint(const Request& request, const Drawing& drawing,
                                                 const std::optional<Result>& last,
                                                 const Progress& progress) {
  Result result{request, drawing};
  const bool is_same_backdrop = last && last->request.source == request.source &&
                                last->request.paper == request.paper &&
                                has_same_backdrop(*request.source, last->drawing, drawing);
  try {
    result.rasterizer = is_same_backdrop
                            ? last->rasterizer
                            : std::make_shared<const BackdropRasterizer>(backdrop_of(
                                  *request.source, drawing, legible_on(request.paper), progress));
  } catch (const std::exception& error) {
    result.failure = error_message_of(error);
    // An image with no pixels clears the texture.
    result.images.emplace();
  }
  if (!result.rasterizer || (is_same_backdrop && last->request.camera == request.camera))
    return result;
  try {
    const Camera camera = result.rasterizer->limit_zoom(request.camera);
    result.images.emplace(result.rasterizer->paint(BackdropRasterizer::Side::under, camera),
                          result.rasterizer->paint(BackdropRasterizer::Side::over, camera));
  } catch (const std::exception& error) {
    // If the same backdrop was tried before, its last image stays and the user is not told again.
    if (!is_same_backdrop) result.failure = error_message_of(error);
  }
  return result;
}

void BackdropRenderer::collect_job(Workspace& workspace) {
  try {
    last_ = job_->take();
  } catch (const Cancelled&) {
    last_.reset();
  }
  job_.reset();
  if (!last_ || last_->request.source != workspace.source()) return;
  if (!last_->failure.empty())
    workspace.notice.say("The backdrop cannot be shown: " + last_->failure);
  workspace.backdrop_bounds = last_->rasterizer ? last_->rasterizer->bounds() : Box{};
  const auto images = std::exchange(last_->images, std::nullopt);
  if (!images) return;
  const Camera& asked = last_->request.camera;
  const Camera camera = last_->rasterizer ? last_->rasterizer->limit_zoom(asked) : asked;
  under_.set(images->first, camera);
  over_.set(images->second, camera);
}

void BackdropRenderer::update(Workspace& workspace, Paper paper, const Wake& wake) {
  if (job_ && job_->done()) collect_job(workspace);
  if (last_ && last_->request.source != workspace.source()) {
    under_.clear();
    over_.clear();
    last_.reset();
  }
  const Request request{workspace.source(), workspace.version(), workspace.camera, paper};
  if (job_ || !request.source || !request.source->map.has_backdrop ||
      !workspace.settings.show_backdrop || (last_ && last_->request == request))
    return;
  job_.emplace([request, drawing = workspace.drawing(), last = last_](
                   const Progress& progress) { return paint(request, drawing, last, progress); },
               wake);
}

}  // namespace linepick
