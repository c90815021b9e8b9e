// The questions and words that saving and exporting share.
#pragma once

#include <string>
#include <vector>

#include <linepick/editor/files/file_context.hpp>

namespace linepick {

// What would be erased if the user chose the name of the current file. Unread content is what that
// file holds but the drawing does not, such as text and fills.
enum class OverwriteRisk { none, unread_content };

// Asks for a name to write under. It then asks before it changes a wrong extension, and before it
// replaces a file. If replacing the current file would erase unread content, the question repeats
// the request's lines, which should say what would be lost.
void ask_for_a_name(const FileContext& context, const FileRequest& request, OverwriteRisk risk);

inline constexpr std::string_view off_the_page_advice =
    "Some lines are off the page: File > Unit and Page can fit it to them.";

void add_sentence(std::string& text, std::string_view sentence);
void add_sentences(std::string& text, const std::vector<std::string>& sentences);

}  // namespace linepick
