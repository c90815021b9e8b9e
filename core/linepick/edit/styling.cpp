#include <linepick/edit/styling.hpp>

namespace linepick {

Edit restyle(const Drawing& drawing, std::span<const SegmentId> ids, std::string name,
             const StyleChange& change) {
  Edit edit{std::move(name)};
  edit.reserve(ids.size());
  for (const SegmentId id : ids) {
    edit.set(id, drawing[id]);
    change(edit.segments.back().style);
  }
  return edit;
}

}  // namespace linepick
