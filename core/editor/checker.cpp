#include <linepick/editor/checker.hpp>

#include <linepick/editor/quantity.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/query/mending.hpp>

namespace linepick {

double Checker::gap() {
  if (gap_is_for_ != std::pair{space_.generation(), space_.properties().unit})
    set_gap(detail::default_gap(space_.drawing()));
  return gap_;
}

void Checker::set_gap(double gap) {
  gap_ = gap;
  gap_is_for_ = {space_.generation(), space_.properties().unit};
}

bool Checker::take_up_fix() {
  const Version before = space_.version();
  if (fix_ && fix_is_for_ != before) cancel_fix();
  if (fix_ && fix_->done()) finish_fix();
  return space_.version() != before;
}

void Checker::update() {
  watch_.update(shown ? std::optional(std::pair{space_.version(), gap()}) : std::nullopt, [this] {
    return [snapshot = space_.drawing(), widest = gap_](const Progress& progress) {
      return detail::check(Document(snapshot), widest, progress);
    };
  });
}

void Checker::show(const detail::Finding& finding) {
  const double around = std::max({4 * finding.size(), gap_ / 10, space_.extent() / 1e6});
  const bool is_long = finding.size() > gap_;
  const Box box = Box::around(finding.from, finding.to);
  space_.camera.fit(finding.size() == 0 ? box.grown(space_.extent() / 40)
                                        : box.grown(is_long ? finding.size() / 2 : around));
  space_.editable(finding.id) ? space_.selection.set(finding.id) : space_.selection.clear();
}

void Checker::fix(const detail::Findings& chosen) {
  start_fix(
      [chosen](const Drawing& drawing, const Progress&) { return detail::fix(drawing, chosen); });
}

void Checker::fix_all() {
  shown = true;
  start_fix([widest = gap()](const Drawing& drawing, const Progress& progress) {
    return detail::fix_all(drawing, widest, progress);
  });
}

void Checker::cancel_fix() {
  if (fix_) fix_->cancel();
}

void Checker::start_fix(std::function<Edit(const Drawing&, const Progress&)> work) {
  if (fix_) return;
  fix_is_for_ = space_.version();
  fix_.emplace([work = std::move(work), snapshot = space_.drawing()](
                   const Progress& progress) { return work(snapshot, progress); },
               wake_);
}

void Checker::finish_fix() {
  try {
    Edit edit = fix_->take();
    if (fix_is_for_ != space_.version()) throw Cancelled{};
    const std::size_t count = edit.ids.size();
    space_.notice = count == 0 ? "There is nothing that Fix can change"
                               : "Fixed or joined " + format_count(count, "line");
    space_.submit(std::move(edit));
  } catch (const Cancelled&) {
    space_.notice = "The fix was called off";
  } catch (const Error& error) {
    space_.notice = error.what();
  }
  fix_.reset();
}

}  // namespace linepick
