// Watches for lines that leave what a group shows of them. linepick draws them all the same, but
// other programs would cut them off.
#pragma once

#include <set>

#include <linepick/io/splice/plan.hpp>
#include <linepick/io/svg/splice/markup.hpp>

namespace linepick::svg {

class Sight {
 public:
  Sight(Markup& markup, const detail::Plan& plan) : markup_(markup), plan_(plan) {}

  // An inner `svg` is opened up for the run. A clip is the author's, and is only reported.
  void watch(const detail::Run& run, const Element& container);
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
};

}  // namespace linepick::svg
