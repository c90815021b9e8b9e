// What the editor is waiting to hear from the user. The window shows it; a test answers it
// directly.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace linepick {

using Action = std::function<void()>;

struct Answer {
  std::string label;
  Action action{};
};

struct Question {
  std::string title;
  std::vector<std::string> lines;
  std::vector<Answer> answers;  // Enter gives the first, and Esc the last
};

struct FileRequest {
  std::string title;
  bool saving = false;
  std::filesystem::path suggestion;
  std::vector<std::string> extensions;
  std::vector<std::string> lines;  // to be read before choosing
  std::function<void(const std::filesystem::path&)> chosen;
};

// Asks for one line of text.
struct Prompt {
  std::string title;
  std::string help;
  std::string text;
  std::function<bool(const std::string&)> accept;  // returns false if the text will not do
};

// A window of the application's own, with fields to fill in.
enum class Form { controls, new_maze, unit_and_page };

struct Dialogs {
  std::optional<Question> question;
  std::optional<FileRequest> file_request;
  std::optional<Prompt> prompt;
  std::optional<Form> form;

  bool any() const { return question || file_request || prompt || form; }

  void tell(std::string title, std::string message) {
    question = Question{std::move(title), {std::move(message)}, {{"OK"}}};
  }

  void answer(std::size_t which) {
    const Action action = std::exchange(question, std::nullopt)->answers.at(which).action;
    if (action) action();
  }

  bool enter(const std::string& text) {
    if (!prompt->accept(text)) return false;
    prompt.reset();
    return true;
  }

  void choose(const std::filesystem::path& path) {
    std::exchange(file_request, std::nullopt)->chosen(path);
  }
};

}  // namespace linepick
