// Keeps a picture of the backdrop in step with the workspace. All of the work is done on another
// thread, and meanwhile the last picture is shown, moved and scaled to suit.
#pragma once

#include <linepick/editor/jobs/job.hpp>
#include <linepick/editor/workspace.hpp>

#include "render/backdrop_rasterizer.hpp"
#include "render/textures/async_texture.hpp"

namespace linepick {

class BackdropRenderer {
 public:
  // Never waits. `wake` is called when there is a new picture to take up.
  void update(Workspace& space, Paper paper, const Wake& wake);
  bool working() const { return job_.has_value(); }
  std::optional<CachedTexture::View> view() const { return shown_.view(); }

 private:
  // What a picture is of.
  struct Subject {
    SharedSource source;
    Version version;
    Camera camera;
    Paper paper;

    friend bool operator==(const Subject&, const Subject&) = default;
  };

  // Each job hands this on to the next, which has nothing to read again unless an edit concerns it.
  struct Outcome {
    Subject subject;
    Drawing drawing{};
    std::shared_ptr<const BackdropRasterizer> rasterizer{};
    std::optional<Image> image{};  // absent if the last one is still the best there is
    std::string failure{};
  };

  static Outcome paint(const Subject& subject, const Drawing& drawing,
                       const std::optional<Outcome>& last, const Progress& progress);
  void take_up(Workspace& space);

  std::optional<Outcome> last_;
  ImageTexture shown_;
  std::optional<Job<Outcome>> job_;
};

}  // namespace linepick
