// Places part of a kept picture on the canvas. Both rectangles are left, top, right, bottom, in 0..1.

uniform vec4 source;
uniform vec4 target;

out vec2 place;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  place = mix(source.xy, source.zw, corner);
  gl_Position = vec4((2.0 * mix(target.xy, target.zw, corner) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
