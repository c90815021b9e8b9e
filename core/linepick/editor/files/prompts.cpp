#include <linepick/editor/files/prompts.hpp>

#include <fmt/ranges.h>

#include <linepick/io/text/text.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

// The series of dialogs for one name: `show`, then `check_extension`, then `check_replacing`. Each
// dialog's callbacks hold a copy of this struct, with which they take the next step.
struct NamePrompt {
  Dialogs& dialogs;
  FileRequest request;
  fs::path partly_read;  // a file that holds content which would be erased, if there is one

  void show() const {
    dialogs.file_request = request;
    dialogs.file_request->chosen = [*this](const ChosenFile& chosen) { check_extension(chosen); };
  }

  QuestionChoice another_name(const fs::path& suggestion) const {
    NamePrompt again = *this;
    again.request.suggestion = suggestion;
    return {"Another Name...", [again] { again.show(); }};
  }

  void check_extension(const ChosenFile& chosen) const {
    const fs::path& path = chosen.path;
    const std::string typed = path.extension().string();
    const std::string& usual = request.extensions.front();
    if (std::ranges::count(request.extensions, to_lower(typed)) > 0) return check_replacing(chosen);
    if (typed.empty()) return check_replacing({path.string() + usual});
    // In "plan v1.2", what follows the dot is part of the name.
    const bool is_a_format =
        std::ranges::any_of(typed, is_letter) && typed.find(' ') == std::string::npos;
    const fs::path instead =
        is_a_format ? fs::path(path).replace_extension(usual) : fs::path(path.string() + usual);
    dialogs.question = {fmt::format("Save it as {}?", instead.filename().string()),
                        {fmt::format("A name that ends in {} cannot be written here, only {}.",
                                     typed, fmt::join(request.extensions, ", "))},
                        {{"Save", [*this, instead] { check_replacing({instead}); }},
                         another_name(instead),
                         {"Cancel"}}};
  }

  void check_replacing(const ChosenFile& chosen) const {
    const bool is_partly_read = is_same_file(chosen.path, partly_read);
    if (!file_exists(chosen.path) || (chosen.may_replace && !is_partly_read))
      return request.chosen(chosen);
    Question question{
        "Replace the file?",
        {fmt::format("{} is there already.", chosen.path.filename().string())},
        {{"Replace", [write = request.chosen, chosen] { write(chosen); }}, {"Cancel"}}};
    // The safe answer goes first, so that a hasty Enter does not erase what was never read.
    if (is_partly_read) {
      question.lines = request.lines;
      question.answers.insert(question.answers.begin(), another_name(request.suggestion));
    }
    dialogs.question = std::move(question);
  }
};

}  // namespace

void ask_for_a_name(const FileContext& context, const FileRequest& request, OverwriteRisk risk) {
  const bool is_at_risk =
      risk == OverwriteRisk::unread_content && !context.file.record().read_whole;
  NamePrompt{context.dialogs, request, is_at_risk ? context.file.path() : fs::path()}.show();
}

void add_sentence(std::string& text, std::string_view sentence) {
  text.append(text.ends_with('.') ? " " : ". ").append(sentence);
}

void add_sentences(std::string& text, const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) add_sentence(text, sentence);
}

}  // namespace linepick
