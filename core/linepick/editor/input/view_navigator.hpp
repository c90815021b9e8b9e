// Pans and zooms the view, whichever tool is active. A drag pans if it is made with the middle
// button, or with the left while Space is held. The wheel zooms about the pointer.
#pragma once

#include <cmath>
#include <optional>

#include <linepick/editor/input/events.hpp>
#include <linepick/editor/workspace/camera.hpp>

namespace linepick {

class ViewNavigator {
 public:
  explicit ViewNavigator(Camera& camera) : camera_(camera) {}

  // These two return whether the button starts or ends a pan, and so is not for the tool.
  bool press(Button button) {
    const bool pans = button == Button::middle || (button == Button::left && space_held_);
    if (pans) panning_with_ = button;
    return pans;
  }
  bool release(Button button) {
    const bool was_panning = panning_with_ == button;
    if (was_panning) panning_with_.reset();
    return was_panning;
  }
  // `by` is in screen points.
  void move(Point by) {
    if (panning_with_) camera_.pan(by);
  }
  void zoom(const Wheel& wheel) { camera_.zoom_at(wheel.at, std::pow(1.25, wheel.steps)); }
  void hold_space(bool is_held) { space_held_ = is_held; }
  void release_all() {
    panning_with_.reset();
    space_held_ = false;
  }

  bool is_panning() const { return panning_with_.has_value(); }
  bool shows_hand() const { return is_panning() || space_held_; }

 private:
  Camera& camera_;
  std::optional<Button> panning_with_;
  bool space_held_ = false;
};

}  // namespace linepick
