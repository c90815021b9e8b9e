// The editor's latest message or error. The status bar shows it until the user's next action.
#pragma once

#include <string>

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

}  // namespace linepick
