#include <linepick/model/stroke_table.hpp>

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
  std::vector<std::optional<StrokeDetail>> replaced;
  for (std::size_t place = 0; place < edit.strokes.size(); ++place) {
    const StrokeDetail& before = detail_of(drawing, edit.ids[place]);
    if (!edit.strokes[place] || *edit.strokes[place] == before) continue;
    if (!table) {
      table = std::make_shared<StrokeTable>(old != nullptr ? *old : StrokeTable{});
      replaced.resize(edit.strokes.size());
    }
    replaced[place] = before;
    table->set(edit.ids[place], *edit.strokes[place]);
  }
  if (!table) return std::nullopt;
  return Change{std::move(table), std::move(replaced)};
}

}  // namespace linepick
