// Watches for lines that leave what a group shows of them.
#pragma once

#include <set>

#include <linepick/io/splice/plan.hpp>
#include <linepick/io/svg/splice/markup.hpp>

namespace linepick::svg {

class Sight {
 public:
  Sight(Markup& markup, const detail::Plan& plan) : markup_(markup), plan_(plan) {}

  // An inner `svg` is opened up for the run, and its rows are marked to be freed from a clip. What
  // linepick itself does not follow, such as a mask, is only reported.
  void watch(const detail::Run& run, const Element& container, Rows& rows);
  bool has_marked_rows() const { return has_marked_rows_; }
  void report(LossReport& losses) const;

 private:
  bool has_left(const detail::Run& run, const Box& window) const;
  void open_up(const detail::Run& run, const Element& viewport);
  const Box& window_of(const Element& group);

  Markup& markup_;
  const detail::Plan& plan_;
  std::set<const Element*> opened_;
  std::map<const Element*, Box> windows_;
  std::size_t clipped_ = 0;
  bool has_marked_rows_ = false;
};

}  // namespace linepick::svg
