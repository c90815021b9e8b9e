// Keeps each layer's colours, widths and length up to date: for a big drawing, in the background.
#pragma once

#include <linepick/editor/jobs/background_query.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/query/layer_summary.hpp>

namespace linepick {

class LayerSummaries {
 public:
  LayerSummaries(const Workspace& workspace, Wake wake);

  // Never waits.
  void update();
  bool working() const { return query_.working(); }
  // Until the work is done, it is that of the layer which was in that place before, or null.
  const LayerSummary* of(LayerId layer) const {
    return layer < latest_.size() ? &latest_[layer] : nullptr;
  }

 private:
  using Summaries = std::vector<LayerSummary>;

  bool is_big() const;

  const Workspace& space_;
  BackgroundQuery<Version, Summaries> query_;
  Summaries latest_;
  std::optional<Version> version_;  // of those
};

}  // namespace linepick
