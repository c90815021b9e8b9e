#include <linepick/edit/styling.hpp>

#include <linepick/model/stroke_table.hpp>

namespace linepick {

Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change) {
  Edit edit{std::move(name)};
  edit.reserve(ids.size());
  for (const SegmentId id : ids) {
    FullStyle look = full_style_of(drawing, id);
    change(look);
    edit.set(id, drawing[id]).style = look.style;
    edit.set_stroke(drawing, look.detail);
  }
  return edit;
}

}  // namespace linepick
