// Shows a kept picture. With RINGS, the picture is a field of nearness to some ink, and what is shown
// is a fine ring with a pale band inside it: whatever is behind, one of them stands out. Lines may be
// too close together for either, so the very edge of the ink is tinted too.

uniform sampler2D picture;
uniform vec3 ring_color;
uniform float opacity;
uniform float margin;  // as the field was drawn with

in vec2 place;

out vec4 pixel;

void main() {
  pixel = texture(picture, place) * opacity;

#ifdef RINGS
  float outside_ink = margin - pixel.r * (margin + 1.0);
  float in_ring = clamp(outside_ink - 0.32 * margin + 0.5, 0.0, 1.0);
  vec4 rings = vec4(mix(vec3(1.0), ring_color, mix(0.2, 1.0, in_ring)), 1.0);
  vec4 tint = vec4(ring_color, 1.0) * clamp(outside_ink + 1.0, 0.0, 0.5);
  pixel = mix(tint, rings, clamp(outside_ink + 0.5, 0.0, 1.0)) * clamp(margin - outside_ink, 0.0, 1.0);
#endif
}
