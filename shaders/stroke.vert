// Covers each stroke with a quad along it or, if it is small, with one square point, which costs
// less. There are no vertex arrays: the strokes are fetched from a buffer, whose layout is `Stroke`
// in app/render/stroke.hpp.

uniform usamplerBuffer strokes;
uniform vec2 picture_size;
uniform float margin;  // how far beyond the ink anything is drawn, in pixels
uniform bool as_points;

flat out vec4 frame;  // the start, and the unit direction
flat out vec4 shape;  // length, half width, flags, place in the depth buffer
flat out vec4 color;

#ifdef CUTS
uniform usamplerBuffer cuts;
flat out vec4 cuts_x;
flat out vec4 cuts_y;
flat out vec4 cuts_offset;
#endif

const uint round_ends = 5u;

void main() {
  int stroke = as_points ? gl_VertexID : gl_VertexID >> 2;
  frame = uintBitsToFloat(texelFetch(strokes, 2 * stroke));
  uvec4 rest = texelFetch(strokes, 2 * stroke + 1);
  shape = vec4(uintBitsToFloat(rest.xy), rest.w & 0xffffu, rest.w >> 16);
  color = vec4((uvec4(rest.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;

#ifdef CUTS
  int first_texel = 3 * int((rest.w & 0xffffu) >> 6);
  cuts_x = uintBitsToFloat(texelFetch(cuts, first_texel));
  cuts_y = uintBitsToFloat(texelFetch(cuts, first_texel + 1));
  cuts_offset = uintBitsToFloat(texelFetch(cuts, first_texel + 2));
#endif

  float reach = shape.y + margin;
  vec2 place;
  if (as_points) {
    vec2 slope = abs(frame.zw);
    float corner_reach = (rest.w & round_ends) == round_ends ? reach : reach * (slope.x + slope.y);
    gl_PointSize = shape.x * max(slope.x, slope.y) + 2.0 * corner_reach;
    // A point is dropped whole if its middle is off the picture. Moved in, it covers no less of it.
    place = clamp(frame.xy + 0.5 * shape.x * frame.zw, vec2(0.25), picture_size - 0.25);
  } else {
    float along = (gl_VertexID & 1) == 0 ? -reach : shape.x + reach;
    float aside = (gl_VertexID & 2) == 0 ? -reach : reach;
    place = frame.xy + along * frame.zw + aside * vec2(-frame.w, frame.z);
  }
  gl_Position = vec4(2.0 * place / picture_size - 1.0, 0.0, 1.0);
}
