// The dialogs that the editor has open, as plain data. The window draws them and passes on the
// answers; a test answers them directly.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <linepick/editor/actions/proposed_edit.hpp>

namespace linepick {

using Action = std::function<void()>;

struct QuestionChoice {
  std::string label;
  Action action{};
};

struct Question {
  std::string title;
  std::vector<std::string> lines;
  std::vector<QuestionChoice> answers;  // Enter chooses the first, and Esc the last
};

struct ChosenFile {
  std::filesystem::path path;
  bool may_replace = false;  // the dialog has already asked about replacing it
};

struct FileRequest {
  std::string title;
  bool saving = false;
  std::filesystem::path suggestion{};
  std::vector<std::string> extensions{};  // the first is added to a name that has none
  std::vector<std::string> lines{};       // notes that are shown with the dialog
  std::function<void(const ChosenFile&)> chosen{};
};

struct Command;

// The form that asks for a command's arguments.
struct ArgumentForm {
  const Command* command;
  std::vector<std::string> texts{};  // one for each parameter
  std::string error_message{};       // why the last entry was rejected
  std::size_t faulty_field = 0;      // the index of the field that could not be parsed

  // What the command would do, if it can tell in advance. `proposed_for` holds the texts for which
  // the three members after it were computed.
  std::optional<std::vector<std::string>> proposed_for{};
  EditPreview edit_preview{};
  std::string outcome{};
  bool needs_warning = false;
};

// A dialog whose content and state belong to the user interface. These are the list of keys and
// gestures, the command palette, and the settings of the drawing's unit and page.
enum class Form { controls, palette, unit_and_page };

struct Dialogs {
  std::optional<Question> question;
  std::optional<FileRequest> file_request;
  std::optional<ArgumentForm> arguments;
  std::optional<Form> form;

  bool any() const { return question || file_request || arguments || form; }

  void tell(std::string title, std::string message) {
    question = Question{std::move(title), {std::move(message)}, {{"OK"}}};
  }

  // These two close the dialog before they run its callback, which may open another.
  void answer(std::size_t which) {
    const Action action = std::exchange(question, std::nullopt)->answers.at(which).action;
    if (action) action();
  }

  void choose(const ChosenFile& file) { std::exchange(file_request, std::nullopt)->chosen(file); }
};

}  // namespace linepick
