// The controls that a tool can show in the sidebar.
//
// It is an immediate-mode interface: once a frame, the window passes its implementation to
// `Tool::fill_panel`, and each call adds one row. So a tool describes its own panel, and needs no
// user-interface library to do it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace linepick {

class ToolPanel {
 public:
  virtual ~ToolPanel() = default;

  virtual void title(std::string_view text) = 0;
  // Dim text, on the same row as the title.
  virtual void subtitle(std::string_view text) = 0;
  virtual void text(std::string_view text) = 0;
  // A dim paragraph of explanation.
  virtual void note(std::string_view text) = 0;
  virtual void labelled_value(std::string_view label, std::string_view value) = 0;

  // A field shows its variable, and sets it when the user enters a valid value. An invalid one is
  // reported as an error. A length must be positive, but an optional one may also be zero.
  virtual void length_field(const char* label, double& length) = 0;
  virtual void optional_length_field(const char* label, std::optional<double>& length,
                                     const char* placeholder) = 0;
  virtual void count_field(const char* label, int& count, int min, int max) = 0;

  // Shows one button for each option. Returns the index of the one that was clicked, if any.
  virtual std::optional<std::size_t> choice(const char* label, std::span<const char* const> options,
                                            std::size_t chosen) = 0;
  virtual void command_button(const char* label, std::string_view command_id) = 0;
  virtual void separator() = 0;

  // Adds a ready-made section of many rows, with the style and measurements of the selection, or
  // else the style for new lines. Call it last.
  virtual void inspector() = 0;
  // Adds the ready-made section for the Token tool, which walks a circle among the lines.
  virtual void token_section() = 0;
};

}  // namespace linepick
