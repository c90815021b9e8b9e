#include <linepick/model/strokes/stroke_table.hpp>

namespace linepick {

void StrokeTable::set(SegmentId id, const StrokeDetail& detail) {
  pages_.resize(std::max(pages_.size(), id / page_size + 1));
  auto& page = pages_[id / page_size];
  if (page.use_count() != 1) page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
  (*page)[id % page_size] = detail;
}

std::optional<StrokeTable::Change> StrokeTable::change_by(const Edit& edit,
                                                          const Drawing& drawing) {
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
  return Change{std::move(table), std::move(replaced)};
}

}  // namespace linepick
