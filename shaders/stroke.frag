// Shades one pixel of a stroke or, with FILLS, of a tile of a fill or a picture. The geometry is
// in the .glsl files, which are put in front of this one.
//
// It is compiled for each of COLOR, COLOR_ONCE and DISTANCE_FIELD, both with and without CLIPPED.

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

// Of the depth's 24 bits, 15 hold the depth index (which is higher for each later path), and 9 the
// `depth_level`.
float depth_of(int level) { return (512.0 * parameters.w + float(level)) / 16777216.0; }

#ifdef FILLS
uniform highp usampler2D fill_data;

// For a tile, `axis` is the rectangle.
vec4 shade_picture(int first_texel) {
  ivec2 place = ivec2(gl_FragCoord.xy - axis.xy);
  int index = place.y * int(axis.z - axis.x) + place.x;
  uint bytes = bits_at(fill_data, first_texel + (index >> 2))[index & 3];
  return vec4((uvec4(bytes) >> uvec4(0, 8, 16, 24)) & 0xffu) * (color.a / 255.0);
}

vec4 shade_tile(int first_texel, int gradient_texel) {
  if (gradient_texel == picture_tile) return shade_picture(first_texel);
  vec4 header = texel_at(fill_data, first_texel);
  float column = floor(gl_FragCoord.x);
  int first_row = samples_per_pixel * int(gl_FragCoord.y);
  int windings[samples_per_pixel];
  for (int i = 0; i < samples_per_pixel; ++i) windings[i] = int(header.y);

  for (int index = 1; index <= int(header.x); ++index) {
    vec4 edge = texel_at(fill_data, first_texel + index);
    int top = top_row_of(edge) - first_row;
    int end = end_row_of(edge) - first_row;
    if (top >= samples_per_pixel || end <= 0) continue;
    for (int i = 0; i < samples_per_pixel; ++i) {
      bool is_crossed = i >= top && i < end && column >= crossing_column(edge, first_row + i);
      windings[i] += is_crossed ? direction_of(edge) : 0;
    }
  }

  int mask = winding_mask(header.z != 0.0);
  int inside = 0;
  for (int i = 0; i < samples_per_pixel; ++i) inside += (windings[i] & mask) != 0 ? 1 : 0;
  vec4 paint = gradient_texel == plain_tile
                   ? vec4(color.rgb, 1.0)
                   : gradient_color(fill_data, gradient_texel, gl_FragCoord.xy);
  return vec4(paint.rgb, 1.0) * (paint.a * color.a * float(inside) / float(samples_per_pixel));
}
#endif

void main() {
  int flags = int(parameters.z);
#ifdef FILLS
  if (has_flags(flags, fill_tile)) {
    pixel = shade_tile(int(parameters.x), int(parameters.y));
#ifdef COLOR_ONCE
    gl_FragDepth = depth_of(1);
#endif
    return;
  }
#endif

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
  bool is_prepass = has_flags(flags, depth_prepass);
  gl_FragDepth = depth_of(depth_level(coverage, is_prepass));
  if (is_prepass) pixel = vec4(0.0);
#endif
#endif
}
