// Shades one pixel of a stroke. The geometry is in stroke_shading.glsl, which is put in front of
// this file, after stroke_flags.glsl.
//
// It is compiled once for each `ShaderMode` (COLOR, COLOR_ONCE or DISTANCE_FIELD), both with and
// without CLIPPED.

uniform float margin;  // how far beyond the ink (the stroke's own area) to draw, in pixels

// stroke.vert describes these.
flat in vec4 axis;
flat in vec4 parameters;
flat in vec4 color;

#ifdef CLIPPED
flat in vec4 clip_normals_x;
flat in vec4 clip_normals_y;
flat in vec4 clip_offsets;
#endif

out vec4 pixel;

void main() {
  int flags = int(parameters.z);
  StrokeShape shape = make_shape(parameters.x, parameters.y, flags, 255.0 * color.a);
  EdgeDistances distances =
      edge_distances(shape, to_stroke_axes(gl_FragCoord.xy - axis.xy, axis.zw));

#ifdef CLIPPED
  float to_clip = clip_distance(clip_normals_x, clip_normals_y, clip_offsets, gl_FragCoord.xy);
#else
  const float to_clip = -far_away;
#endif

#ifdef DISTANCE_FIELD
  // The value runs from 0 at the margin to 1 at one pixel inside the ink. Blending keeps the
  // greatest, which is that of the nearest ink.
  vec2 beyond = vec2(max(distances.start, distances.end), distances.side);
  float to_rectangle = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
  float to_ink = max(min(to_rectangle, distances.disc), to_clip);
  pixel = vec4((margin - to_ink) / (margin + 1.0));
#else
  float coverage = min(stroke_coverage(shape, distances), edge_coverage(to_clip));
  pixel = vec4(color.rgb, 1.0) * (color.a * coverage);

#ifdef COLOR_ONCE
  // Of the depth's 24 bits, 15 hold the depth index (which is higher for each later path), 8 the
  // coverage and 1 the pass. The depth test is "greater", so the prepass leaves each pixel's
  // greatest coverage in the buffer. In the second pass only the first fragment with that coverage
  // exceeds it.
  bool is_prepass = has_flags(flags, depth_prepass);
  float level = 2.0 * round(255.0 * coverage) + (is_prepass ? 0.0 : 1.0);
  float depth_index = parameters.w;
  gl_FragDepth = (512.0 * depth_index + level) / 16777216.0;
  if (is_prepass) pixel = vec4(0.0);
#endif
#endif
}
