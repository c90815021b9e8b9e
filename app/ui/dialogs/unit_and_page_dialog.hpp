// The dialog for the drawing's unit and page.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick::ui {

class UnitAndPageDialog {
 public:
  explicit UnitAndPageDialog(Workspace& workspace) : space_(workspace) {}

  // Returns whether the form is done with.
  bool draw();

 private:
  void draw_unit();
  void draw_page();
  // What the numbers are to be multiplied by.
  double scale() const;
  void show_page(const Page& page);
  // In the new unit. Absent if a size has been mistyped.
  std::optional<Page> typed_page() const;

  Workspace& space_;
  Unit unit_ = Unit::none;
  bool keeps_true_size_ = true;
  bool has_page_ = false;
  bool is_fitted_ = false;
  Page page_;  // exactly, where the fields have rounded it
  std::string width_;
  std::string height_;
};

}  // namespace linepick::ui
