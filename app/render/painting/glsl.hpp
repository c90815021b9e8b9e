// The few types and built-in functions of GLSL that the shading code in shaders/ needs in order to
// compile as C++.
#pragma once

#include <algorithm>
#include <cmath>

namespace linepick::glsl {

using std::abs;
using std::floor;
using std::sqrt;

inline float min(float a, float b) {
  return std::min(a, b);
}
inline float max(float a, float b) {
  return std::max(a, b);
}
inline float clamp(float value, float low, float high) {
  return min(max(value, low), high);
}

struct Vec2 {
  float x, y;
};
using vec2 = Vec2;

inline float dot(vec2 a, vec2 b) {
  return a.x * b.x + a.y * b.y;
}
inline float length(vec2 v) {
  return std::sqrt(dot(v, v));
}

struct Vec4 {
  float x, y, z, w;
};
using vec4 = Vec4;

inline vec4 operator+(vec4 a, vec4 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
inline vec4 operator-(vec4 a, vec4 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
}
inline vec4 operator*(vec4 v, float k) {
  return {v.x * k, v.y * k, v.z * k, v.w * k};
}

}  // namespace linepick::glsl
