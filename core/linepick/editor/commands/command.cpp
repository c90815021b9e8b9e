#include <linepick/editor/commands/command.hpp>

namespace linepick {

std::string Command::title() const {
  return std::string(label) + (parameters().empty() ? "" : "...");
}

std::string Command::usage() const {
  std::string text(id);
  for (const Parameter& parameter : parameters())
    text.append(&parameter == parameters().data() ? "=" : ",").append(parameter.symbol);
  return text;
}

}  // namespace linepick
