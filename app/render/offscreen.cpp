#include "render/offscreen.hpp"

#include <array>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>

#include <linepick/model/error.hpp>

namespace linepick {

OffscreenContext::OffscreenContext()
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
  constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                             3,
                                             EGL_CONTEXT_MINOR_VERSION,
                                             3,
                                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                             EGL_NONE};
  if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE &&
      eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
    context_ = eglCreateContext(display_, nullptr, nullptr, attributes.data());
  }
  if (context_ == nullptr || eglMakeCurrent(display_, nullptr, nullptr, context_) != EGL_TRUE ||
      gladLoadGL(eglGetProcAddress) == 0) {
    throw Error(
        "drawing without a window needs OpenGL 3.3 through Mesa's EGL, and it did not start");
  }
}

// The display is left open: it belongs to the process, and is shared with any other context.
OffscreenContext::~OffscreenContext() {
  eglMakeCurrent(display_, nullptr, nullptr, nullptr);
  eglDestroyContext(display_, context_);
}

}  // namespace linepick
