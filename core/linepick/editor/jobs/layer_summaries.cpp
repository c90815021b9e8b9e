#include <linepick/editor/jobs/layer_summaries.hpp>

namespace linepick {

LayerSummaries::LayerSummaries(const Workspace& workspace, Wake wake)
    : workspace_(workspace),
      query_([this] { return is_big() ? std::optional(workspace_.version()) : std::nullopt; },
             std::move(wake)) {}

// A smaller drawing is summarised in less than a millisecond, so it needs no job.
bool LayerSummaries::is_big() const {
  return workspace_.drawing().size() > 20'000;
}

void LayerSummaries::update() {
  query_.update([this] {
    return [drawing = workspace_.drawing()](const Progress& progress) {
      return summarise_layers(drawing, progress);
    };
  });
  if (version_ == workspace_.version()) return;
  if (is_big() && !query_.result()) {
    const bool has_same_layers = version_ && version_->generation == workspace_.generation() &&
                                 latest_.size() == workspace_.properties().layers.size();
    if (!has_same_layers) latest_.clear();
    return;
  }
  latest_ = is_big() ? *query_.result() : summarise_layers(workspace_.drawing());
  version_ = workspace_.version();
}

}  // namespace linepick
