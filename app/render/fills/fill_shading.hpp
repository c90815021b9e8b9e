// Compiles shaders/fill_shading.glsl as C++.
#pragma once

#include "render/painting/glsl.hpp"

namespace linepick::glsl {

using FillData = const vec4*;

inline vec4 texel_at(FillData data, int index) {
  return data[index];
}

// GLSL has no `inline`, so each file that includes this needs its own copies of the functions.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
namespace {  // NOLINT(cert-dcl59-cpp,google-build-namespaces)
#include "shaders/fill_shading.glsl"
}  // namespace
#pragma GCC diagnostic pop

}  // namespace linepick::glsl
