// Covers each stroke with a quad along it, or with one square point, which is cheaper for a small
// stroke. There are no vertex attributes: the shader fetches each `StrokeInstance` and its
// `ClipPlanes` (app/render/strokes/primitives.hpp) from textures. With FILLS, an instance may also
// be a `TileInstance` (app/render/painting/batch.hpp), whose quad is exactly its rectangle.
//
// The .glsl files are put in front of this one.

uniform highp usampler2D strokes;
uniform vec2 target_size;
uniform float margin;  // how far beyond the stroke anything is drawn, in pixels
uniform bool as_points;

flat out vec4 axis;        // the start, and the unit direction
flat out vec4 parameters;  // the length, half width, flags and depth index
flat out vec4 color;

#ifdef CLIPPED
uniform highp usampler2D clip_planes;
flat out vec4 clip_normals_x;
flat out vec4 clip_normals_y;
flat out vec4 clip_offsets;
#endif

void main() {
  int stroke = as_points ? gl_VertexID : gl_VertexID >> 2;
  axis = texel_at(strokes, 2 * stroke);
  uvec4 rest = bits_at(strokes, 2 * stroke + 1);
  int flags = int(rest.w & 0xffffu);
  parameters = vec4(uintBitsToFloat(rest.xy), flags, rest.w >> 16);
  color = vec4((uvec4(rest.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;

#ifdef CLIPPED
  int first_texel = 3 * (flags >> clip_index_shift);
  clip_normals_x = texel_at(clip_planes, first_texel);
  clip_normals_y = texel_at(clip_planes, first_texel + 1);
  clip_offsets = texel_at(clip_planes, first_texel + 2);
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
#ifdef FILLS
  if (has_flags(flags, fill_tile))
    position = mix(axis.xy, axis.zw, vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1));
#endif
  gl_Position = vec4(2.0 * position / target_size - 1.0, 0.0, 1.0);
}
