// Fits a whole drawing on a sheet of paper.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// In mm.
struct Sheet {
  Point size;
  double margin = 0;
};

struct LaidOut {
  Edit edit;
  double scale = 1;  // of the true size
  Point size{};      // of the lines, in mm
};

// The drawing comes to be in mm, with the sheet as its page. The centre lines of all its layers
// just fit inside the margins, in proportion and centred; widths and dashes keep their true size.
// The lines of `unseen`, if that is a layer, go along but do not count, and one that filled the old
// page fills the new.
LaidOut lay_out(const Drawing& drawing, const Sheet& sheet, std::optional<LayerId> unseen = {});

}  // namespace linepick
