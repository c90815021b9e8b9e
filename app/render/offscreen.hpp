// An OpenGL context that needs no window or display, for the command line and the tests. It is made
// through EGL, and is current on the thread that made it for as long as the object lives.
#pragma once

namespace linepick {

class OffscreenContext {
 public:
  // Throws an Error if the system has no driver that can make one.
  OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  void* display_;
  void* context_ = nullptr;
};

}  // namespace linepick
