#include "ui/panels/tool_panel.hpp"

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/tools/tool_panel.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/io/text/text.hpp>

#include "ui/panels/token_panel.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

// Tools do not know ImGui. They describe their controls through ToolPanel, and this draws them.
class ImGuiToolPanel final : public ToolPanel {
 public:
  ImGuiToolPanel(Editor& editor, Fields& fields) : editor_(editor), fields_(fields) {}

  bool wants_inspector() const { return wants_inspector_; }

  void title(std::string_view text) override { bold(text); }
  void subtitle(std::string_view text) override {
    ImGui::SameLine();
    ui::text(text, shade::dim);
  }
  void text(std::string_view text) override { ui::text(text); }
  void note(std::string_view text) override { paragraph(text, shade::dim); }
  void labelled_value(std::string_view label, std::string_view value) override {
    row_label(label);
    paragraph(value);
  }

  void length_field(const char* label, double& length) override {
    field(label, format_length(length, unit(), field_digits), "",
          [&](std::string_view typed) { length = require_positive_length(typed, unit()); });
  }

  void optional_length_field(const char* label, std::optional<double>& length,
                             const char* placeholder) override {
    field(label, length ? format_length(*length, unit(), field_digits) : "", placeholder,
          [&](std::string_view typed) {
            length = trim(typed).empty()
                         ? std::nullopt
                         : std::optional(require_non_negative_length(typed, unit()));
          });
  }

  void count_field(const char* label, int& count, int min, int max) override {
    field(label, std::to_string(count), "", [&](std::string_view typed) {
      // This borrows a command parameter's parser, which needs no names or example.
      const auto parameter = takes::whole_number("", "", min, max, "");
      count = std::get<int>(parameter.read(typed, editor_.workspace));
    });
  }

  std::optional<std::size_t> choice(const char* label, std::span<const char* const> options,
                                    std::size_t chosen) override {
    row_label(label);
    return segmented(label, options, chosen);
  }

  void command_button(const char* label, std::string_view command_id) override {
    if (wide_button(label)) run(command_with_id(command_id), editor_);
  }

  void separator() override { ImGui::Separator(); }
  void inspector() override { wants_inspector_ = true; }
  void token_section() override { draw_token_panel(editor_, fields_); }

 private:
  Unit unit() const { return editor_.workspace.properties().unit; }

  // Calls `apply` with the text that the user enters, and reports any Error that it throws.
  template <class Apply>
  void field(const char* label, const std::string& shown, const char* placeholder, Apply apply) {
    row_label(label);
    const std::string id = std::string("##") + label;
    if (const auto typed = fields_.text(id.c_str(), shown, -FLT_MIN, placeholder))
      try_or_report(editor_.workspace.notice, [&] { apply(*typed); });
  }

  Editor& editor_;
  Fields& fields_;
  bool wants_inspector_ = false;
};

}  // namespace

bool draw_tool_panel(Editor& editor, Fields& fields) {
  ImGuiToolPanel panel(editor, fields);
  editor.tool().fill_panel(panel);
  return panel.wants_inspector();
}

}  // namespace linepick::ui
