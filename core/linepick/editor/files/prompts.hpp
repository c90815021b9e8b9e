// Asks for a name to write under, and then before changing its extension or replacing a file.
#pragma once

#include <linepick/editor/dialogs.hpp>

namespace linepick {

// `unread` is a file that holds more than was read from it, if there is one. The request's lines
// say what, and are shown again before it is replaced.
void ask_for_a_name(Dialogs& dialogs, const FileRequest& request,
                    const std::filesystem::path& unread);

}  // namespace linepick
