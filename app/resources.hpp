// The shaders and fonts that are built into the program. Each function returns one whole file.
#pragma once

#include <string_view>

namespace linepick::resources {

std::string_view data_texture();
std::string_view fill_shading();
std::string_view layer_fragment_shader();
std::string_view stroke_flags();
std::string_view stroke_shading();
std::string_view stroke_vertex_shader();
std::string_view stroke_fragment_shader();
std::string_view composite_vertex_shader();
std::string_view composite_fragment_shader();

std::string_view text_font();
std::string_view bold_font();
std::string_view icon_font();

}  // namespace linepick::resources
