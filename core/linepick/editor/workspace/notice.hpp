// The editor's latest message or error. The status bar shows it until the user's next action.
#pragma once

#include <new>
#include <string>

#include <linepick/model/error.hpp>

namespace linepick {

class Notice {
 public:
  void say(std::string message) { set(std::move(message), false); }
  // Reports that something the user asked for was not done. `cause` is worded like an Error's
  // message, with no capital and no full stop.
  void report_error(std::string cause) { set(std::move(cause), true); }
  void clear() { say(""); }

  bool empty() const { return message_.empty(); }
  bool is_error() const { return is_error_; }
  const std::string& message() const { return message_; }
  std::string sentence() const { return is_error_ ? "Not done: " + message_ : message_; }

 private:
  void set(std::string message, bool is_error) {
    message_ = std::move(message);
    is_error_ = is_error;
  }

  std::string message_;
  bool is_error_ = false;
};

// These turn an exception into an error message for the user.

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
