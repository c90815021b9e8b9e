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

const uint round_ends = 5u;

void main() {
  int stroke = as_points ? gl_VertexID : gl_VertexID >> 2;
  frame = uintBitsToFloat(texelFetch(strokes, 2 * stroke));
  uvec4 rest = texelFetch(strokes, 2 * stroke + 1);
  shape = vec4(uintBitsToFloat(rest.xy), rest.w & 0xffffu, rest.w >> 16);
  color = vec4((uvec4(rest.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;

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
