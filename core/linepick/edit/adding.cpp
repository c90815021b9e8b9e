#include <linepick/edit/adding.hpp>

#include <linepick/edit/path_edit.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

Edit add_line(const Drawing& drawing, LayerId layer, Point from, Point to, const FullStyle& look) {
  PathEdit edit(drawing, "Draw");
  edit.put_on_top(layer, {{no_segment, {from, to, look.style}, nullptr, look.detail}});
  return std::move(edit).finish();
}

Edit extend_path(const Drawing& drawing, SegmentId id, Point to, const Style& style) {
  const Stretch path = path_of(drawing, id);
  Chain pieces = chain_of(drawing, drawing.ids_in(path));
  pieces.front().segment.joined_a = pieces.back().segment.joined_b = true;
  const Point from = pieces.back().segment.b;
  pieces.push_back(
      {no_segment, {.a = from, .b = to, .style = style, .joined_a = true, .joined_b = true}});

  PathEdit edit(drawing, "Draw");
  edit.replace(path, std::move(pieces));
  return std::move(edit).finish();
}

}  // namespace linepick
