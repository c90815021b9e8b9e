// The program's entry point.
#include <linepick/platform/desktop/signals.hpp>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
  linepick::ignore_file_size_signal();
  return linepick::cli::run(argc, argv);
}
