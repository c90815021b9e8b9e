// Covers each stroke with a quad along it, or with one square point, which is cheaper for a small
// stroke. There are no vertex attributes: the shader fetches each `StrokeInstance` and its
// `ClipPlanes` (app/render/strokes/primitives.hpp) from buffer textures.
//
// stroke_flags.glsl and stroke_shading.glsl are put in front of this file.

uniform usamplerBuffer strokes;
uniform vec2 target_size;
uniform float margin;  // how far beyond the stroke anything is drawn, in pixels
uniform bool as_points;

flat out vec4 axis;        // the start, and the unit direction
flat out vec4 parameters;  // the length, half width, flags and depth index
flat out vec4 color;

#ifdef CLIPPED
uniform usamplerBuffer clip_planes;
flat out vec4 clip_normals_x;
flat out vec4 clip_normals_y;
flat out vec4 clip_offsets;
#endif

void main() {
  int stroke = as_points ? gl_VertexID : gl_VertexID >> 2;
  axis = uintBitsToFloat(texelFetch(strokes, 2 * stroke));
  uvec4 rest = texelFetch(strokes, 2 * stroke + 1);
  int flags = int(rest.w & 0xffffu);
  parameters = vec4(uintBitsToFloat(rest.xy), flags, rest.w >> 16);
  color = vec4((uvec4(rest.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;

#ifdef CLIPPED
  int first_texel = 3 * (flags >> clip_index_shift);
  clip_normals_x = uintBitsToFloat(texelFetch(clip_planes, first_texel));
  clip_normals_y = uintBitsToFloat(texelFetch(clip_planes, first_texel + 1));
  clip_offsets = uintBitsToFloat(texelFetch(clip_planes, first_texel + 2));
#endif

  vec2 start = axis.xy;
  vec2 direction = axis.zw;
  float span = parameters.x;
  float reach = parameters.y + margin;
  vec2 position;
  if (as_points) {
    gl_PointSize = span * max(abs(direction.x), abs(direction.y)) +
                   2.0 * corner_reach(direction, reach, flags);
    // OpenGL drops a whole point if its centre is outside the target. Moving the centre inside
    // loses none of the target's pixels that the point covered.
    position = clamp(start + 0.5 * span * direction, vec2(0.25), target_size - 0.25);
  } else {
    float along = (gl_VertexID & 1) == 0 ? -reach : span + reach;
    float across = (gl_VertexID & 2) == 0 ? -reach : reach;
    position = start + along * direction + across * vec2(-direction.y, direction.x);
  }
  gl_Position = vec4(2.0 * position / target_size - 1.0, 0.0, 1.0);
}
