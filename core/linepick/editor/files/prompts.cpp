#include <linepick/editor/files/prompts.hpp>

#include <fmt/ranges.h>

#include <linepick/io/text/text.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

struct Naming {
  Dialogs& dialogs;
  FileRequest request;
  fs::path unread;

  Answer another_name(const fs::path& suggestion) const {
    Naming again = *this;
    again.request.suggestion = suggestion;
    return {"Another Name...",
            [again] { ask_for_a_name(again.dialogs, again.request, again.unread); }};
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
    std::error_code ignored;
    const bool is_unread = fs::equivalent(chosen.path, unread, ignored);
    if (!fs::exists(chosen.path, ignored) || (chosen.may_replace && !is_unread))
      return request.chosen(chosen);
    Question question{
        "Replace the file?",
        {fmt::format("{} is there already.", chosen.path.filename().string())},
        {{"Replace", [write = request.chosen, chosen] { write(chosen); }}, {"Cancel"}}};
    // A hasty Enter must not erase what was never read.
    if (is_unread) {
      question.lines = request.lines;
      question.answers.insert(question.answers.begin(), another_name(request.suggestion));
    }
    dialogs.question = std::move(question);
  }
};

}  // namespace

void ask_for_a_name(Dialogs& dialogs, const FileRequest& request, const fs::path& unread) {
  dialogs.file_request = request;
  dialogs.file_request->chosen = [naming = Naming{dialogs, request, unread}](
                                     const ChosenFile& chosen) { naming.check_extension(chosen); };
}

}  // namespace linepick
