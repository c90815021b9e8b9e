// The dialog that sets the drawing's unit and page. Nothing is changed until OK is chosen.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick::ui {

class UnitAndPageDialog {
 public:
  explicit UnitAndPageDialog(Workspace& workspace) : workspace_(workspace) {}

  // Returns true when the dialog should close.
  bool draw();

 private:
  void draw_unit();
  void draw_page();
  // Returns the factor by which the change of unit would multiply the drawing's coordinates.
  double scale() const;
  void show_page(const Page& page);
  // Returns the page in the new unit, or nothing if either side is not a positive length.
  std::optional<Page> typed_page() const;

  Workspace& workspace_;
  Unit unit_ = Unit::none;
  // Whether a change of unit converts the coordinates, so that 1 in becomes 25.4 mm and not 1 mm.
  bool keeps_true_size_ = true;
  bool has_page_ = false;
  // The two fields show this size rounded. A field that is not edited keeps the exact value.
  Page page_;
  std::string width_;
  std::string height_;
};

}  // namespace linepick::ui
