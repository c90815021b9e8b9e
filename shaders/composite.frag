// Draws a premultiplied texture at some opacity.
//
// With HIGHLIGHT, the texture is a distance field from stroke.frag, and this draws an outline round
// its ink (the area that the lines cover): a coloured ring with a pale band inside, so that one of
// the two stands out on any background. Dense lines leave no room for either, so the edge of the
// ink is tinted too.
//
// With COVERED, the texture goes under a second one, which the viewport already shows. Wherever the
// texture hides the viewport, the cover is put back on top of it, as by the operator "atop".

uniform sampler2D image;
uniform vec3 highlight_color;
uniform float opacity;
uniform float margin;  // the one that the distance field was drawn with, in pixels

in vec2 uv;

#ifdef COVERED
uniform sampler2D cover;
in vec2 cover_uv;
#endif

out vec4 pixel;

void main() {
  pixel = texture(image, uv) * opacity;

#ifdef COVERED
  vec4 over = texture(cover, cover_uv);
  pixel = over * pixel.a + pixel * (1.0 - over.a);
#endif

#ifdef HIGHLIGHT
  // This undoes the encoding in stroke.frag, and gives a signed distance in pixels.
  float to_ink = margin - pixel.r * (margin + 1.0);
  // The pale band takes the inner 32% of the margin, and has a fifth of the highlight's colour.
  float in_ring = clamp(to_ink - 0.32 * margin + 0.5, 0.0, 1.0);
  vec4 outline = vec4(mix(vec3(1.0), highlight_color, mix(0.2, 1.0, in_ring)), 1.0);
  vec4 tint = vec4(highlight_color, 1.0) * clamp(to_ink + 1.0, 0.0, 0.5);
  pixel = mix(tint, outline, clamp(to_ink + 0.5, 0.0, 1.0)) * clamp(margin - to_ink, 0.0, 1.0);
#endif
}
