// Copies an offscreen layer at some opacity, pixel for pixel. The blend function does the rest.

uniform sampler2D image;
uniform float opacity;

out vec4 pixel;

void main() { pixel = texelFetch(image, ivec2(gl_FragCoord.xy), 0) * opacity; }
