// Shades a stroke by the distance to its ink: a rectangle, lengthened at square ends, together with
// a disc at each round end. That is `distance_to_ink` of a plain segment, in pixels. With CUTS, four
// straight cuts make any of the convex pieces of core/linepick/geometry/ink.hpp out of it.
//
// It is compiled with INK, ONCE or FIELD, and each of those with CUTS and without.

uniform float margin;

flat in vec4 frame;
flat in vec4 shape;
flat in vec4 color;

#ifdef CUTS
flat in vec4 cuts_x;
flat in vec4 cuts_y;
flat in vec4 cuts_offset;
#endif

out vec4 pixel;

const int round_a = 1, square_a = 2, round_b = 4, square_b = 8, abuts = 16, masks = 32;

bool has(int flag) { return (int(shape.z) & flag) != 0; }

// How much of a pixel lies inside an edge that its centre is so far outside of.
float inside(float outside) { return clamp(0.5 - outside, 0.0, 1.0); }

void main() {
  float span = shape.x;
  float half_width = shape.y;
  vec2 away = gl_FragCoord.xy - frame.xy;
  float along = dot(away, frame.zw);
  float aside = abs(away.y * frame.z - away.x * frame.w);

  float before = -along - (has(square_a) ? half_width : 0.0);
  float after = along - span - (has(square_b) ? half_width : 0.0);
  float beside = aside - half_width;
  float to_round_end = min(has(round_a) ? abs(along) : 1e12, has(round_b) ? abs(along - span) : 1e12);
  float outside_disc = length(vec2(to_round_end, aside)) - half_width;

#ifdef CUTS
  vec4 past_cuts = cuts_x * gl_FragCoord.x + cuts_y * gl_FragCoord.y - cuts_offset;
  float cut_off = max(max(past_cuts.x, past_cuts.y), max(past_cuts.z, past_cuts.w));
#else
  const float cut_off = -1e12;
#endif

#ifdef FIELD
  // Nearness to the ink, from 0 at the margin to 1 just inside. Blending keeps the greatest.
  vec2 beyond = vec2(max(before, after), beside);
  float outside_rectangle = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
  float outside = max(min(outside_rectangle, outside_disc), cut_off);
  pixel = vec4((margin - outside) / (margin + 1.0));
#else
  // A fine path may cross one pixel with many segments. Each takes its share of the pixel's length,
  // weighted so that the shares, blended one over another, come to about one line's worth.
  float share = inside(before) + inside(after) - 1.0;
  float across = inside(beside);
  if (has(abuts)) share /= 1.0 - 0.65 * across * color.a * (1.0 - share);

  float coverage = min(max(share * across, inside(outside_disc)), inside(cut_off));
  pixel = vec4(color.rgb, 1.0) * (color.a * coverage);

#ifdef ONCE
  // A translucent path is drawn twice. The masking pass leaves each pixel's greatest coverage in the
  // depth buffer; in the next, only the first fragment to match it gets half a step further.
  float level = 2.0 * round(255.0 * coverage) + (has(masks) ? 0.0 : 1.0);
  gl_FragDepth = (512.0 * shape.w + level) / 16777216.0;
  if (has(masks)) pixel = vec4(0.0);
#endif
#endif
}
