// What the editor last had to say. It stands in the status bar until the next thing the user does.
#pragma once

#include <string>

namespace linepick {

class Notice {
 public:
  void say(std::string words) { set(std::move(words), false); }
  // Something that was asked for has not been done. The cause reads like an Error's message.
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
