// Computes how much of a pixel a stroke covers. The GPU and the software rasteriser both run this.
//
// A stroke is a rectangle, lengthened at each square cap, together with a disc at each round cap.
// Up to four clip planes can cut any other convex shape, such as a join, out of it. Antialiasing is
// analytic: coverage falls from 1 to 0 over one pixel of signed distance, centred on each edge. All
// lengths are in pixels, and all distances are positive outside. `distance_to_ink`, which picking
// uses, describes the same shape.
//
// This file must stay valid as GLSL 3.30, GLSL ES 3.00 and C++. So floats need their `f`, there are
// no swizzles, `out` parameters or struct constructors, and the only built-ins are those in
// app/render/painting/glsl.hpp. Branch only on what is constant over a stroke, since the software
// rasteriser relies on the compiler to vectorise the rest. stroke_flags.glsl comes first.

const float far_away = 1e12f;

bool has_flags(int flags, int wanted) { return (flags & wanted) == wanted; }

// Returns how far the stroke extends beyond the bounding box of its centre line, along x or y.
// `reach` is its half width plus any margin.
float corner_reach(vec2 direction, float reach, int flags) {
  if (has_flags(flags, round_a | round_b)) return reach;
  return reach * (abs(direction.x) + abs(direction.y));
}

// Rotates an offset from the stroke's start, so that x runs along the stroke and y across it.
vec2 to_stroke_axes(vec2 offset, vec2 direction) {
  return vec2(dot(offset, direction), offset.y * direction.x - offset.x * direction.y);
}

// A stroke in its own axes, with its flags turned into numbers.
struct StrokeShape {
  float span;  // the length of the centre line
  float half_width;
  float extension_a;  // how far a square cap lengthens the rectangle
  float extension_b;
  float disc_a;  // the x of a round cap's centre, which is far away if there is no such cap
  float disc_b;
  float abutting_gain;  // see `stroke_coverage`
};

// `alpha` is that of the stroke's colour, from 0 to 255.
StrokeShape make_shape(float span, float half_width, int flags, float alpha) {
  StrokeShape shape;
  shape.span = span;
  shape.half_width = half_width;
  shape.extension_a = has_flags(flags, square_a) ? half_width : 0.0f;
  shape.extension_b = has_flags(flags, square_b) ? half_width : 0.0f;
  shape.disc_a = has_flags(flags, round_a) ? 0.0f : far_away;
  shape.disc_b = has_flags(flags, round_b) ? span : far_away;
  shape.abutting_gain = has_flags(flags, abutting) ? 0.65f * alpha / 255.0f : 0.0f;
  return shape;
}

// The signed distances from a point to the edges of the rectangle, and to the nearer disc.
struct EdgeDistances {
  float start;
  float end;
  float side;
  float disc;
};

// `point` is in the stroke's axes.
EdgeDistances edge_distances(StrokeShape shape, vec2 point) {
  float along = point.x;
  float across = abs(point.y);
  float to_disc = min(abs(along - shape.disc_a), abs(along - shape.disc_b));

  EdgeDistances distances;
  distances.start = -shape.extension_a - along;
  distances.end = along - shape.span - shape.extension_b;
  distances.side = across - shape.half_width;
  distances.disc = length(vec2(to_disc, across)) - shape.half_width;
  return distances;
}

// Returns the greatest of the signed distances from a point of the target to four clip planes.
float clip_distance(vec4 normals_x, vec4 normals_y, vec4 offsets, vec2 point) {
  vec4 each = normals_x * point.x + normals_y * point.y - offsets;
  return max(max(each.x, each.y), max(each.z, each.w));
}

// Returns the fraction of a pixel that is inside an edge, given the signed distance of its centre.
float edge_coverage(float signed_distance) { return clamp(0.5f - signed_distance, 0.0f, 1.0f); }

// Returns the fraction of a pixel that the stroke covers, before clipping.
//
// Many short segments of a thin path may cross one pixel, and each covers only its share of the
// pixel's length. Blending one over another gives less than their sum, so the path would look too
// pale. The divisor raises each share until together they come to about one whole line. It is 1
// unless the stroke is `abutting`.
float stroke_coverage(StrokeShape shape, EdgeDistances distances) {
  float lengthwise = edge_coverage(distances.start) + edge_coverage(distances.end) - 1.0f;
  float crosswise = edge_coverage(distances.side);
  float divisor = 1.0f - shape.abutting_gain * crosswise * (1.0f - lengthwise);
  return max(lengthwise * crosswise / divisor, edge_coverage(distances.disc));
}

// Returns the low 9 bits of a translucent path's depth: 8 for the coverage and 1 for the pass. The
// depth test is "greater", so the prepass leaves each pixel's greatest coverage in the buffer. In
// the second pass only the first fragment with that coverage exceeds it.
int depth_level(float coverage, bool is_prepass) {
  return 2 * int(floor(255.0f * coverage + 0.5f)) + (is_prepass ? 0 : 1);
}
