#include <linepick/edit/builders/paint_order_edit.hpp>

#include <algorithm>

namespace linepick {
namespace {

std::vector<PaintOrderMove> merged_by_place(std::vector<PaintOrderMove> moves) {
  const auto place_of = [](const PaintOrderMove& move) {
    return std::pair{move.position, move.layer};
  };
  std::ranges::stable_sort(moves, {}, place_of);
  std::vector<PaintOrderMove> merged;
  for (PaintOrderMove& move : moves) {
    if (merged.empty() || place_of(merged.back()) != place_of(move)) {
      merged.push_back(std::move(move));
    } else {
      merged.back().ids.insert(merged.back().ids.end(), move.ids.begin(), move.ids.end());
    }
  }
  return merged;
}

// `order_at` gives the number of the segment at a position. Returns false if some gap is too small.
template <class OrderAt>
bool number_moves(const Drawing& drawing, std::span<const PaintOrderMove> moves, OrderAt order_at,
                  Edit& edit) {
  for (const auto& [ids, layer, position] : moves) {
    const IndexRange all = drawing.layer_range(layer);
    const std::uint64_t full_room = (ids.size() + 1) * Drawing::order_spacing;
    std::uint64_t order =
        position > all.first ? order_at(position - 1) : order_at(position) - full_room;
    const std::uint64_t room = position < all.last ? order_at(position) - order : full_room;
    const std::uint64_t step = room / (ids.size() + 1);
    if (step == 0) return false;
    for (const SegmentId id : ids) {
      Segment& moved = edit.set(id, drawing[id]);
      moved.layer = layer;
      moved.order = order += step;
    }
  }
  return true;
}

}  // namespace

Edit move_in_paint_order(const Drawing& drawing, std::vector<PaintOrderMove> moves,
                         std::string name) {
  moves = merged_by_place(std::move(moves));
  Edit edit{std::move(name)};
  const auto old_order = [&](std::size_t position) {
    return drawing[drawing.paint_order()[position]].order;
  };
  if (number_moves(drawing, moves, old_order, edit)) return edit;

  const auto new_order = [](std::size_t position) {
    return Drawing::first_order + position * Drawing::order_spacing;
  };
  edit.segments.clear();
  number_moves(drawing, moves, new_order, edit);
  std::vector<bool> is_moved(drawing.id_limit());
  for (const auto& [id, segment] : edit.segments) is_moved[id] = true;
  for (std::size_t position = 0; position < drawing.size(); ++position) {
    const SegmentId id = drawing.paint_order()[position];
    if (!is_moved[id]) edit.set(id, drawing[id]).order = new_order(position);
  }
  return edit;
}

}  // namespace linepick
