// The token's start, goal and radius, which are saved with the drawing.
#pragma once

#include <linepick/model/edit.hpp>

namespace linepick {

// With no token, it is removed.
inline Edit set_token(const Drawing& drawing, std::string name, const std::optional<Token>& token) {
  Edit edit{.name = std::move(name), .properties = drawing.properties()};
  edit.properties->token = token;
  return edit;
}

}  // namespace linepick
