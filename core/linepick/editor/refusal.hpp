// Turns what went wrong into words for the user.
#pragma once

#include <new>
#include <string>

#include <linepick/editor/notice.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

inline std::string cause_of(const std::exception& failure) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
  return out_of_memory ? "there is not enough memory" : failure.what();
}

// Returns whether the work was done. If it threw an Error or ran out of memory, the notice says so.
template <class Work>
bool or_refuse(Notice& notice, Work work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    notice.report_error(cause_of(error));
  } catch (const std::bad_alloc& failure) {
    notice.report_error(cause_of(failure));
  }
  return false;
}

}  // namespace linepick
