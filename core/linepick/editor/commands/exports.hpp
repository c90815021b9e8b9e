// The commands that ask how large a picture is to be, and then for its file.
#pragma once

#include <linepick/editor/commands/command.hpp>

namespace linepick::rows {

Command png_export(std::string_view id, std::string_view label, bool with_backdrop,
                   std::string_view help);
Command map_export();

}  // namespace linepick::rows
