// Computes where a fill's edges cross a pixel, and the colour of its gradient there. The GPU and
// the software rasteriser both run this. It keeps to the rules at the top of stroke_shading.glsl.
//
// A pixel has 16 samples, each on a *sample row* of its own. Every sample gets an exact winding
// number, and the pixel's coverage is the fraction of them that the fill rule accepts. So a fill
// that crosses or doubles back on itself is painted by its rule, and shapes that share an edge
// share its samples. app/render/fills/tiled_fill.hpp describes the data.
//
// Whoever includes this supplies the type `FillData`, and `vec4 texel_at(FillData, int)`.

const int samples_per_pixel = 16;

// Returns how far the row's sample is from the left of its pixel. The hexadecimal digits are the
// columns of the standard pattern for 16x multisampling, from the top row down.
float sample_offset(int row) {
  int digits = (row & 8) == 0 ? 0x184BF73C : 0x095D2A6E;
  return (float((digits >> (28 - 4 * (row & 7))) & 15) + 0.5f) / 16.0f;
}

// An edge runs from sample row `x` to sample row `y`, and crosses the lesser of the two but not the
// greater. It does so at `z` pixels from the left, and moves right by `w` for each further row.
int top_row_of(vec4 edge) { return int(min(edge.x, edge.y)); }
int end_row_of(vec4 edge) { return int(max(edge.x, edge.y)); }
int direction_of(vec4 edge) { return edge.y > edge.x ? 1 : -1; }

// In a row that it crosses, the edge adds its direction to the winding number of every pixel whose
// column is at least this.
float crossing_column(vec4 edge, int row) {
  return edge.z + edge.w * float(row - top_row_of(edge)) - sample_offset(row);
}

// A sample is inside if its winding number has any of these bits.
int winding_mask(bool is_even_odd) { return is_even_odd ? 1 : 0xffff; }

// This stands for the offset of a point that a radial gradient does not reach.
const float no_offset = 1e30f;

// Solves a t^2 - 2 b t + c = 0 for the circle of offset t that passes through the point, as
// `Gradient::color_at` does. `focus` holds the focal point, the focal radius and the coefficient a.
// The first form of the root stays accurate as the focus nears the outer circle, where a is 0.
float radial_offset(vec2 point, vec4 focus) {
  vec2 from_focus = vec2(point.x - focus.x, point.y - focus.y);
  float growth = 1.0f - focus.z;
  float a = focus.w;
  float b = growth * focus.z - dot(from_focus, vec2(focus.x, focus.y));
  float c = dot(from_focus, from_focus) - focus.z * focus.z;
  float discriminant = b * b - a * c;
  if (discriminant < 0.0f || (a == 0.0f && b <= 0.0f)) return no_offset;
  float root = sqrt(discriminant);
  float offset = a <= 0.0f && b > 0.0f ? c / (b + root) : b / a + root / abs(a);
  return focus.z + offset * growth < 0.0f ? no_offset : offset;
}

// `spread` is 0 to pad, 1 to reflect and 2 to repeat.
float spread_offset(float offset, int spread) {
  if (spread == 0) return clamp(offset, 0.0f, 1.0f);
  if (spread == 2) return offset - floor(offset);
  return abs(offset - 2.0f * floor(offset / 2.0f + 0.5f));
}

// Returns the colour, not premultiplied, at a point of the target. From the texel `first` on, a
// gradient has:
//   the two axes of the transform from pixels to its own space;
//   that transform's origin, the spread, and the number of stops (negative if it is radial);
//   the focus;
//   and two texels for each stop: its offset, and its colour.
vec4 gradient_color(FillData data, int first, vec2 pixel) {
  vec4 axes = texel_at(data, first);
  vec4 rest = texel_at(data, first + 1);
  vec2 point = vec2(axes.x * pixel.x + axes.z * pixel.y + rest.x,
                    axes.y * pixel.x + axes.w * pixel.y + rest.y);
  float offset = rest.w < 0.0f ? radial_offset(point, texel_at(data, first + 2)) : point.x;
  if (!(abs(offset) < no_offset)) return vec4(0.0f, 0.0f, 0.0f, 0.0f);
  offset = spread_offset(offset, int(rest.z));

  // A binary search finds the two neighbouring stops that the offset lies between.
  int stops = first + 3;
  int before = 0;
  int after = int(abs(rest.w)) - 1;
  while (after - before > 1) {
    int middle = (before + after) / 2;
    bool is_past = texel_at(data, stops + 2 * middle).x <= offset;
    before = is_past ? middle : before;
    after = is_past ? after : middle;
  }
  float from = texel_at(data, stops + 2 * before).x;
  float to = texel_at(data, stops + 2 * after).x;
  float share = offset >= to ? 1.0f : max(offset - from, 0.0f) / max(to - from, 1e-20f);
  return texel_at(data, stops + 2 * before + 1) * (1.0f - share) +
         texel_at(data, stops + 2 * after + 1) * share;
}
