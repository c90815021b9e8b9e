// The files of the Hershey fonts, which are built into the program.
//
// The Hershey Fonts were originally created by Dr. A. V. Hershey while working at the U. S.
// National Bureau of Standards. The format of the files was originally created by James Hurt,
// Cognition, Inc. docs/text.md has the full acknowledgement.
#pragma once

#include <string_view>

namespace linepick::hershey_files {

std::string_view hershey_sans();
std::string_view hershey_sans_bold();
std::string_view hershey_serif();
std::string_view hershey_serif_bold();
std::string_view hershey_serif_italic();
std::string_view hershey_script();
std::string_view hershey_gothic();
std::string_view hershey_greek();
// The first has the alphabet's first 26 letters in order, and the second has the others too.
std::string_view hershey_cyrillic();
std::string_view hershey_more_cyrillic();

}  // namespace linepick::hershey_files
