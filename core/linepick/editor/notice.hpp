// The editor's latest message or error. The status bar shows it until the user's next action.
#pragma once

#include <string>

namespace linepick {

class Notice {
 public:
  void say(std::string words) { set(std::move(words), false); }
  // Reports that something the user asked for was not done. `cause` is worded like an Error's
  // message, with no capital and no full stop.
  void report_error(std::string cause) { set(std::move(cause), true); }
  void clear() { say(""); }

  bool empty() const { return message_.empty(); }
  bool is_refusal() const { return is_error_; }
  const std::string& words() const { return message_; }
  std::string sentence() const { return is_error_ ? "Not done: " + message_ : message_; }

 private:
  void set(std::string words, bool is_refusal) {
    message_ = std::move(words);
    is_error_ = is_refusal;
  }

  std::string message_;
  bool is_error_ = false;
};

}  // namespace linepick
