#include <linepick/editor/tools/cutting/crop_tool.hpp>

#include <array>

#include <linepick/editor/actions/shaping_proposals.hpp>
#include <linepick/editor/quantities/measuring.hpp>

namespace linepick {

Preview CropTool::preview_of(const Points& points) const {
  const Box box = Box::around(points.all[0], points.all[1]);
  return {.area = AreaPreview{.box = box, .crop = workspace().options.crop_keeps},
          .label = format_size(workspace(), box.size())};
}

void CropTool::finish(const Points& points) {
  submit_proposal(workspace(), propose_crop(workspace(), Box::around(points.all[0], points.all[1]),
                                            workspace().options.crop_keeps));
}

std::string CropTool::hint() const {
  if (placed() > 0) return "Click the opposite corner, or type a size, 120x80, and Enter.";
  return workspace().selection.empty()
             ? "Drag the rectangle to crop to, or type its first corner: x y and Enter."
             : "Drag the rectangle to crop the selection to. To crop everything, press Esc first.";
}

void CropTool::fill_panel(ToolPanel& panel) const {
  Keep& keep = workspace().options.crop_keeps;
  panel.title("Crop");
  panel.subtitle(workspace().selection.empty() ? "everything" : "the selection");
  if (const auto chosen =
          panel.choice("Keep", std::array{"Inside", "Outside"}, keep == Keep::inside ? 0 : 1))
    keep = chosen == 0 ? Keep::inside : Keep::outside;
  panel.note("The Shape menu also crops to the page, or to a closed path.");
}

}  // namespace linepick
