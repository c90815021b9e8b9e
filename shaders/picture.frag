// Shows a kept picture. With OUTLINE, the picture is a field of nearness to some ink, and what is
// shown is a coloured ring round a white one: whatever is behind, one of them stands out.

uniform sampler2D picture;
uniform vec3 ring_color;
uniform float opacity;
uniform float margin;  // as the field was drawn with

in vec2 place;

out vec4 pixel;

void main() {
  pixel = texture(picture, place) * opacity;

#ifdef OUTLINE
  float outside_ink = margin - pixel.r * (margin + 1.0);
  float in_rings = clamp(outside_ink + 0.5, 0.0, 1.0) * clamp(margin - outside_ink, 0.0, 1.0);
  float in_outer_ring = clamp(outside_ink - 0.28 * margin + 0.5, 0.0, 1.0);
  pixel = vec4(mix(vec3(1.0), ring_color, in_outer_ring), 1.0) * in_rings;
#endif
}
