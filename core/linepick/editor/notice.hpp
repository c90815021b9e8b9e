// What the editor last had to say. It stands in the status bar until the next thing the user does.
#pragma once

#include <string>

namespace linepick {

class Notice {
 public:
  void say(std::string words) { set(std::move(words), false); }
  // Something that was asked for has not been done. The cause reads like an Error's message.
  void refuse(std::string cause) { set(std::move(cause), true); }
  void clear() { say(""); }

  bool empty() const { return words_.empty(); }
  bool is_refusal() const { return is_refusal_; }
  const std::string& words() const { return words_; }
  std::string sentence() const { return is_refusal_ ? "Not done: " + words_ : words_; }

 private:
  void set(std::string words, bool is_refusal) {
    words_ = std::move(words);
    is_refusal_ = is_refusal;
  }

  std::string words_;
  bool is_refusal_ = false;
};

}  // namespace linepick
