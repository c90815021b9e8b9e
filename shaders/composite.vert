// Maps a rectangle of a texture to a rectangle of the viewport, as a strip of four vertices. Each
// rectangle is given as left, top, right and bottom, in fractions of the whole.

uniform vec4 source;
uniform vec4 target;

out vec2 uv;

#ifdef COVERED
uniform vec4 cover_source;  // the rectangle of the cover that the whole viewport shows
out vec2 cover_uv;
#endif

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = mix(source.xy, source.zw, corner);
#ifdef COVERED
  cover_uv = mix(cover_source.xy, cover_source.zw, mix(target.xy, target.zw, corner));
#endif
  gl_Position = vec4((2.0 * mix(target.xy, target.zw, corner) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
