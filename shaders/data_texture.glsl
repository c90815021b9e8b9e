// Reads a `gl::DataTexture` (app/render/gl.hpp), which is an array of 16-byte texels that is laid
// out in rows of 2,048. It stands in for a buffer texture, which OpenGL ES 3.0 lacks.

#define FillData highp usampler2D

uvec4 bits_at(highp usampler2D data, int index) {
  return texelFetch(data, ivec2(index & 2047, index >> 11), 0);
}

vec4 texel_at(highp usampler2D data, int index) { return uintBitsToFloat(bits_at(data, index)); }
