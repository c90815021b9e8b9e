// Files that are built into the program.
#pragma once

#include <string_view>

namespace linepick::resources {

std::string_view stroke_vertex_shader();
std::string_view stroke_fragment_shader();
std::string_view composite_vertex_shader();
std::string_view composite_fragment_shader();

std::string_view text_font();
std::string_view bold_font();
std::string_view icon_font();

}  // namespace linepick::resources
