// An OpenGL context with no window and no display, current for as long as this lives.
#pragma once

namespace linepick {

class OffscreenContext {
 public:
  // Throws an Error if the system has no driver that can do it.
  OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  void* display_;
  void* context_ = nullptr;
};

}  // namespace linepick
