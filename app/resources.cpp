#include "resources.hpp"

#include <linepick/platform/embedding.hpp>

namespace linepick::resources {

EMBED(data_texture, SHADERS "data_texture.glsl")
EMBED(fill_shading, SHADERS "fill_shading.glsl")
EMBED(layer_fragment_shader, SHADERS "layer.frag")
EMBED(stroke_flags, SHADERS "stroke_flags.glsl")
EMBED(stroke_shading, SHADERS "stroke_shading.glsl")
EMBED(stroke_vertex_shader, SHADERS "stroke.vert")
EMBED(stroke_fragment_shader, SHADERS "stroke.frag")
EMBED(composite_vertex_shader, SHADERS "composite.vert")
EMBED(composite_fragment_shader, SHADERS "composite.frag")

EMBED(text_font, TEXT_FONT)
EMBED(bold_font, BOLD_FONT)
EMBED(icon_font, ICON_FONT)

}  // namespace linepick::resources
