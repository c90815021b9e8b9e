// Sorts a loss report by how serious each kind is, and words it for the editor.
#pragma once

#include <linepick/io/loss_report.hpp>

namespace linepick {

enum class Severity {
  approximated,  // it was kept, but in another form
  unseen,        // it was left out, but was never visible
  left_out,      // something visible or important was left out
};

Severity severity_of(Loss kind);
// Returns the report's sentences for the losses of one severity.
std::vector<std::string> sentences_of(const LossReport& losses, Severity severity, Unit unit);
// Words the report for a file that will be saved in place, by patching its original bytes, and so
// loses nothing. The sentences list what the file keeps but the editor cannot edit or show
// faithfully.
std::vector<std::string> kept_sentences_of(const LossReport& losses);

}  // namespace linepick
