// These turn an exception into an error message for the user.
#pragma once

#include <new>
#include <string>

#include <linepick/editor/notice.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

inline std::string error_message_of(const std::exception& failure) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
  return out_of_memory ? "there is not enough memory" : failure.what();
}

// Calls `work`, and returns whether it succeeded. If it throws an Error or runs out of memory, the
// notice reports that.
template <class Work>
bool try_or_report(Notice& notice, Work work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    notice.report_error(error_message_of(error));
  } catch (const std::bad_alloc& failure) {
    notice.report_error(error_message_of(failure));
  }
  return false;
}

}  // namespace linepick
