// Keeps each layer's colours, widths and length up to date for the Layers panel. For a big drawing
// they are computed in the background.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/query/layer_summary.hpp>

namespace linepick {

class LayerSummaries {
 public:
  LayerSummaries(const Workspace& workspace, Wake wake);

  // Call this in each frame that shows the summaries. It never waits for a job.
  void update();
  bool working() const { return query_.working(); }
  // Returns the layer's summary, which is out of date while a job runs. During that time it returns
  // null instead if the number of layers has changed or another drawing has been opened.
  const LayerSummary* of(LayerId layer) const {
    return layer < latest_.size() ? &latest_[layer] : nullptr;
  }

 private:
  using Summaries = std::vector<LayerSummary>;

  bool is_big() const;

  const Workspace& workspace_;
  BackgroundQuery<Version, Summaries> query_;
  Summaries latest_;
  std::optional<Version> version_;  // the version that `latest_` describes
};

}  // namespace linepick
