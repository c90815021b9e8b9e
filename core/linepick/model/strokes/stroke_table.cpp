#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

std::optional<SideTableUpdate<StrokeTable, StrokeChange>> StrokeTable::after_edit(
    const Edit& edit, const Drawing& drawing) {
  const StrokeTable* const old = drawing.strokes();
  std::shared_ptr<StrokeTable> table;
  std::vector<StrokeChange> replaced;
  for (const auto& [id, stroke] : edit.strokes) {
    const StrokeDetail& before = detail_of(drawing, id);
    if (stroke == before) continue;
    if (!table) table = std::make_shared<StrokeTable>(old != nullptr ? *old : StrokeTable{});
    replaced.push_back({id, before});
    table->set(id, stroke);
  }
  if (!table) return std::nullopt;
  return {{std::move(table), std::move(replaced)}};
}

}  // namespace linepick
