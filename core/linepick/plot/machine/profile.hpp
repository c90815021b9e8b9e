// Reads a machine's profile: a JSON file that describes a plotter or a cutter (docs/plotting.md).
#pragma once

#include <linepick/plot/machine/machine.hpp>

namespace linepick::plot {

// Throws an Error that names the key at fault. An unknown key is an error too, because a misspelt
// "bed" would otherwise turn off the check that the lines fit the machine.
Machine read_profile(std::string_view text, std::string name);

}  // namespace linepick::plot
