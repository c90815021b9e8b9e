// Watches for lines that leave what their groups show of them.
#pragma once

#include <map>

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup.hpp>
#include <linepick/io/svg/patch/staying_visible.hpp>

namespace linepick::svg {

class Sight {
 public:
  Sight(Markup& markup, const SavePlan& plan) : markup_(markup), plan_(plan) {}

  // The run's rows are marked to be freed from the clips, masks and viewports around them, if those
  // would cut it.
  void watch(const PathRun& run, const Element& container, Rows& rows);
  bool has_marked_rows() const { return has_marked_rows_; }

  // For a container whose lines have changed, be it only that some have gone.
  void note_change_in(const Element& container);

  // Widens the regions of those containers' filters, where their lines need it.
  void finish();

 private:
  bool has_left(const PathRun& run, const Box& window) const;
  const Box& window_of(const Element& group);
  Transform to_user_space_of(const Element& group);

  Markup& markup_;
  const SavePlan& plan_;
  std::map<const Element*, Box> windows_;
  std::map<std::size_t, Extent> filtered_;  // by where each group begins
  bool has_marked_rows_ = false;
};

}  // namespace linepick::svg
