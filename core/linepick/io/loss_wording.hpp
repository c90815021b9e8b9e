// Sorts a loss report by how serious each kind is, and words it for the editor.
#pragma once

#include <linepick/io/loss_report.hpp>

namespace linepick {

enum class Severity {
  approximated,  // it is there, in another form
  unseen,        // it is left out, but was no part of the picture
  left_out,
};

Severity severity_of(Loss kind);
std::vector<std::string> sentences_of(const LossReport& losses, Severity severity, Unit unit);
// For a file that is to be handed back, and so loses nothing: what of its picture cannot be edited.
std::vector<std::string> kept_sentences_of(const LossReport& losses);

}  // namespace linepick
