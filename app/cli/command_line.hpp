// The program's arguments. docs/command-line.md is the manual.
#pragma once

namespace linepick::cli {

// Returns the exit status: 0 done, 1 `check` found something, 2 bad input or usage.
int run(int argc, char** argv);

}  // namespace linepick::cli
