// The form that asks for a command's arguments, made from its row in the table.
#pragma once

#include <linepick/editor/editor.hpp>

namespace linepick::ui {

class ArgumentFields {
 public:
  explicit ArgumentFields(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  Editor& editor_;
  std::optional<std::size_t> to_focus_;
};

}  // namespace linepick::ui
